import { isFigure } from './figures.js';
import { beside, clauseOf, isSlight, phraseOf, type Placed } from './sentence.js';
import { is, isContent } from './word.js';

/** Whether a "not" reaches a word. It reaches to the next comma or "and", and through a list that ends in "or". */
export function isNegated(words: readonly Placed[], word: Placed): boolean {
  const clause = clauseOf(words, word);
  const before = clause.filter(({ index }) => index < word.index);
  const nots = before.filter(is('not', 'join:without', 'pronoun:none'));
  if (!nots.length) return false;
  const since = ({ index }: Placed): boolean => index > nots.at(-1)!.index;
  // "It is not the lightest at 780 g" denies the ranking alone.
  const ranking = before.filter(since).find(is('comparative', 'superlative'));
  if (ranking && is('filler:at')(words[ranking.index + 1]) && isFigure(word)) return false;
  const stops = before.filter(since).filter(is('join:and', 'join:comma', 'join:open'));
  return stops.every(is('join:comma')) && (!stops.length || clause.filter(since).some(is('join:or')));
}

/** The words of a sentence's condition: from "if" to the next comma, or in Chinese all that stands before 的话. */
export function conditionOf(words: readonly Placed[]): Placed[] {
  return words.filter(is('mood:if')).flatMap((opener) => {
    if (opener.raw === '的话') return clauseOf(words, opener);
    const end = words.find((word) => word.index > opener.index && is('join:comma', 'join:but')(word));
    return words.slice(opener.index, end?.index);
  });
}

/** "If you want something light" is advice, and what follows holds whatever the reader wants. */
export const isMatterOfTaste = (condition: readonly Placed[]): boolean =>
  condition.some(is('mood:wish')) && !condition.some(is('order', 'terms', 'gap'));

/** Whether a word stands in a question, a guess, a denial that comes after it, or two denials. */
export function isInDoubt(words: readonly Placed[], word: Placed): boolean {
  const clause = clauseOf(words, word);
  // "Would you like the Metro, at $59?" offers it, and does not ask for its price.
  const isAsked = words.some(is('mood:ask')) && !words.some((other) => /^(you|I|您|你)$/.test(other.raw));
  // "$59 is not its price", but not "the $59 Metro is not waterproof".
  const rest = phraseOf(words, word).filter(({ index }) => index > word.index);
  const next = beside(words, word, 1, isSlight);
  const isDenied = isFigure(word) && is('verb', 'not', 'tense')(next) && rest.some(is('not'));
  const isGuessed = clause.some(
    (other) => is('mood:doubt')(other) && (other.index < word.index || other.phrase === word.phrase),
  );
  const nots = phraseOf(words, word).filter((other) => is('not')(other) && other.index < word.index);
  // "It is not true that"
  const isDisowned =
    clause[0]!.raw === 'that' && phraseOf(words, { phrase: clause[0]!.phrase - 1 }).some(is('not', 'mood:doubt'));
  return isAsked || isDenied || isDisowned || isGuessed || nots.length > 1;
}

/** Whether a sentence asserts what a word says, with no condition that could bear on it. */
export function isAsserted(words: readonly Placed[], word: Placed): boolean {
  const condition = conditionOf(words);
  const isFree = !condition.length || (isMatterOfTaste(condition) && !condition.includes(word));
  return isFree && !isInDoubt(words, word);
}

/** Whether a clause speaks of another time than now: "will cost", but not "you will like its" or "will set you back". */
export function isOfFuture(words: readonly Placed[], word: Placed): boolean {
  return phraseOf(words, word).some((other) => {
    if (is('day', 'weekday')(other)) return other.sense !== '0' || other.role === 'weekday';
    if (!is('tense:future')(other)) return false;
    const verb = beside(words, other, 1, isSlight);
    const isManner =
      is('filler:you')(words[other.index - 1]) ||
      /you/.test(verb?.raw ?? '') ||
      is('filler:you')(words[(verb?.index ?? 0) + 1]);
    return (
      !/^(will|['’]ll|would|['’]d|会)$/.test(other.raw) || !(isManner || (isContent(verb) && verb!.cues[0]![0] !== '#'))
    );
  });
}
