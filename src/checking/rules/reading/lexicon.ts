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
        .replace(/(?<=night|week|month|year|hour)ly$/, '')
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
  /** Whether 1.200 is twelve hundred. */
  readonly hasDecimalComma: boolean;

  constructor(
    readonly languages: readonly Language[],
    locale: string,
  ) {
    this.hasDecimalComma = !locale.startsWith('en') && (1.5).toLocaleString(locale).includes(',');
    for (const language of languages) this.#add(language);
    // Dates are read in the locale's language too, though it may have no table.
    for (const tag of new Set([locale.split('-')[0]!, ...languages.map(({ tag }) => tag)])) this.#addCalendar(tag);
  }

  wordsFor(sense: Sense): string[] {
    return this.languages.flatMap(({ words }) => wordsOf(words[sense]));
  }

  #add({ words, topics, degrees, units, currencies = {}, numbers }: Language): void {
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
  }

  #addCalendar(tag: string): void {
    for (const length of ['long', 'short'] as const) {
      // Beside a day, a month may have another ending.
      for (const others of [{}, { day: 'numeric', weekday: length }] as const) {
        const format = new Intl.DateTimeFormat(tag, { ...others, month: length, calendar: 'gregory' });
        // The first days of a year's months fall on every day of the week.
        for (let month = 1; month <= 12; month++) {
          const date = new Date(2023, month - 1);
          for (const { type, value } of format.formatToParts(date)) {
            const name = value.toLowerCase().replace('.', '');
            if (type === 'month' && !/\p{Nd}|月/u.test(name)) this.months.set(name, month);
            // Short names in other languages are words too, as "so" and "mar" are.
            if (type === 'weekday' && (length === 'long' || /^(en|zh)/.test(tag)))
              this.weekdays.set(name, date.getDay());
          }
        }
      }
    }
  }
}

const lexicons = new Map<string, Lexicon>();

/** English is always read, as the keys of most tools are English. */
export function lexiconOf(others: readonly Language[], locale: string): Lexicon {
  const id = `${others.map(({ tag }) => tag)} ${locale}`;
  if (lexicons.size > 50) lexicons.clear();
  return lexicons.get(id) ?? lexicons.set(id, new Lexicon([en, ...others], locale)).get(id)!;
}
