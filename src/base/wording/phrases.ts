import { enclose, isolate, turnsText } from '../../core/bidi.js';
import { dig } from '../../core/data.js';
import { type Message, registry } from '../../core/registry.js';
import type { Texts } from './types.js';

/** A tag that `Intl` accepts. Pages say `zh_CN` or nothing at all, on which it throws. */
export function toLocale(lang: string): string {
  try {
    return Intl.getCanonicalLocales(lang.trim().replace(/_/g, '-'))[0]!;
  } catch {
    return 'en';
  }
}

/**
 * From the most specific tag to the least. The script counts where it is only implied: `zh-TW` is `zh-Hant` too.
 * Finding it holds up a page's first request by 10 ms, so that is done only if one of the `offered` tags could need it.
 */
export function tagsFor(locale: string, offered: readonly string[] = ['zh-hant']): string[] {
  const parts = locale.toLowerCase().split('-');
  const tags = parts.map((_, index) => parts.slice(0, parts.length - index).join('-'));
  const prefix = `${parts[0]}-`;
  if (offered.some((tag) => tag.startsWith(prefix))) {
    tags.splice(-1, 0, prefix + new Intl.Locale(locale).maximize().script?.toLowerCase());
  }
  return tags;
}

type Values = Readonly<Record<string, string | number>>;

/** Texts in one language. */
export interface Phrases<Key extends string> {
  /** A tag that `Intl` accepts. */
  readonly locale: string;
  /** A text with its `{placeholders}` filled. No value can reorder the rest. A key that no table has comes back as it is. */
  t(key: Key, values?: Values): string;
}

/** Looks each text up in `overrides`, then in the tables of `lang` from the most specific to the least, then in English. */
export function createPhrases<Key extends string>(
  catalogues: readonly Texts<string>[],
  lang: string,
  overrides?: unknown,
): Phrases<Key> {
  const locale = toLocale(lang);
  const own = catalogues.flatMap(Object.entries).map(([tag, table]) => [tag.toLowerCase(), table] as const);
  const all = [...registry().locales, ...own];
  const tags = [
    ...tagsFor(
      locale,
      all.map(([tag]) => tag),
    ),
    'en',
  ];
  const tables = [overrides, ...tags.flatMap((tag) => all.flatMap(([name, table]) => (name === tag ? table : [])))];
  const found = new Map<string, Message>();
  let plurals: Intl.PluralRules | undefined;

  function t(key: string, values?: Values): string {
    if (!found.has(key))
      found.set(key, (tables.map((table) => dig(table, key)).find((it) => it != null) ?? key) as Message);
    let message = found.get(key)!;
    // `count` may be worded already, as "1.000" is. `rawCount` is then the number.
    if (typeof values?.count === 'number') values = { rawCount: values.count, ...values };
    if (typeof message === 'function') {
      const entries = Object.entries(values ?? {}).map(([name, it]) => [
        name,
        typeof it === 'string' ? isolate(it) : it,
      ]);
      return message(Object.fromEntries(entries));
    }
    if (typeof message === 'object') {
      message = message[(plurals ??= new Intl.PluralRules(locale)).select(Number(values?.rawCount))] ?? message.other;
    }
    const text = String(message);
    if (!values) return text;
    // In a right-to-left sentence, left-to-right values need isolating too.
    const protect = turnsText(text) ? enclose : isolate;
    return text.replace(/\{(\w+)\}/g, (mark, name: string) => protect(String(dig(values, name) ?? mark)));
  }
  return { locale, t };
}

/** A name from code as words: `cancelOrder` and `cancel_order` are "cancel order". */
export const spellOut = (name: string): string => name.replace(/(?<=[a-z])(?=[A-Z])|[_-]+/g, ' ').toLowerCase();

/** The text `code.in_transit`, if there is one, for a tool's value `in_transit`, `inTransit` or "In transit". */
export function wordsForCode(value: string, { t }: Phrases<string>): string | undefined {
  const key = `code.${spellOut(value).replaceAll(' ', '_').replace('canceled', 'cancelled')}`;
  return t(key) === key ? undefined : t(key);
}
