import { define, type Dictionary, keyOf, split, type Token } from './tokens.js';

/** Longer names are not looked for, which bounds the work at each place in the text. */
const MAX_NAME_PIECES = 64;

/** The words of two or more Chinese characters in a text. */
export const chineseWords = (text: string): string[] =>
  /\p{sc=Han}/u.test(text)
    ? Array.from(new Intl.Segmenter('zh', { granularity: 'word' }).segment(text), ({ segment }) => segment).filter(
        (word) => /^\p{sc=Han}{2,}$/u.test(word),
      )
    : [];

/** A way to write a name. With several `subjects`, as "bag" may have, it says nothing of which one is meant. */
export interface NameForm {
  readonly pieces: readonly string[];
  readonly subjects: readonly number[];
  readonly isWhole: boolean;
}

/** How a reader cuts a name into pieces, and which of them it knows as something else. */
export interface NameReading {
  split(name: string): string[];
  keyOf(pieces: readonly string[]): string;
  isCommon(key: string): boolean;
  readonly factWords: ReadonlySet<string>;
}

/** Each subject's names, and the parts of them that mean nothing else: "Trail 20" and "Trail" for "Acme Trail 20". */
export function nameForms(names: readonly string[][], { split, keyOf, isCommon, factWords }: NameReading): NameForm[] {
  const found = new Map<string, { pieces: string[]; whole: Set<number>; part: Set<number> }>();
  const add = (pieces: string[], subject: number, kind: 'whole' | 'part'): void => {
    if (!/\p{L}/u.test(pieces.join('')) || pieces.length > MAX_NAME_PIECES) return;
    const key = keyOf(pieces);
    if (kind === 'part' && (isCommon(key) || factWords.has(key))) return;
    if (!found.has(key)) found.set(key, { pieces, whole: new Set(), part: new Set() });
    found.get(key)![kind].add(subject);
  };
  names.forEach((own, subject) => {
    for (const name of own) {
      const pieces = split(name);
      add(pieces, subject, 'whole');
      pieces.slice(0, MAX_NAME_PIECES).forEach((piece, index) => {
        add([piece], subject, 'part');
        if (!/\p{L}/u.test(piece) || isCommon(keyOf([piece]))) return;
        add(pieces.slice(index), subject, 'part');
        add(pieces.slice(0, index + 1), subject, 'part');
      });
      for (const word of chineseWords(name)) add(split(word), subject, 'part');
    }
  });
  return [...found].flatMap(([key, { pieces, whole, part }]) => {
    const subjects = [...(whole.size ? whole : part)];
    // One Chinese character is too little to tell a subject by.
    const isTooShort = !whole.size && subjects.length < 2 && /^\p{sc=Han}$/u.test(key);
    return isTooShort ? [] : { pieces, subjects, isWhole: whole.size > 0 };
  });
}

/** Teaches the dictionary the subjects' names. */
export function defineNames(dictionary: Dictionary, names: readonly string[][], factWords: ReadonlySet<string>): void {
  const isCommon = (key: string): boolean => !!dictionary.get(key);
  for (const { pieces, subjects, isWhole } of nameForms(names, { split, keyOf, isCommon, factWords })) {
    const name: Token = { role: 'subject', word: isWhole ? '' : keyOf(pieces), subjects };
    define(dictionary, pieces, subjects.length > 1 ? [{ role: 'kind', word: '' }] : [name]);
  }
}
