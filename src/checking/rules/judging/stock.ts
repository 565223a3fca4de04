import {
  beside,
  has,
  is,
  isCapitalised,
  isName,
  isSought,
  isSupposed,
  isUnspaced,
  leadOf,
  STOCK,
} from '../reading/words.js';
import type { Fact, Token } from '../shapes.js';
import { Lookup } from './lookup.js';
import { type Finding, isRefused, type Scene, UNSUPPORTED, type Verdict, verdictOf } from './scene.js';
import { fits, subjectsOf } from './scope.js';

/** No more than this many are "few". */
const FEW = 10;

/** Whether a stock is as a word says, or `undefined` where it is neither so nor the opposite. */
function isAsSaid(word: Token, { stock }: Fact, isDenied: boolean): boolean | undefined {
  const { availability, purchasable, low, quantity, sells = availability !== 'outOfStock' } = stock!;
  const isOut = is(word, 'outOfStock', 'unavailable', 'cannot');
  if (is(word, 'buy')) return sells !== (isDenied || isOut);
  if (is(word, 'backorder', 'preorder')) return word.senses.includes(availability) !== isDenied;
  if (purchasable === false && availability !== 'outOfStock') return;
  if (is(word, 'few')) return (!isDenied && availability === 'inStock' && (low || quantity! <= FEW)) || undefined;
  // A backorder is neither in stock nor sold out.
  if (availability.endsWith('order') && (isOut || is(word, 'available'))) return;
  return (availability === 'inStock') !== (isOut !== isDenied);
}

/** "Available for your dates" still states stock. */
const isForYours = ({ next, clause }: Token): boolean =>
  next?.word === 'for' && is(next.next, 'the') && clause.some(isName);

/** Whether a word states stock here, and is not part of "available in black", "in-stock items" or a question. */
function isStatement(word: Token): boolean {
  const [before, next] = [beside(word, 'prev', 'not', 'all'), beside(word, 'next')];
  const isAlone =
    !next ||
    next.type === 'sign' ||
    is(next, 'and', 'but', 'today') ||
    isForYours(word) ||
    next.figure?.dimension === 'clock';
  if (isSupposed(word) || (isSought(word) && !is(before, 'be'))) return false;
  if (is(word, 'buy'))
    return (isUnspaced(word) && word.sentence.length < 8 ? word.sentence : word.clause).some(
      ({ type }) => type === 'name',
    );
  if (is(word, 'available', 'unavailable')) {
    const isPredicate =
      !before ||
      before.type === 'sign' ||
      !!before.figure ||
      (is(before, 'be', 'done') && before.prev?.word !== 'that');
    return isPredicate && isAlone && !is(next, 'colon') && !has(leadOf(word), 'which', 'may', 'will');
  }
  if (isUnspaced(word)) return true;
  if (is(word, 'backorder', 'preorder')) return word.word.endsWith('ed') || is(word.prev, 'for');
  return !(word.text.includes('-') || is(before, 'the')) || (isAlone && next === word.next);
}

