/** Which numbers, days and words such as "free" state nothing, and so are no spans. */
import {
  amountOf,
  beside,
  has,
  is,
  isCapitalised,
  isName,
  isPlain,
  isSupposed,
  isUnspaced,
  leadOf,
  perOf,
  restOf,
} from '../reading/words.js';
import type { Fact, Figure, Token } from '../shapes.js';
import type { Lookup } from './lookup.js';
import { supportOf } from './support.js';

/** Whether a day is that of a dispatch, as in "it ships today", or is still to come for "it" or for an order. */
function isPromised(token: Token): boolean {
  const { prev, next, figure } = token;
  const isDispatch = isUnspaced(next) ? is(beside(token, 'next'), '#is shipped') : /^ships?$/.test(`${prev?.word}`);
  return isDispatch || (figure!.day!.offset !== 0 && has(leadOf(token), 'it', 'order') && !isSupposed(token));
}

/** Whether a figure states nothing: it is a way of speaking, or only counts the text's own parts. */
export function isIdiom(lookup: Lookup, figure: Figure): boolean {
  const { scene, token } = lookup;
  const { prev, next, clause, sentence } = token;
  const { dimension, value, suffix, isSpelled, day } = figure;
  const { header, parent } = scene.sentence.block;
  const score = prev?.prev?.figure?.value;
  const isStock = lookup.says('#stock') && !is(next, 'available');
  // The second figure of "$2 per 100 g" and "4.6/5" is judged with the first.
  if (prev?.type === 'word' && is(prev, 'per') && lookup.scene.world.facts.some(({ per }) => per === perOf(prev)))
    return true;
  if (!dimension && (prev?.text === '/' || is(prev, 'among')) && score! <= value && value === (score! <= 5 ? 5 : 10))
    return true;
  // "Ridgeline 2P Tent" and "a two-day trip".
  if (suffix && (token.things || [prev, next].every((word) => isPlain(word) && isCapitalised(word)))) return true;
  if (dimension === 's' && value < 8 && token.text.includes('-') && lookup.isUnknown(next)) return true;

  // "No 8 bar model is available" and "we don't have 7 PM" say what the results lack.
  const isLacked = (word: Token): boolean =>
    word.word === 'no' ? has(clause, 'available') : is(word, 'not') && is(word.prev, 'we') && is(word.next, 'link');
  if (!figure.currencies && !scene.world.hasProducts && leadOf(token).some(isLacked)) return true;

  // "Let me check May 26" and "you'd like May 26" only say what is asked for.
  const isWish = (word: Token): boolean =>
    is(word, 'reads')
      ? has(leadOf(word, 3), 'will', 'may') && !has(leadOf(word, 3), 'it')
      : /^(like|want)$/.test(word.word) && is(word.prev, 'you');
  if (day && [...leadOf(token, 20), ...(parent?.tokens.at(-1)?.sentence ?? [])].some(isWish)) return true;

  if (isSpelled && (!dimension || dimension === 's' || day)) {
    // A count, a time or a day in words states something only as stock, as a term of sale, or beside a field's own words.
    const isCounted =
      !has(sentence, 'available') &&
      has(clause, '#stock') &&
      !is(prev, 'the', 'which', 'all') &&
      (value > 1 || ((token.text.length === 1) === isUnspaced(next) && is(prev, 'filler', '#stock', 'link')));
    const isTerm = day
      ? isPromised(token)
      : value > 7 || lookup.says('#is refunded', '#is returned', '#warranty', '#shipping');
    const isPointedTo = (fact: Fact): boolean =>
      !fact.isProse &&
      !fact.isArgument &&
      fact.figure?.dimension === dimension &&
      (dimension ? lookup.says(...fact.words) : fact.words.has(`${next?.key}`));
    return !(dimension ? isTerm : isCounted) && !lookup.facts.some(isPointedTo);
  }
  // "Switch to 4G and wait 30 seconds" is said of no thing, and of nothing that the evidence measures.
  if (dimension ? dimension === 's' && amountOf(figure) <= 120 : suffix && value < 10) {
    const isMeasured = scene.world
      .measuring(dimension)
      .some(
        (fact) =>
          fact.figure!.suffix === suffix && fact.figure!.size === figure.size && (dimension || fact.thing.source.call),
      );
    if (!isMeasured && !lookup.isNamed && !scene.world.hasProducts) return true;
  }
  if (!dimension && value === 12 && is(prev, 'times') && has(sentence, '#period')) return true;
  if (dimension || value >= 10 || figure.step !== 1 || isStock) return false;
  // "Plan 1:", "option 2", "3)", "the 2nd", "a 5-digit code" and "if you take 3".
  const isNumbering =
    is(prev, 'numbered') ||
    (!next &&
      !prev &&
      header?.tokens.every((word) => word.text === '#' || is(word, 'numbered') || word.text === '.')) ||
    (isPlain(prev) && is(next, 'colon', 'dash') && token.at < 3) ||
    (is(next, 'close') &&
      (is(prev, 'open')
        ? !prev!.prev?.cues.length
        : !prev?.cues.length &&
          !is(
            leadOf(token, Infinity).findLast((word) => is(word, 'open', 'close')),
            'open',
          ))) ||
    (figure.edge && (figure.edge === 'low' ? value : score) === 1);
  const isSupposedCount = is(prev?.prev, 'you') && is(clause[0], 'if') && !is(prev, 'link');
  if (
    isNumbering ||
    isSupposedCount ||
    /^(st|nd|rd|th)$/.test(`${suffix}`) ||
    /^(digit|letter|character|位)$/.test(`${beside(token, 'next', 'dash')?.key}`)
  )
    return true;
  // One of a thing is no more than "a", and "2 × Jug" is a proposal, unless the evidence counts that thing.
  const isTimes = is(next, 'times') && isName(next!.next);
  const counts = ({ figure, isProse, words }: Fact): boolean =>
    !!figure &&
    !isProse &&
    (words.has(`${next?.key}`) || (words.has('#count') && (isTimes || lookup.says('#count')) && !isSupposed(token)));
  return (value === 1 || isTimes) && !suffix && !lookup.facts.some(counts) && !supportOf(lookup, figure);
}

/** "Free" states an amount where it is said of shipping or of a thing, and not in "feel free" or "free of PFAS". */
export function isFree({ token, things }: Lookup): boolean {
  const { clause, sentence, next } = token;
  const before = beside(token, 'prev');
  const isShipping =
    has(clause, '#shipping') &&
    !has(sentence, 'atLeast', 'over') &&
    !restOf(token).some((word) => word.clause === clause && word.figure?.currencies);
  const hasSubject =
    clause.some(({ type }) => type === 'name') ||
    (sentence.length < 6 && (has(sentence, 'it') ? things.length > 0 : isCapitalised(sentence[1])));
  const isOfThing =
    (is(before, 'be') || before?.word === 'for' || is(token, '#price')) &&
    hasSubject &&
    !is(before?.prev, 'you', 'we') &&
    !(isPlain(next) && next!.cues.length) &&
    !is(next, 'of') &&
    !/date|clock/.test(`${beside(token, 'next')?.figure?.dimension}`);
  return (isShipping || isOfThing) && !has(leadOf(token), 'not', 'if', 'may') && !is(sentence.at(-1), 'ask');
}
