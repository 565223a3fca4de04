import { type CommonKey, commonMessages } from '../texts/common.js';
import { createPhrases, type Phrases } from './phrases.js';
import type { Texts } from './types.js';

type Moment = string | number | Date;

/** An element's texts, the kit's words for states and values, and figures, all in one language. */
export interface Wording<Key extends string = never> extends Phrases<Key | CommonKey> {
  number(value: number, options?: Intl.NumberFormatOptions): string;
  /** The day of an instant, or a `YYYY-MM-DD` day, which is the same day in every time zone. */
  date(value: Moment, options?: Intl.DateTimeFormatOptions): string;
  /** The time of day of an instant, in `options.timeZone` or else the reader's. */
  time(value: Moment, options?: Intl.DateTimeFormatOptions): string;
}

/** `usual` applies unless `options` say what to show. */
function formatMoment(
  value: Moment,
  locale: string,
  usual: Intl.DateTimeFormatOptions,
  { timeZone, ...shown }: Intl.DateTimeFormatOptions = {},
): string {
  const isDay = typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value);
  const style = Object.keys(shown).length ? shown : usual;
  return new Date(value).toLocaleString(locale, { ...style, timeZone: isDay ? 'UTC' : timeZone });
}

export function createWording<Key extends string>(texts: Texts<Key>, lang: string, overrides?: unknown): Wording<Key> {
  const { locale, t } = createPhrases([texts, commonMessages], lang, overrides);
  return {
    locale,
    t,
    number: (value, options) => value.toLocaleString(locale, options),
    date: (value, options) => formatMoment(value, locale, { dateStyle: 'medium' }, options),
    time: (value, options) => formatMoment(value, locale, { timeStyle: 'short' }, options),
  };
}
