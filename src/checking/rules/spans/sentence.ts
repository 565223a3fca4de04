import { isFigure } from './figures.js';
import { is, type Word } from './word.js';

/** A word with its place among the words, phrases and clauses of its sentence. */
export interface Placed extends Word {
  readonly index: number;
  readonly phrase: number;
  readonly clause: number;
}

const ABBREVIATION =
  /\b(?:vs|approx|incl|excl|ex|e\.g|i\.e|ca|dr|mr|mrs|st|fl|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)$/i;

/** These take a full stop in the middle of a sentence too, so the next word has to tell. */
const SHORT_UNIT = /(?:\b|\d)(?:lbs?|oz|in|ft|min|max|hrs?|pcs|etc|no|sq|m)$/i;

/**
 * Where each finished sentence ends. No later text moves an end, so a verdict that was shown stays.
 * A line break is an end, unless the next line goes on in lower case.
 */
export function finishedSentences(text: string): number[] {
  const stops = text.matchAll(/(?<![.!?])[.!?]+["'”’)]*\s+|[。！？]+[”）]*|\n(?=[^\sa-z])/g);
  return Array.from(stops).flatMap(({ 0: stop, index }) => {
    const end = index + stop.length;
    const before = stop[0] === '.' ? text.slice(Math.max(index - 7, 0), index) : '';
    const goesOn = ABBREVIATION.test(before) || (SHORT_UNIT.test(before) && /^[a-z]?$/.test(text.charAt(end)));
    return goesOn ? [] : end;
  });
}

export const isName = is('name', 'stranger');

/** Makes one name of "A, B and C", but not of the B and C in "A is lighter than B and C is cheaper". */
function groupNames(words: readonly Word[]): Word[] {
  const result: Word[] = [];
  words.forEach((word, index) => {
    const at = result.findLastIndex((other) => !is('join:and', 'join:or', 'join:comma', 'filler:the')(other));
    const [first, links] = [result[at], result.slice(at + 1)];
    const startsClause = is('verb')(words[index + 1]) && result.slice(0, at).some(is('verb', 'than', 'figure'));
    const isAside = !links.some(is('join:and', 'join:or')) && !is('join')(words[index + 1]);
    if (!isName(word) || !isName(first) || !links.some(is('join')) || startsClause || isAside) return result.push(word);
    const isKnown = word.role === 'name' && first!.role === 'name';
    const subjects = isKnown ? [...new Set([...first!.subjects!, ...word.subjects!])] : [];
    result.splice(at, Infinity, { ...first!, role: isKnown ? 'name' : 'stranger', subjects, end: word.end });
  });
  return result;
}

/** Whether a join opens a new statement, as in "and it weighs", and not one more item of a list. */
function opensClause(words: readonly Word[], index: number): boolean {
  const join = words[index]!;
  if (join.sense === 'but' || join.raw === '，') return true;
  if (!is('join:and', 'join:comma', 'join:which')(join)) return false;
  const end = words.findIndex((word, at) => at > index && word.role === 'join');
  return words
    .slice(index + 1, end < 0 ? undefined : end)
    .some(is('verb', 'tense', 'pronoun', 'name', 'stranger', 'mood:if'));
}

/** Numbers the phrases and clauses. A join belongs to the phrase that it opens. */
export function place(given: readonly Word[]): Placed[] {
  const words = groupNames(given);
  let [phrase, clause] = [0, 0];
  return words.map((word, index) => {
    // The slash of f/1.8 or 8/16 GB parts nothing.
    const isTight = word.raw === '/' && word.start === words[index - 1]?.end && isFigure(words[index + 1]);
    if ((word.role === 'join' && !isTight) || is('than:versus')(word)) {
      phrase++;
      if (opensClause(words, index)) clause++;
    }
    return { ...word, index, phrase, clause };
  });
}

export const phraseOf = (words: readonly Placed[], { phrase }: Pick<Placed, 'phrase'>): Placed[] =>
  words.filter((word) => word.phrase === phrase);

export const clauseOf = (words: readonly Placed[], { clause }: Placed): Placed[] =>
  words.filter((word) => word.clause === clause);

/** The nearest word on one side, past those that `skips` accepts. */
export function beside(
  words: readonly Placed[],
  { index }: Placed,
  step: 1 | -1,
  skips: (word: Placed) => boolean,
): Placed | undefined {
  let word = words[index + step];
  while (word && skips(word)) word = words[word.index + step];
  return word;
}

/** An article, or a word such as "only" that says nothing. */
export const isSlight = (word: Word): boolean => word.role === 'filler' && /^(the|a|)$/.test(word.sense ?? '');
