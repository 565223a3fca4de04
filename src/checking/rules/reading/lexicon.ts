import { en } from '../languages/en.js';
import type { Language } from '../languages/language.js';

/** The word tables of several languages, ready for looking up. A phrase's key is its parts with spaces between. */
export interface Lexicon {
  readonly languages: readonly Language[];
  /** Senses by the words as written, and topics by their stems. */
  readonly senses: Map<string, string[]>;
  readonly topics: Map<string, string[]>;
  /** Every start of a longer phrase, in both forms. */
  readonly prefixes: Set<string>;
  readonly units: Map<string, string>;
  readonly currencies: Map<string, string>;
  readonly numbers: Map<string, number>;
  readonly months: Map<string, number>;
  readonly weekdays: Map<string, number>;
  /** Whether 1.200 is twelve hundred. */
  readonly hasDecimalComma: boolean;
}

/** Takes off the endings of English, so that "cancelled" and "cancels" are one word. */
export const stem = (word: string): string =>
  word.length < 4
    ? word
    : word
        .replace(/'s$/, '')
        .replace(/ie[sd]$/, 'y')
        .replace(/(?<![su])s$/, '')
        .replace(/(?<=...)(ed|ing)$/, '')
        .replace(/(?<=...)e$/, '')
        .replace(/([lprt])\1$/, '$1');

/** Words that a stem would confuse with others: "shipped" is a state, and "shipping" a service. */
const UNSTEMMED = /^(shipped|delivered|credited|charged|rated|rating|processing|listed|lasts|evening)$/;

export const keyOf = (word: string): string => (UNSTEMMED.test(word) ? word : stem(word));

const partsOf = (phrase: string): string[] => phrase.match(/[\u3041-\u30ff\u3400-\u9fff]|[^_\u3041-\u9fff]+/g) ?? [];

function addLanguage(
  lexicon: Lexicon,
  { tag, words, topics, degrees, units, currencies = {}, numbers }: Language,
): void {
  const keysOf = (list = '', form = (part: string) => part): string[] =>
    (list.match(/\S+/g) ?? []).map((phrase) => {
      const parts = partsOf(phrase).map(form);
      for (let count = 1; count < parts.length; count++) lexicon.prefixes.add(parts.slice(0, count).join(' '));
      return parts.join(' ');
    });
  const add = (map: Map<string, string[]>, keys: string[], ...senses: string[]): void =>
    keys.forEach((key) => map.set(key, [...(map.get(key) ?? []), ...senses.filter(Boolean)]));

  for (const [sense, list] of Object.entries(words)) add(lexicon.senses, keysOf(list), sense);
  for (const [topic, list] of Object.entries(topics)) add(lexicon.topics, keysOf(list, keyOf), `#${topic}`);
  for (const [name, lists] of Object.entries(degrees)) {
    const [topic, direction] = name.split(' ');
    lists.split('|').forEach((list, grade) => {
      add(
        lexicon.senses,
        keysOf(list),
        topic ? `#${topic}` : '',
        direction!,
        ['', 'comparative', 'superlative'][grade]!,
      );
    });
  }
  for (const [unit, list] of Object.entries(units)) for (const key of keysOf(list)) lexicon.units.set(key, unit);
  for (const [codes, list] of Object.entries(currencies)) {
    for (const key of keysOf(list)) lexicon.currencies.set(key, codes);
  }
  numbers.split(' ').forEach((entry, index) => {
    const [word, value = index] = entry.split('=');
    lexicon.numbers.set(word!, +value);
  });

  const name = (options: Intl.DateTimeFormatOptions, count: number, map: Map<string, number>): void => {
    const format = new Intl.DateTimeFormat(tag, { ...options, timeZone: 'UTC' });
    for (let index = 0; index < count; index++) {
      // 1 January 2023 was a Sunday.
      const word = format.format(options.month ? Date.UTC(2023, index) : Date.UTC(2023, 0, index + 1));
      if (!/\d|^.$/.test(word)) map.set(keysOf(word.toLowerCase().replace('.', ''))[0]!, index);
    }
  };
  for (const length of ['long', 'short'] as const) {
    name({ month: length }, 12, lexicon.months);
    if (length === 'long' || /^(en|zh)/.test(tag)) name({ weekday: length }, 7, lexicon.weekdays);
  }
}

/** A malformed locale is English. */
export function usableLocale(locale: unknown): string {
  try {
    return Intl.getCanonicalLocales(locale as string)[0] ?? 'en';
  } catch {
    return 'en';
  }
}

const lexicons = new Map<string, Lexicon>();

/** English is always read, as the keys of most tools are English. */
export function lexiconOf(others: readonly Language[], locale: string): Lexicon {
  const languages = [en, ...others];
  const hasDecimalComma = !locale.startsWith('en') && (1.5).toLocaleString(locale).includes(',');
  const id = `${languages.map(({ tag }) => tag)} ${hasDecimalComma}`;
  if (!lexicons.has(id)) {
    const lexicon: Lexicon = {
      languages,
      hasDecimalComma,
      senses: new Map(),
      topics: new Map(),
      prefixes: new Set(),
      units: new Map(),
      currencies: new Map(),
      numbers: new Map(),
      months: new Map(),
      weekdays: new Map(),
    };
    for (const language of languages) addLanguage(lexicon, language);
    lexicons.set(id, lexicon);
  }
  return lexicons.get(id)!;
}
