import type { Meaning } from './lexicon.js';
import type { Quantity } from './numbers.js';
import type { Role } from './words/vocabulary.js';

/** A word, a known phrase, a name or a figure, with its place in the text. */
export interface Word extends Meaning {
  readonly raw: string;
  readonly start: number;
  readonly end: number;
  readonly quantity?: Quantity;
}

/** A test for words of some roles, each given as `role` or `role:sense`. */
export const is =
  (...roles: (Role | `${Role}:${string}`)[]) =>
  (word?: Meaning): boolean =>
    !!word &&
    roles.some((role) => role === word.role || (role.startsWith(word.role) && role === `${word.role}:${word.sense}`));

/** A noun, an adjective or a verb of its own, as opposed to grammar. */
export const isContent = is('word', 'part', 'terms', 'edition', 'code', 'talk', 'mood:wish', 'order');

export const isChinese = (word?: Word): boolean => /\p{sc=Han}/u.test(word?.raw ?? '');

export const cuesOf = (words: readonly Word[]): string[] => words.flatMap(({ cues }) => cues);

/** Whether a word can point to a fact. */
export const isPointer = (word: Word): boolean =>
  isContent(word) || is('stock', 'delivery', 'gap', 'counter')(word) || word.cues[0]?.[0] === '#';
