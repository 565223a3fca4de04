import { en, type Sense } from '../languages/en.js';
import type { Language } from '../languages/language.js';

/** Words that a stem would confuse with others: "shipped" is a state, and "shipping" a service. */
const UNSTEMMED = /^(.{0,3}|shipped|delivered|credited|charged|rated|rating|processing|listed|lasts|evening|booking)$/;

/** Takes off the endings of English, so that "cancelled" and "cancels" are one word. */
export const stem = (word: string): string =>
  UNSTEMMED.test(word)
    ? word
    : word
        .replace(/ie[sd]$/, 'y')
        .replace(/'s$|(?<![su])s$/, '')
        .replace(/(?<=...)(ed|ing|e)$/, '')
        .replace(/([lprt])\1$|(?<=....)(an)[ct]$/, '$1$2');

/** A letter of a script that has spaces. */
export const LETTER = '(?:(?![\\u3041-\\u9fff])[\\p{L}\\p{M}])';

/** A pattern for the longest of some words or phrases. It does not end inside a word. */
export function anyOf(words: Iterable<string>): string {
  const sorted = [...words].sort((a, b) => b.length - a.length);
  const escaped = sorted.map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replaceAll(' ', '[ _-]'));
  return `(?:${escaped.join('|') || '(?!)'})(?!(?<=${LETTER})${LETTER})`;
}

const wordsOf = (list = ''): string[] => (list.match(/\S+/g) ?? []).map((word) => word.replaceAll('_', ' '));

export function addTo<Key, Item>(map: Map<Key, Item[]>, key: Key, item: Item): void {
  if (!map.get(key)?.push(item)) map.set(key, [item]);
}

/** The word tables of several languages, ready for looking up. */
export class Lexicon {
  /** Senses by the words as written, and topics by their stems. */
  readonly senses = new Map<string, string[]>();
  readonly topics = new Map<string, string[]>();
  readonly units = new Map<string, string>();
  readonly currencies = new Map<string, string>();
  readonly numbers = new Map<string, number>();
  readonly months = new Map<string, number>();
  readonly weekdays = new Map<string, number>();
  /** The entries that are more than one word or character. */
  readonly phrases = new Set<string>();

  /** With `hasDecimalComma`, 1.200 is twelve hundred. */
  constructor(
    readonly languages: readonly Language[],
    readonly hasDecimalComma: boolean,
  ) {
    for (const language of languages) this.#add(language);
  }

  wordsFor(sense: Sense): string[] {
    return this.languages.flatMap(({ words }) => wordsOf(words[sense]));
  }

  #add({ tag, words, topics, degrees, units, currencies = {}, numbers }: Language): void {
    const each = (table: Language['words'], add: (word: string, name: string) => unknown): void => {
      for (const [name, list] of Object.entries(table)) {
        for (const word of wordsOf(list)) {
          if (word.length > 1 && /[ ./$¥>\u3041-\u9fff]|'./.test(word)) this.phrases.add(word);
          add(word, name);
        }
      }
    };
    each(words, (word, sense) => addTo(this.senses, word, sense));
    each(topics, (word, topic) => addTo(this.topics, stem(word), `#${topic}`));
    each(units, (word, unit) => this.units.set(word, unit));
    each(currencies, (word, codes) => this.currencies.set(word, codes));
    for (const [name, lists] of Object.entries(degrees)) {
      const [plain, comparative, superlative] = lists.split('|');
      each({ plain, comparative, superlative }, (word, grade) => {
        for (const sense of [grade, ...name.replace(/^\w+ /, '#$&').trim().split(' ')]) addTo(this.senses, word, sense);
      });
    }
    numbers
      .split(' ')
      .forEach((entry, index) => this.numbers.set(entry.split('=')[0]!, +(entry.split('=')[1] ?? index)));

    for (const length of ['long', 'short'] as const) {
      const [month, weekday] = ['month', 'weekday'].map((part) => {
        const format = new Intl.DateTimeFormat(tag, { [part]: length, timeZone: 'UTC' });
        return (time: number) => format.format(time).toLowerCase().replace('.', '');
      });
      for (let at = 0; at < 12; at++) {
        if (!/\d|月/.test(month!(0))) this.months.set(month!(Date.UTC(2023, at)), at + 1);
        // 1 January 2023 was a Sunday. Short names in other languages are words too, as "so" and "mar" are.
        if (length === 'long' || /^(en|zh)/.test(tag)) this.weekdays.set(weekday!(Date.UTC(2023, 0, at + 1)), at % 7);
      }
    }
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
  const hasDecimalComma = !locale.startsWith('en') && (1.5).toLocaleString(locale).includes(',');
  const id = `${others.map(({ tag }) => tag)} ${hasDecimalComma}`;
  return lexicons.get(id) ?? lexicons.set(id, new Lexicon([en, ...others], hasDecimalComma)).get(id)!;
}
