import { takesOrders, type Stock } from '../../../core/values/stock.js';
import type { Fact } from '../evidence/things.js';
import { tokensIn } from '../reading/outline.js';
import { has, is, isCapitalised, isPlainWord, isUnspaced, type Token } from '../reading/token.js';
import { Lookup } from './lookup.js';
import { clauseAt, type Finding, follows, isSupposed, type Scene, stepFrom, verdictOf } from './scene.js';
import { subjectsAt } from './scope.js';

/** No more than this many are "few". */
const FEW = 10;

/** Whether a stock is as a word says, or `undefined` where it is neither so nor the opposite. */
function isAsSaid(word: Token, stock: Stock, isDenied: boolean): boolean | undefined {
  const { availability, purchasable, low, quantity } = stock;
  if (is(word, 'buy')) return takesOrders(stock) !== (isDenied || is(word, 'cannot'));
  if (is(word, 'backorder', 'preorder')) return is(word, availability as 'backorder') !== isDenied;
  if (purchasable === false && availability !== 'out_of_stock') return;
  if (is(word, 'few')) return (!isDenied && availability === 'in_stock' && (low || quantity! <= FEW)) || undefined;
  const isOut = is(word, 'outOfStock', 'unavailable');
  // A backorder is neither in stock nor sold out.
  if (availability.endsWith('order') && (isOut || is(word, 'available'))) return;
  return (availability === 'in_stock') !== (isOut !== isDenied);
}

/** Whether a word states stock here, and is not part of "available in black", "in-stock items" or a question. */
function isStatement({ tokens }: Scene, at: number): boolean {
  const [word, next] = [tokens[at]!, tokens[stepFrom(tokens, at, 1)]];
  if (isSupposed(tokens, at)) return false;
  if (is(word, 'buy'))
    return (
      clauseAt(tokens, at).some(({ type }) => type === 'name') ||
      (isUnspaced(word) && tokens.length < 8 && tokens.some(({ names }) => names))
    );
  const before = tokens[stepFrom(tokens, at, -1, 'not', 'all')];
  const isAlone = !next || next.type === 'sign' || is(next, 'and', 'but', 'today');
  const isPredicate = !before || before.type === 'sign' || !!before.figure || is(before, 'be', 'will', 'done');
  if (is(word, 'available', 'unavailable'))
    return (
      isPredicate &&
      isAlone &&
      next?.text !== ':' &&
      !follows(tokens, at, 'which', 'may', 'will') &&
      !(is(before, 'be') && tokens[at - 2]?.written === 'that')
    );
  if (is(word, 'backorder', 'preorder') && !isUnspaced(word))
    return /ed$/.test(word.written) || /^(on|for)$/.test(tokens[at - 1]?.written ?? '');
  return isUnspaced(word) || !(word.text.includes('-') || is(before, 'the')) || (isAlone && next === tokens[at + 1]);
}

function judge(
  scene: Scene,
  at: number,
  name: Token | undefined,
  word: Token,
  isDenied: boolean,
): [boolean | undefined, Fact?] | undefined {
  const { tokens, sentence } = scene;
  const lookup = new Lookup(scene, at, name);
  let facts = lookup
    .about(({ stock }) => !!stock)
    .filter(
      ({ thing }) => !lookup.scope.naming || lookup.scope.naming.reach === 'before' || lookup.scope.mentions(thing),
    );
  const isWeak = is(word, 'available', 'unavailable', 'buy');
  const isOfThing = clauseAt(tokens, at).every(
    (token) =>
      !token.cues.length ||
      token.names ||
      token === word ||
      token.figure ||
      is(token, 'today', 'link') ||
      facts.some(({ thing }) => thing.traits.has(token.key)),
  );
  if (isWeak && (!isOfThing || (!facts.length && !lookup.scope.things.some(({ isProduct }) => isProduct)))) return;
  if (
    (follows(tokens, at, 'will', 'was') ||
      (has(tokens, 'all') && has(tokens, 'not') && tokens[0]!.written !== 'neither')) &&
    facts[0]?.thing.isProduct
  )
    return [undefined];
  if (facts.length && lookup.isElsewhere(facts[0]!)) return [undefined];
  if (
    !name &&
    has(clauseAt(tokens, at), 'all') &&
    !tokens.some(({ names, written }) => names || written === 'both') &&
    facts[0]?.thing.isProduct
  )
    facts = scene.world.facts.filter((fact) => fact.stock && !scene.world.replaced.has(fact));
  const truths = facts.map(({ stock }) => isAsSaid(word, stock!, isDenied));
  const isOfAll =
    !name &&
    !tokens.some(({ names }) => names) &&
    has(clauseAt(tokens, at), 'all') &&
    facts.every(({ thing }) => thing.isProduct || !lookup.scope.things.length);
  const deciding = isOfAll ? truths.findIndex((truth) => !truth) : truths.indexOf(true);
  if (deciding >= 0 || (isOfAll && facts.length)) return [truths.at(deciding), facts.at(deciding)];
  // One entry of a long result is corrected only where the sentence itself names it.
  const reach = lookup.scope.naming?.reach;
  const isSurelyNamed = facts[0]?.thing.parent ? reach === 'own' : reach !== 'before' || has(tokens, 'it');
  const isSure = new Set(facts.map(({ thing }) => thing.id ?? thing)).size === 1 && isSurelyNamed;
  const isPlain = ![...clauseAt(tokens, at), ...tokensIn(sentence.block.header)].some(
    (token) =>
      isPlainWord(token) && !isCapitalised(token) && !isUnspaced(token) && !scene.world.vocabulary.has(token.key),
  );
  return [isSure && isPlain ? truths[0] : undefined, facts[0]];
}

/** Judges the word at a place, if it states stock. In "and so is the Ridge", it repeats the word before. */
export function judgeStock(scene: Scene, at: number): Finding | undefined {
  const { tokens } = scene;
  const isStock = (token: Token): boolean =>
    is(token, 'inStock', 'outOfStock', 'backorder', 'preorder', 'available', 'unavailable', 'buy', 'few');
  const echoed =
    is(tokens[at], 'also') &&
    !clauseAt(tokens, at).some(({ cues, names }, _, all) => cues.length && !names && !is(all[_], 'also'))
      ? clauseAt(tokens, at).find(({ names }) => names)
      : undefined;
  const place = echoed ? tokens.findLastIndex((token, index) => index < at && isStock(token)) : at;
  const word = tokens[place];
  if (!word || !isStock(word) || !isStatement(scene, place)) return;
  const subjects = echoed
    ? [echoed]
    : is(word, 'buy')
      ? clauseAt(tokens, at).filter(({ names }) => names)
      : subjectsAt(scene, at);
  const isDenied = !is(word, 'cannot') && (follows(tokens, place, 'not') || tokens[0]!.written === 'neither');
  const isGroup = subjects.length > 1 || echoed || (is(word, 'buy') && subjects.length);
  const results = (isGroup ? subjects : [undefined]).map((name) => judge(scene, at, name, word, isDenied));
  const result = results.find((own) => own && !own[0]) ?? results[0];
  return (
    result && {
      from: at,
      to: at,
      kind: 'stock',
      verdict: verdictOf(result[0]),
      fact: result[0] === undefined ? undefined : result[1],
    }
  );
}
