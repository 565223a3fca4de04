import { judgeFigure as compare, negate, type Truth } from '../text/figures.js';
import { isWithheld, type Stock } from '../../../core/values/stock.js';
import type { PlacedFigure } from './company.js';
import { isPlain } from './figures.js';
import { type Finding, forEach, type Judged, type Reading } from './finding.js';
import { boundOf } from './judge-figure.js';
import { beside, isName, isSlight, phraseOf, type Placed } from './sentence.js';
import { isAsserted, isNegated, isOfFuture } from './stance.js';
import { is, isChinese, isContent } from './word.js';

function judgeLevel(said: string, stock: Stock, negated: boolean): Truth {
  const actual = stock.availability;
  const isOffer = /^(in_stock|available|left)$/.test(said);
  if (said === 'vague') return actual === 'out_of_stock' ? false : undefined;
  if (said === 'low') return actual === 'in_stock' ? negate(stock.low, negated) : negated && undefined;
  if (actual === 'in_stock') return negate(isOffer, negated);
  if (said === 'in_stock' || (isOffer && actual === 'out_of_stock')) return negated;
  // What is on backorder is neither plainly available nor plainly sold out.
  return negate(said === actual || undefined, negated);
}

function judgeCount(words: readonly Placed[], count: PlacedFigure, { availability, quantity, atLeast }: Stock): Truth {
  const known = availability === 'out_of_stock' ? 0 : quantity;
  const bound = boundOf(words, count);
  if (known !== undefined) return compare(count.quantity, { ...count.quantity, value: known, last: undefined }, bound);
  return (
    (atLeast && /^(min|over)$/.test(bound!) && compare(count.quantity, { ...count.quantity, value: atLeast }, bound)) ||
    undefined
  );
}

/** The count in "3 left", "12 units in stock", "in stock (12)" and 库存12件. */
function countOf(words: readonly Placed[], word: Placed): PlacedFigure | undefined {
  const skips = (other: Placed): boolean =>
    isSlight(other) ||
    is('counter', 'verb:is', 'verb:has', 'bound', 'kind', 'filler:of', 'filler:colon', 'pronoun:they', 'name')(other) ||
    other.raw === '+';
  const before = beside(words, word, -1, skips);
  const noun = isContent(before) && !isChinese(before) ? words[before!.index - 1] : undefined;
  const after = beside(words, word, 1, (other) => skips(other) || is('join:open', 'join:comma')(other));
  const standsFree = after && !isContent(words[after.index + 1]);
  return [before, noun, standsFree ? after : undefined].find((other) => isPlain(other) && !other!.quantity!.scale) as
    PlacedFigure | undefined;
}

/** "Available in black" and "on the left" say nothing of stock. */
function statesStock(words: readonly Placed[], word: Placed, count?: Placed): boolean {
  if (word.role !== 'stock') return !!count;
  if (word.sense === 'left') return !!count || isNegated(words, word);
  if (!/^(un)?available$/i.test(word.raw) || count) return true;
  const next = beside(words, word, 1, isSlight);
  const subject = beside(
    words,
    word,
    -1,
    (other) => isSlight(other) || is('verb:is', 'not', 'tense', 'filler:owner', 'filler:colon')(other),
  );
  const isOfProduct =
    !subject || isName(subject) || is('pronoun', 'kind', 'join', 'counter')(subject) || subject.cues[0] === '#stock';
  return isOfProduct && !isContent(next) && !is('filler:in', 'join:with', 'filler:colon')(next);
}

