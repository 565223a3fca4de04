import { en as sharedEn } from '../text/languages/en.js';
import { zh as sharedZh } from '../text/languages/zh.js';
import { cut } from './pieces.js';
import { en } from './words/en.js';
import { others } from './words/others.js';
import type { Role, Vocabulary } from './words/vocabulary.js';
import { zh } from './words/zh.js';

export interface Meaning {
  readonly role: Role;
  readonly sense?: string;
  /** What it may have in common with a fact's label or value: attributes such as `#weight`, or else its stem. */
  readonly cues: readonly string[];
  /** Whom a name stands for, as indexes into the subjects. */
  readonly subjects?: readonly number[];
  /** It is only a part of a name, and may be an ordinary word here. */
  readonly isPartial?: boolean;
}

/** Phrases by the keys of their pieces. `undefined` marks the beginning of a longer phrase. */
export type Lexicon = Map<string, Meaning | undefined>;

export const keysOf = (phrase: string): string[] => cut(phrase).map(({ key }) => key);

export function define(lexicon: Lexicon, keys: readonly string[], meaning: Meaning): void {
  let phrase = '';
  for (const key of keys) {
    phrase += (phrase && ' ') + key;
    lexicon.set(phrase, lexicon.get(phrase));
  }
  lexicon.set(phrase, meaning);
}

/** Units, weekdays and the names of common attributes are those of `checkText`. */
const sharedWords = (words: Vocabulary): [string, string][] =>
  Object.entries(words)
    .filter(([meaning]) => /^(unit:|weekday:|#\w+$)/.test(meaning))
    .map(([meaning, phrases]) => [meaning.replace(/^#/, 'word #'), phrases]);

let common: Lexicon | undefined;

/** A new lexicon with the words of every language. Where two tables have a phrase, the later one counts. */
export function createLexicon(): Lexicon {
  if (!common) {
    common = new Map();
    const shared = [sharedEn, sharedZh].flatMap(({ words }) => sharedWords(words));
    for (const [meaning, phrases] of [...shared, ...[others, en, zh].flatMap(Object.entries<string>)]) {
      const [head, ...cues] = meaning.split(' ');
      const [role, ...sense] = head!.split(':') as [Role, ...string[]];
      for (const phrase of phrases.split(' ')) {
        const keys = keysOf(phrase.replaceAll('_', ' '));
        define(common, keys, { role, sense: sense.join(':'), cues: cues.length ? cues : [keys.join(' ')] });
      }
    }
  }
  return new Map(common);
}
