import { dig } from '../core/data.js';
import { type Message, registry, type Strings } from '../core/registry.js';
import { type CommonKey, commonMessages } from './common.js';
import type { Messages } from './types.js';

/** Texts in one language. */
export interface Wording<Key extends string = never> {
  /** A tag that `Intl` accepts. */
  readonly locale: string;
  /** A key that no table has comes back as it is. */
  t(key: Key | CommonKey, values?: Readonly<Record<string, string | number>>): string;
}

/** Pages say `zh_CN` or nothing at all, on which `Intl` throws. */
function toLocale(lang: string): string {
  try {
    return Intl.getCanonicalLocales(lang.trim().replace(/_/g, '-'))[0]!;
  } catch {
    return 'en';
  }
}

/** Looks each text up in `overrides`, then from the most specific language to the least, then in English. */
export function createWording<Key extends string>(
  messages: Messages<Key>,
  lang: string,
  overrides?: unknown,
): Wording<Key> {
  const locale = toLocale(lang);
  const tags = locale
    .toLowerCase()
    .split('-')
    .map((_, index, parts) => parts.slice(0, parts.length - index).join('-'));
  const tables = [...tags, 'en'].flatMap((tag) => [
    registry().locales.get(tag),
    dig(messages, tag),
    dig(commonMessages, tag),
  ]);
  const sources = [overrides, ...tables].filter(Boolean) as Strings[];
  const found = new Map<string, Message>();
  return {
    locale,
    t(key, values) {
      if (!found.has(key)) found.set(key, (sources.find((table) => dig(table, key) != null)?.[key] ?? key) as Message);
      const message = found.get(key);
      if (typeof message === 'function') return message(values ?? {});
      const text = String(message);
      return values ? text.replace(/\{(\w+)\}/g, (all, name: string) => String(dig(values, name) ?? all)) : text;
    },
  };
}
