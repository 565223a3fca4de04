import { judgeFigure as compare } from '../text/figures.js';
import { isMoney } from '../text/mentions.js';
import type { PlacedFigure } from './company.js';
import { isFigure, isPlain } from './figures.js';
import { type Finding, forEach, type Judged, type Reading } from './finding.js';
import { judgeByCall } from './judge-call.js';
import { judgeDelivery } from './judge-delivery.js';
import { boundOf, judgeFigure } from './judge-figure.js';
import { judgeOrder } from './judge-order.js';
import { judgePriceWords } from './judge-price-word.js';
import { judgeRanking, winnersOf } from './judge-ranking.js';
import { judgeStock } from './judge-stock.js';
import { findRankings, type Ranking } from './rankings.js';
import { beside, isSlight, type Placed } from './sentence.js';
import { isAsserted, isNegated } from './stance.js';
import { is, isContent } from './word.js';
import { toMajorUnits } from '../../../core/values/money.js';

/** Whether a number counts or numbers the talk itself: "1)", "option 2", "two reasons", "all three bags". */
function isOfTalk({ words, evidence, about }: Reading, figure: PlacedFigure): boolean {
  const { value, row, last, scale } = figure.quantity;
  if (!isPlain(figure) || row || last || scale || !Number.isInteger(value) || value > 100) return false;
  const [before, next] = [words[figure.index - 1], words[figure.index + 1]];
  const opens =
    !before ||
    (before.index === 0 && is('join:open')(before)) ||
    (is('filler:colon', 'join:but')(before) && next?.raw === ')');
  const isNumbering =
    (opens && /^([).、．）]|\ufe0f|\u20e3)/.test(next?.raw ?? '') && !!words[figure.index + 2]) ||
    is('talk:step')(before) ||
    /^(option|choice|pick)$/i.test(before?.raw ?? '');
  const noun = beside(words, figure, 1, (word) => isSlight(word) || is('counter')(word));
  const nouns = [noun, noun && isContent(noun) ? words[noun.index + 1] : undefined];
  if (isNumbering || nouns.some(is('talk'))) return true;

  const namesFact = nouns.some(
    (word) =>
      word &&
      !is('verb', 'comparative', 'superlative')(word) &&
      word.cues.some((cue) => cue[0] === '#' || evidence.factCues.has(cue)),
  );
  const isPicked = is('filler:the', 'filler:this', 'filler:of', 'pronoun')(before) || is('filler:of')(next);
  if (value > evidence.subjects.length || (namesFact && !isPicked)) return false;
  const isOwned = about(figure).isStated && is('verb', 'join', 'filler:colon')(beside(words, figure, -1, isSlight));
  return (isPicked && !is('stock')(next)) || is('kind')(noun) || (!isOwned && isContent(noun) && !is('part')(noun));
}

/** "$20 off" and "25% off" are checked against the former price. */
function judgeSaving(reading: Reading, figure: PlacedFigure): Finding | undefined {
  const { words, evidence } = reading;
  const neighbours = ([1, -1] as const).map((step) =>
    beside(words, figure, step, (word) => isSlight(word) || is('filler:by', 'filler:of', 'filler:you', 'bound')(word)),
  );
  const { word: dimension } = figure.quantity;
  if (!neighbours.some(is('gap:off')) || !(isMoney(dimension) || dimension === 'percent')) return;
  if (!isAsserted(words, figure) || isNegated(words, figure) || words.some(is('terms', 'than', 'comparative'))) return;
  const finding = forEach(reading.about(figure).subjects, evidence, ({ facts }) => {
    const fact = facts.find(({ money }) => money?.was && !money.from);
    if (!fact) return {};
    const { was = 0, amount, currency } = fact.money!;
    const saving =
      dimension === 'percent'
        ? { word: dimension, value: Math.round((1 - amount / was) * 100) }
        : { word: currency, value: toMajorUnits({ amount: was - amount, currency }) };
    return { fact, truth: compare(figure.quantity, { role: 'figure', size: 1, ...saving }, boundOf(words, figure)) };
  });
  return finding.truth ? finding : undefined;
}

