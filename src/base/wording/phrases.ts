import { enclose, isolate, turnsText } from '../../core/bidi.js';
import { dig } from '../../core/data.js';
import { type Message, type PluralForms, registry } from '../../core/registry.js';
import { formatter } from '../../core/values/intl.js';
import { tagsFor, toLocale } from './locale.js';
import type { Texts } from './types.js';

type Values = Readonly<Record<string, string | number>>;

/** Texts in one language. */
export interface Phrases<Key extends string> {
  /** A tag that `Intl` accepts. */
  readonly locale: string;
  /** A text with its `{placeholders}` filled. No value can reorder the rest. A key that no table has comes back as it is. */
  t(key: Key, values?: Values): string;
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

/** Looks each text up in `overrides`, then in the tables of `lang` from the most specific to the least, then in English. */
export function createPhrases<Key extends string>(
  catalogues: readonly Texts<string>[],
  lang: string,
  overrides?: unknown,
): Phrases<Key> {
  const locale = toLocale(lang);
  const own = catalogues.flatMap((texts) => Object.entries(texts));
  const tables = [...tagsFor(locale), 'en'].flatMap((tag) => [
    registry().locales.get(tag),
    ...own.filter(([name]) => name.toLowerCase() === tag).map(([, table]) => table),
  ]);
  const found = new Map<string, Message>();
  const find = (key: string): unknown =>
    [overrides, ...tables].map((table) => dig(table, key)).find((it) => it != null);
  return {
    locale,
    t(key, values) {
      if (!found.has(key)) found.set(key, (find(key) as Message | undefined) ?? key);
      return fill(found.get(key)!, locale, values);
    },
  };
}