/** The "can" of "you can buy" and 可以下单. */
export function abilityBefore(words: readonly Placed[], word: Placed): Placed | undefined {
  if (!is('order')(word) && !/^(bought|买)$/.test(word.raw)) return;
  const modal = beside(words, word, -1, (other) => isSlight(other) || /^(not|n['’]t)$/.test(other.raw));
  return /^(can?|cannot|可以?|不?能|无法)$/i.test(modal?.raw ?? '') ? modal : undefined;
}

/** What is said to be for sale: the verb's object, or else the product at hand. "You can buy a strap" is about neither. */
function goodsOf({ words, about }: Reading, verb: Placed): Placed | undefined {
  const next = beside(words, verb, 1, (word) => isSlight(word) || word.raw === '到' || is('filler:this')(word));
  if (isName(next) || is('pronoun')(next)) return is('filler:owner')(words[next!.index + 1]) ? undefined : next;
  const isOfOther = isContent(next) || is('figure', 'filler:by', 'bound')(next);
  return !isOfOther && (about(verb).subjects.length || about(verb).isStated) ? verb : undefined;
}

/** The phrases that state stock, and the counts in them. */
export function judgeStock(reading: Reading): Judged[] {
  const { words, evidence } = reading;
  const spans: Judged[] = [];
  for (const word of words) {
    const ability = abilityBefore(words, word);
    const goods = ability && goodsOf(reading, word);
    if (!goods && word.cues[0] !== '#stock') continue;
    const count = goods ? undefined : countOf(words, word);
    const reply = is('filler:colon')(words[word.index + 1]) ? words[word.index + 2] : undefined;
    const flag =
      reply && words[reply.index + 1]?.role !== 'word'
        ? /^(?:(yes|✓|✔|✅|有|是)|no|✗|✕|❌|无|否)$/i.exec(reply.raw)
        : null;
    if (!flag && !goods && !statesStock(words, word, count)) continue;

    const negated = flag ? !flag[1] : isNegated(words, word);
    const phrase = phraseOf(words, word);
    // "In stock in red" is about one variant, and "was in stock" about another time.
    const isNarrowed =
      /^(in|at)$/.test(words[word.index + 1]?.raw ?? '') &&
      isContent(beside(words, words[word.index + 1]!, 1, isSlight));
    const isPlainly =
      isAsserted(words, word) &&
      !isOfFuture(words, word) &&
      !isNarrowed &&
      !phrase.some(is('tense:past')) &&
      !reading.about(word).parts.length;
    const judge = (about: Placed, truthOf: (stock: Stock) => Truth): Finding =>
      forEach(reading.about(about).subjects, evidence, ({ facts }) => {
        const stocks = facts.filter(({ labelCues, stock, isKnown }) => stock ?? (!isKnown && labelCues.has('#stock')));
        // Of goods that are not for sale, "in stock" would mislead, and "sold out" be untrue.
        const truths = stocks
          .filter(({ stock }) => stock)
          .map(({ stock }) => (isWithheld(stock!) ? undefined : truthOf(stock!)));
        return isPlainly && new Set(truths).size === 1
          ? { truth: truths[0], fact: stocks.find(({ stock }) => stock) }
          : {};
      });

    const counted =
      count && (negated || isNegated(words, count) ? {} : judge(word, (stock) => judgeCount(words, count, stock)));
    if (count && !spans.some(({ first }) => first === count))
      spans.push({ kind: 'figure', first: count, last: count, ...counted });
    if (goods) {
      const level = judge(goods, (stock) => judgeLevel('available', stock, negated));
      spans.push({ kind: 'stock', first: ability, last: word, ...level });
    } else if (flag) {
      spans.push({
        kind: 'stock',
        first: reply!,
        last: reply!,
        ...judge(word, (stock) => judgeLevel(word.sense || 'in_stock', stock, negated)),
      });
    } else if (word.role === 'stock') {
      const isNone = count?.quantity.value === 0;
      const not = beside(words, word, -1, isSlight);
      const level = count && negated ? {} : judge(word, (stock) => judgeLevel(word.sense!, stock, negated || isNone));
      spans.push({
        kind: 'stock',
        first: not?.raw === 'not' || (is('not')(not) && isChinese(not)) ? not! : word,
        last: word,
        ...level,
      });
    }
  }
  return spans;
}