/** A code such as IP68 names its own fact. */
function judgeCode(reading: Reading, code: Placed): Finding {
  const { words, evidence } = reading;
  if (!isAsserted(words, code)) return {};
  const negated = isNegated(words, code);
  const { subjects, isStated } = reading.about(code);
  const has = (group: readonly number[]): Finding =>
    forEach(group, evidence, ({ facts }) => {
      const fact = facts.find(
        ({ valueCues, labelCues }) => valueCues.has(code.cues[0]!) || labelCues.has(code.cues[0]!),
      );
      return { fact, truth: (fact && !negated) || undefined };
    });
  return has(subjects.length || isStated ? subjects : [...evidence.subjects.keys()]);
}

/** In "the cheapest one costs $59", the ranking says which subject is meant. */
function withWinner(reading: Reading, rankings: readonly Ranking[]): Reading {
  const { words } = reading;
  const ranking = rankings.find(
    ({ word, first }) =>
      word.role === 'superlative' &&
      word.sense &&
      !reading.about(word).isStated &&
      words.slice(0, first.index).every((other) => isSlight(other) || is('join')(other)),
  );
  if (!ranking || !words.some((word) => word.index > ranking.word.index && is('verb', 'figure')(word))) return reading;
  const winners = winnersOf(reading, ranking);
  return {
    ...reading,
    about: (word) =>
      reading.about(word).isStated ? reading.about(word) : { ...reading.about(word), subjects: winners, lead: winners },
  };
}

/** Finds the spans of a sentence and judges each. They are in order, and do not overlap. */
export function judgeSentence(given: Reading): Judged[] {
  const { words, evidence } = given;
  const order = judgeOrder(given);
  const rankings = findRankings(words, evidence).filter(
    ({ word }) => !order || word.index < order.first.index || word.index > order.last.index,
  );
  const reading = withWinner(given, rankings);
  const isSupported = (figure: Placed): boolean => !!judgeFigure(reading, figure as PlacedFigure).truth;
  const phrases = [
    ...judgeDelivery(reading, isSupported),
    ...rankings.flatMap((ranking) => judgeRanking(reading, ranking)),
    ...judgeStock(reading),
    ...judgePriceWords(reading),
    ...(order ? [order] : []),
  ];

  const isTaken = ({ index }: Placed): boolean =>
    phrases.some(({ first, last }) => first.index <= index && index <= last.index);
  const figures = words.flatMap((word): Judged[] => {
    const span = { kind: 'figure', first: word, last: word } as const;
    if (isTaken(word)) return [];
    if (word.role === 'code') return [{ ...span, ...judgeCode(reading, word) }];
    if (!isFigure(word) || isOfTalk(reading, word)) return [];
    return [{ ...span, ...(judgeSaving(reading, word) ?? judgeByCall(reading, word) ?? judgeFigure(reading, word)) }];
  });
  // The 100 g of "per 100 g" stands or falls with the fact that is measured by it.
  const bases = words
    .filter((word) => word.role === 'per' && word.quantity && !isTaken(word))
    .map((word): Judged => {
      const { subjects } = reading.about(word);
      const finding = forEach(subjects.length ? subjects : [...evidence.subjects.keys()], evidence, ({ facts }) => {
        const fact = facts.find(
          ({ basis, terms }) => basis === word.sense || terms.some((term) => term.basis === word.sense),
        );
        return { fact, truth: fact && true };
      });
      return { kind: 'figure', first: word, last: word, ...finding };
    });
  return withoutOverlaps(words, [...phrases, ...figures, ...bases]);
}

/** "3 left" and "330 g lighter" need only one mark where the figure and its phrase fail alike. */
const failAsOne = (words: readonly Placed[], a: Judged, b: Judged): boolean =>
  !a.truth &&
  a.truth === b.truth &&
  a.fact === b.fact &&
  (a.kind === 'figure') !== (b.kind === 'figure') &&
  words.slice(a.last.index + 1, b.first.index).every((word) => isSlight(word) || is('counter', 'verb:is')(word));

/** Spans that share words become one, with the worse finding. */
function withoutOverlaps(words: readonly Placed[], spans: Judged[]): Judged[] {
  const result: Judged[] = [];
  for (const span of spans.sort((a, b) => a.first.index - b.first.index)) {
    const previous = result.at(-1);
    if (previous && previous.last.index < span.first.index && failAsOne(words, previous, span))
      result.splice(-1, 1, { ...(span.kind === 'figure' ? previous : span), first: previous.first, last: span.last });
    else if (!previous || previous.last.index < span.first.index) result.push(span);
    else
      result.splice(-1, 1, {
        ...(previous.truth ? span : previous),
        first: previous.first,
        last: span.last.index > previous.last.index ? span.last : previous.last,
      });
  }
  return result;
}
