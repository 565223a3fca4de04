import { en } from './languages/en.js';
import type { Role, Sort } from './languages/language.js';
import { zh } from './languages/zh.js';

export interface Token {
  readonly role: Role;
  /** A word's stem, a role's detail, or the dimension of a unit or figure: empty for a plain number. */
  readonly word: string;
  /** As written. */
  readonly raw?: string;
  readonly sort?: Sort;
  /** A word that claims nothing, such as "for" or "the", stood before it. */
  readonly apart?: boolean;
  /** A figure's number, or a date as `yyyymmdd` with zeros for what it leaves out. */
  readonly value?: number;
  /** The other end of a range. */
  readonly last?: number;
  /** A unit's size in its dimension's base unit. */
  readonly size?: number;
  /** Indexes into the subjects. */
  readonly subjects?: readonly number[];
}

/** Phrases and their meanings. `undefined` marks the beginning of a longer phrase. */
export type Dictionary = Map<string, readonly Token[] | undefined>;

const LANGUAGES = [en, zh];

/** A date, a network such as 5G, a number, a word or code, or any other sign: each Chinese character is one. */
const PIECE =
  /@\d+\.\d+\.\d+|\b\dG\b|(?:(?<![\p{L}\d%)])-)?\d+(?:[.,]\d+)*|(?:(?!\p{sc=Han})\p{L})(?:(?!\p{sc=Han})[\p{L}\d])*\+*|\S/gu;
const NUMBER = /^-?(\d+|\d{1,3}(,\d{3})+)(\.\d+)?$/;

/** A capital A on its own is a name, not the article. */
export const stem = (piece: string): string =>
  piece === 'A'
    ? piece
    : piece.toLowerCase().replace(/(?<=[a-z]{4})(ing|ed|i?es|an(t|ce)|e|(?<=t|r|g)y)$|(?<=[a-z]{3})(?<!s)s$/, '');

/** Cuts text into its smallest pieces, with numbers and dates in one spelling. */
export function split(text: string): string[] {
  const plain = text
    .replace(/，(?!\d{3}\b)/g, ';')
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .replace(/\b(\d{4})[-/](\d\d?)[-/](\d\d?)\b/g, ' @$1.$2.$3 ');
  return (
    LANGUAGES.reduce((result, language) => language.normalize(result), plain)
      // A date and its weekday are one day, and not two clauses.
      .replace(/(?<=day), +(?=@)|(?<=@[\d.]{5,10} {1,2})\((\w+day|[周星][^()]{1,4})\)/gi, ' $1 ')
      .replace(/(?<=\d) ?[x*] ?(?=\d)/g, '×')
      .replace(/(?<=\d)[-~](?=\d)/g, '–')
      .replace(/(?<=\d)( in(?= ?[,.;)]|$)|")/g, ' inch')
      .replace(/(?<=[\p{L}\d])[-_](?=[\p{L}\d])/gu, ' ')
      .match(PIECE) ?? []
  );
}

export const keyOf = (pieces: readonly string[]): string => pieces.map(stem).join(' ');

export function define(dictionary: Dictionary, pieces: readonly string[], meaning: readonly Token[]): void {
  let key = '';
  for (const piece of pieces) {
    key += (key && ' ') + stem(piece);
    dictionary.set(key, dictionary.get(key));
  }
  dictionary.set(key, meaning);
}

function readMeaning(meaning: string, phrase: string): Token {
  const [role, word = '', size] = meaning.split(':') as [Role, string?, string?];
  if (role[0] === '#') return { role: 'word', word: role };
  if (role === 'word') return { role, word: stem(phrase), sort: word as Sort };
  return role === 'figure' ? { role, word: '', value: +word, size: 1 } : { role, word, size: Number(size) };
}

let common: Dictionary | undefined;

/** A new dictionary with the words of every language. */
export function createDictionary(): Dictionary {
  if (!common) {
    common = new Map();
    for (const [meaning, phrases] of LANGUAGES.flatMap(({ words }) => Object.entries(words))) {
      for (const phrase of phrases.split(' ')) {
        const tokens = meaning ? meaning.split(' ').map((part) => readMeaning(part, phrase)) : [];
        define(common, split(phrase.replaceAll('_', ' ')), tokens);
      }
    }
  }
  return new Map(common);
}

function readPiece(raw: string): Token {
  if (NUMBER.test(raw)) return { role: 'figure', word: '', raw, value: +raw.replaceAll(',', ''), size: 1 };
  if (!/^@\d/.test(raw)) return { role: 'word', word: stem(raw), raw };
  const parts = raw.slice(1).split('.');
  return { role: 'figure', word: 'date', value: parts.reduce((date, part) => date * 100 + +part, 0), size: 1 };
}

/** With a capital, a word of grammar goes on with the name before it: the Metro Plus is not the Metro. */
const makesAnotherName = (raw: string, [token]: readonly Token[]): boolean =>
  /^\p{Lu}\p{Ll}/u.test(raw) && (!token || /^(join|only|now|all)$/.test(token.role));

/** "Just over $50" is close to $50. */
const tighten = (token: Token): Token =>
  token.role === 'bound'
    ? { ...token, word: { over: 'justOver', under: 'justUnder' }[token.word] ?? token.word }
    : token;

/** Reads the longest known phrase at each place. */
export function tokenize(text: string, dictionary: Dictionary): Token[] {
  const pieces = split(text);
  const stems = pieces.map(stem);
  const tokens: Token[] = [];
  // A sentence may open with the article, where no subject is called A.
  if (stems[0] === 'A' && /^[a-z\d]/.test(pieces[1] ?? '') && !dictionary.has('A')) stems[0] = 'a';
  for (let start = 0, apart = false; start < pieces.length;) {
    const raw = pieces[start]!;
    let meaning: readonly Token[] = [readPiece(raw)];
    let next = start + 1;
    for (let end = next, key = stems[start]!; end <= pieces.length && dictionary.has(key); key += ` ${stems[end++]}`) {
      const found = dictionary.get(key);
      if (found) [meaning, next] = [found, end];
    }
    const last = apart ? undefined : tokens.at(-1);
    if (last?.role === 'subject' && makesAnotherName(raw, meaning)) meaning = [readPiece(raw)];
    if (last?.role === 'only') meaning = meaning.map(tighten);
    tokens.push(...meaning.map((token) => ({ raw, apart, ...token })));
    apart = !meaning.length;
    start = next;
  }
  return tokens;
}