function judge(lookup: Lookup, word: Token, isDenied: boolean): Verdict | undefined {
  const { scene, token, naming, things } = lookup;
  const { world } = scene;
  const { clause, sentence } = token;
  const isOfAll = has(clause, 'all') && !sentence.some(isName);
  let facts = lookup.about(({ stock, thing }) => stock && (!lookup.isNamed || lookup.mentions(thing)));
  // A related product that comes with the one named has a stock of its own.
  if (facts.some(({ thing }) => things.includes(thing)))
    facts = facts.filter(({ thing }) => !thing.name || things.includes(thing));
  const isProduct = (facts[0]?.thing ?? things[0])?.isProduct;
  const isOfThing = (other: Token): boolean =>
    !other.cues.length ||
    !!other.things ||
    other === word ||
    other === token ||
    (other.at > word.at && isForYours(word)) ||
    is(other, 'link', '#stock', '#status') ||
    facts.some(({ thing, context }) => fits(other, thing) || (!thing.isProduct && context.has(other.key)));
  if (
    is(word, 'available', 'unavailable', 'buy') &&
    !(
      [...clause, ...(is(word.prev, 'colon') ? (word.prev!.prev?.clause ?? []) : [])].every(isOfThing) &&
      (facts.length || isProduct)
    )
  )
    return;
  // "These are the variants in stock:" leads into a list, whose lines say which are meant.
  if (!isProduct && is(sentence.at(-1), 'colon') && !has(leadOf(token), 'be') && facts.length) return;
  const isOfSome = has(sentence, 'all') && has(sentence, 'not') && sentence[0]!.word !== 'neither';
  if (
    leadOf(token).some(({ word }) => word === 'except') ||
    (isProduct && (isOfSome || has(leadOf(token), 'will', 'was'))) ||
    (facts[0] && lookup.isElsewhere(facts[0]))
  )
    return UNSUPPORTED;
  if (isOfAll && isProduct && !sentence.some((other) => other.word === 'both'))
    facts = world.facts.filter(({ stock }) => stock);
  const isEach = isOfAll && facts.every(({ thing }) => thing.isProduct || !things.length);
  const fitting = facts.filter((own) => isAsSaid(word, own, isDenied));
  // A record with a stock for each of its classes is available if one is.
  const passed = new Set(fitting.map(({ thing }) => thing));
  const fact = (isEach && facts.find(({ thing }) => !passed.has(thing))) || (fitting[0] ?? facts[0]);
  const truth = fact && isAsSaid(word, fact, isDenied);
  // One entry of a long result is corrected only where the sentence itself names it, and says nothing unknown.
  const isOnly = facts.every(
    ({ thing, field }) =>
      (thing.id ?? thing) === (fact!.thing.id ?? fact!.thing) &&
      (thing !== fact!.thing || field === fact!.field || thing.isProduct),
  );
  const isNamed =
    fact &&
    (fact.thing.line.length > 1
      ? naming?.reach === 'own' &&
        !(clause.some((other) => other !== word && isCapitalised(other)) && !clause.some(isName))
      : naming?.reach !== 'before' || has(sentence, 'it'));
  const isUnknown = (other: Token): boolean => lookup.isUnknown(other) && !isCapitalised(other) && !isUnspaced(other);
  const isSure =
    isEach ||
    (isOnly &&
      isNamed &&
      !world.sources.findLast(({ call }) => call)?.hasFailed &&
      ![...clause, ...(scene.sentence.block.header?.tokens ?? [])].some(isUnknown));
  return verdictOf(truth || (isSure ? truth : undefined), fact);
}

/** Judges a word, if it states stock. In "and so is the Ridge", it repeats the word before. */
export function judgeStock(scene: Scene, from: Token): Finding | undefined {
  const { clause, sentence } = from;
  const isEcho =
    is(from, 'also') &&
    clause.some(isName) &&
    clause.every((other) => other === from || other.things || !other.cues.length);
  // A yes or a no answers the head of its column, or its label.
  const { row, header } = scene.sentence.block;
  const isAnswer = (token?: Token): boolean => is(token, 'yes', 'no') && (token!.next?.type ?? 'sign') === 'sign';
  const asked = isAnswer(from) && (is(from.prev, 'colon') ? from.prev!.prev : !from.at && header?.tokens[0]);
  const word = asked || (isEcho ? leadOf(from, Infinity).findLast((other) => is(other, ...STOCK)) : from);
  const isLabel =
    (is(from.next, 'colon') && isAnswer(from.next!.next)) ||
    (!header && row?.every(({ tokens }) => !tokens.some(isName)));
  if (!is(word, ...STOCK) || (!asked && (isLabel || !isStatement(word!)))) return;
  const isOfClause = isEcho || is(word, 'buy');
  const subjects = isOfClause ? clause.filter(isName) : subjectsOf(from);
  const isDenied = asked
    ? is(from, 'no')
    : !is(word, 'cannot') && (has(leadOf(word!), 'not') || sentence[0]!.word === 'neither');
  const verdicts = (subjects.length > (isOfClause ? 0 : 1) ? subjects : [undefined]).map((name) =>
    judge(new Lookup(scene, from, name), word!, isDenied),
  );
  const verdict = verdicts.find((own) => own && isRefused(own)) ?? verdicts[0];
  return verdict && { from, kind: 'stock', ...verdict };
}
