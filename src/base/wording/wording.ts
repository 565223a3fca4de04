import { dig } from '../../core/data.js';
import { type Message, type PluralForms, registry, type Strings } from '../../core/registry.js';
import { enclose, isolate, turnsText } from '../../core/bidi.js';
import { formatter } from '../../core/values/intl.js';
import { type CommonKey, commonMessages } from '../texts/common.js';
import { tagsFor, toLocale } from './locale.js';
import type { Texts } from './types.js';

type Values = Readonly<Record<string, string | number>>;
type Moment = string | number | Date;

/** Texts and figures in one language. */
export interface Wording<Key extends string = never> {
  /** A tag that `Intl` accepts. */
  readonly locale: string;
  /** A text with its `{placeholders}` filled. No value can reorder the rest. A key that no table has comes back as it is. */
  t(key: Key | CommonKey, values?: Values): string;
  number(value: number, options?: Intl.NumberFormatOptions): string;
  /** The day of an instant, or a `YYYY-MM-DD` day, which is the same day in every time zone. */
  date(value: Moment, options?: Intl.DateTimeFormatOptions): string;
  /** The time of day of an instant, in `options.timeZone` or else the reader's. */
  time(value: Moment, options?: Intl.DateTimeFormatOptions): string;
}

/** The tables to look in, from the most specific language to the least, and then English. */
function tablesFor(locale: string, texts: Texts<string>): unknown[] {
  const own = new Map(Object.entries(texts).map(([tag, table]) => [tag.toLowerCase(), table]));
  return [...tagsFor(locale), 'en'].flatMap((tag) => [
    registry().locales.get(tag),
    own.get(tag),
    dig(commonMessages, tag),
  ]);
}

/** `count` may be worded already, as "1.000" is. `rawCount` is then the number. */
const withRawCount = (values: Values = {}): Values =>
  typeof values.count === 'number' ? { rawCount: values.count, ...values } : values;

const formOf = (forms: PluralForms, locale: string, values?: Values): string =>
  forms[formatter(Intl.PluralRules, locale).select(Number(withRawCount(values).rawCount))] ?? forms.other;

function fill(message: Message, locale: string, values?: Values): string {
  if (typeof message === 'function') {
    const entries = Object.entries(withRawCount(values));
    return message(Object.fromEntries(entries.map(([name, it]) => [name, typeof it === 'string' ? isolate(it) : it])));
  }
  const text = String(typeof message === 'object' ? formOf(message, locale, values) : message);
  if (!values) return text;
  // In a right-to-left sentence, left-to-right values need isolating too.
  const protect = turnsText(text) ? enclose : isolate;
  return text.replace(/\{(\w+)\}/g, (all, name: string) => protect(String(dig(values, name) ?? all)));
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

/** Looks each text up in `overrides`, and then in the tables of `lang`. */
export function createWording<Key extends string>(texts: Texts<Key>, lang: string, overrides?: unknown): Wording<Key> {
  const locale = toLocale(lang);
  const tables = [overrides, ...tablesFor(locale, texts)] as (Strings | undefined)[];
  const found = new Map<string, Message>();
  return {
    locale,
    t(key, values) {
      if (!found.has(key)) found.set(key, tables.find((table) => dig(table, key) != null)?.[key] ?? key);
      return fill(found.get(key)!, locale, values);
    },
    number: (value, options) => value.toLocaleString(locale, options),
    date: (value, options) => formatMoment(value, locale, { dateStyle: 'medium' }, options),
    time: (value, options) => formatMoment(value, locale, { timeStyle: 'short' }, options),
  };
}
