/** Figures that state nothing: ways of speaking, and numbers that only count the text's own parts. */
import type { Fact } from '../evidence/things.js';
import { CLOSE } from '../reading/company.js';
import { type Figure, has, is, isCapitalised, isPlainWord } from '../reading/token.js';
import { amountOf, type Lookup } from './lookup.js';
import { clauseAt, isSupposed } from './scene.js';
import { supportOf } from './support.js';

type Idiom = (lookup: Lookup, figure: Figure) => boolean;

/** No advice to wait is for longer than this many seconds. */
const MOMENT = 120;

const isAllWeek: Idiom = ({ scene, at }, { value }) => {
  const from = value === 7 ? Math.max(at - 2, 0) : at;
  return (
    scene.tokens
      .slice(from, from + 3)
      .map(({ text }) => text)
      .join('') === '24/7'
  );
};

/** "Plan 1:", "option 2", "3)", "the 2nd" and "a 5-digit code". */
const isNumbering: Idiom = (lookup, { dimension, value, step, suffix }) => {
  const { scene, at } = lookup;
  const [before, next] = [scene.tokens[at - 1], scene.tokens[at + 1]];
  if (dimension || value >= 10 || step !== 1) return false;
  const isHeading = isPlainWord(before) && /^[:：]$/.test(next?.text ?? '') && at < 3;
  const isMarker =
    next?.text === ')' && !before?.cues.length && !scene.tokens.slice(0, at).some(({ text }) => text === '(');
  return (
    isHeading ||
    isMarker ||
    (is(before, 'numbered') && !lookup.says('#stock')) ||
    /^(st|nd|rd|th)$/.test(suffix ?? '') ||
    /^(digit|letter|character|位)$/.test(next?.key ?? '')
  );
};

/** The second figure of "$2 per 100 g", "4.6/5" and "8.9 out of 10". */
const isScale: Idiom = ({ scene: { tokens, shown }, at }, { value }) => {
  const [score, link] = [tokens[at - 2]?.figure?.value, tokens[at - 1]];
  if (link?.type === 'word' && is(link, 'per')) return shown.at(-1)?.facts[0]?.per === tokens[at]!.key;
  return (
    score !== undefined &&
    (link!.text === '/' || is(link, 'among')) &&
    score <= value &&
    value === (score <= 5 ? 5 : 10)
  );
};

/** The "2P" of "Ridgeline 2P Tent". */
const isInName: Idiom = ({ scene: { tokens }, at }, { suffix }) =>
  !!suffix && [tokens[at - 1], tokens[at + 1]].every((token) => isPlainWord(token) && isCapitalised(token));

/** "A two-day trip". */
const isOccasion: Idiom = ({ scene: { tokens, world }, at }, { dimension, value }) =>
  dimension === 's' &&
  value < 8 &&
  tokens[at]!.text.includes('-') &&
  isPlainWord(tokens[at + 1]) &&
  !world.vocabulary.has(tokens[at + 1]!.key);

/** "Switch to 4G and wait 30 seconds" is said of no thing, and of nothing that the evidence measures. */
const isAdvice: Idiom = ({ scene: { world }, scope }, figure) => {
  const { dimension, suffix } = figure;
  const isTermOrMoment = dimension ? dimension === 's' && amountOf(figure) <= MOMENT : !!suffix && figure.value < 10;
  return (
    isTermOrMoment &&
    (scope.naming?.reach ?? 'before') === 'before' &&
    !world.sources.some(({ things }) => things[0]?.isProduct) &&
    !world.byDimension
      .get(dimension)
      ?.some((fact) => fact.figure!.suffix === suffix && fact.figure!.size === figure.size)
  );
};

/** "If you take 3" supposes a number, and states none. */
const isSupposedCount: Idiom = (lookup, { dimension, step }) => {
  const { scene, at } = lookup;
  const clause = clauseAt(scene.tokens, at);
  const isYours = is(clause[0], 'if') && is(clause[1], 'you') && scene.tokens[at - 2] === clause[1];
  return !dimension && step === 1 && isYours && !is(scene.tokens[at - 1], 'link') && !lookup.says('#stock');
};

/** One of a thing is no more than "a", unless the evidence counts that thing. */
const isArticle: Idiom = (lookup, figure) => {
  const { scene, at } = lookup;
  if (figure.isSpelled || figure.value !== 1 || figure.dimension || figure.suffix || lookup.says('#stock'))
    return false;
  const isQuantity = lookup.says('#count') && !isSupposed(scene.tokens, at);
  const counts = ({ figure, isProse, words }: Fact): boolean =>
    !!figure && !isProse && (words.has(scene.tokens[at + 1]?.key ?? '') || (isQuantity && words.has('#count')));
  return !lookup.scope.facts.some(counts) && !supportOf(lookup, figure);
};

/** A count, a time or a day in words states something only as stock, as a term of sale, or beside a field's own words. */
const isLooselySpelled: Idiom = (lookup, { isSpelled, dimension, value, day }) => {
  const { scene, at } = lookup;
  const { tokens } = scene;
  const [before, next] = [tokens[at - 1], tokens[at + 1]];
  if (!isSpelled || (dimension && dimension !== 's' && !day)) return false;
  const isStock =
    !has(tokens, 'available') &&
    has(clauseAt(tokens, at), 'left', 'inStock', '#stock') &&
    !is(before, 'the', 'which', 'all') &&
    (value > 1 || !/^(one|一)$/.test(tokens[at]!.text) || is(before, 'filler', 'left', 'link'));
  const isTerm = value > 7 || lookup.says('#is refunded', '#is returned', '#warranty', '#shipping');
  const isPointedTo = (fact: Fact): boolean =>
    !fact.isProse &&
    !fact.isArgument &&
    fact.figure?.dimension === dimension &&
    (dimension ? lookup.fit(fact) >= CLOSE : fact.words.has(next?.key ?? ''));
  return !(dimension ? !day && isTerm : isStock) && !lookup.scope.facts.some(isPointedTo);
};

const IDIOMS = [
  isAllWeek,
  isNumbering,
  isScale,
  isInName,
  isOccasion,
  isAdvice,
  isSupposedCount,
  isArticle,
  isLooselySpelled,
];

export const isIdiom: Idiom = (lookup, figure) => IDIOMS.some((fits) => fits(lookup, figure));
