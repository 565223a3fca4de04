import type { Money } from '../../../core/values/money.js';
import { atMostSupport, forEach, type Judged, type Reading } from './finding.js';
import { beside, isName, isSlight, type Placed } from './sentence.js';
import { isAsserted, isNegated, isOfFuture } from './stance.js';
import { is, isContent, type Word } from './word.js';

/** The words that give a price with no number, and what each says of it. */
const PRICE_WORDS: readonly (readonly [RegExp, (price: Money) => boolean])[] = [
  [/^(free|free of charge|nothing|免费|不要钱)$/i, ({ amount }) => amount === 0],
  [/^(half[- ](price|off)|半价)$/i, ({ amount, was = 0 }) => Math.round((100 * amount) / was) === 50],
];

export const isPriceWord = ({ raw }: Word): boolean => PRICE_WORDS.some(([pattern]) => pattern.test(raw));

/** "The Metro is free" and "you get it for free", but not "returns are free" or "it is free of PFAS". */
function isSaidOfProduct(words: readonly Placed[], word: Placed): boolean {
  const link = beside(words, word, -1, (other) => isSlight(other) || is('not', 'tense')(other));
  const isCost = is('verb:does')(link) && link!.cues[0] === '#price';
  if (/^nothing$/i.test(word.raw) && !isCost) return false;
  const subject =
    isCost || is('verb:is', 'filler:for', 'filler:at')(link)
      ? beside(words, link!, -1, (other) => isSlight(other) || is('not', 'tense')(other))
      : link;
  const next = words[word.index + 1];
  const goesOn = isContent(next) || is('filler:of', 'filler:to', 'bound:from', 'delivery', 'gap')(next);
  return (isName(subject) || is('pronoun:it', 'pronoun:they')(subject)) && (!goesOn || next!.raw === '送');
}

/** The words that say that a product is free, or half price. */
export function judgePriceWords({ words, evidence, about }: Reading): Judged[] {
  return words.flatMap((word): Judged[] => {
    const holds = PRICE_WORDS.find(([pattern]) => pattern.test(word.raw))?.[1];
    if (!holds || !isSaidOfProduct(words, word) || isNegated(words, word)) return [];
    const { subjects } = about(word);
    // "It is free" may be said of anything, such as a strap or a newsletter. So only a name makes it sure to be wrong.
    const isNamed = words.some(isName);
    if (!isNamed && !subjects.length) return [];
    const isPlainly = isAsserted(words, word) && !isOfFuture(words, word) && !words.some(is('terms', 'join:with'));
    const finding = forEach(subjects, evidence, ({ facts }) => {
      const fact = facts.find(({ money, labelCues }) => money && !money.from && labelCues.has('#price'));
      return fact && isPlainly ? { fact, truth: holds(fact.money!) } : {};
    });
    return [{ kind: 'figure', first: word, last: word, ...(isNamed ? finding : atMostSupport(finding)) }];
  });
}
