import { holds } from '../answers/holds.js';
import { judgeFigure as compare, negate, type Truth } from '../text/figures.js';
import { amount, attributeOf, sameDimension } from '../text/mentions.js';
import type { Subject } from './evidence.js';
import type { Fact } from './facts.js';
import { isFigure } from './figures.js';
import { atMostSupport, type Finding, forEach, type Judged, type Reading } from './finding.js';
import { meetsNeeds } from './fit.js';
import { boundOf } from './judge-figure.js';
import { abilityBefore } from './judge-stock.js';
import type { Ranking } from './rankings.js';
import { beside, clauseOf, isSlight, phraseOf } from './sentence.js';
import { conditionOf, isAsserted, isInDoubt, isMatterOfTaste, isNegated, isOfFuture } from './stance.js';
import { cuesOf, is, isContent } from './word.js';

/** Which way is better, where the host has not said. */
const BETTER: Record<string, string> = { '#price': 'lower', '#rating': 'higher', '#life': 'higher' };

/** A subject that only a delivery check or an earlier question knows is not among those that are compared. */
export const isCompared = ({ facts }: Subject): boolean =>
  !facts.length || !facts.every(({ given }) => given.source === 'delivery' || given.source === 'earlier');

/** The one fact that a ranking names: "lightest", "the most storage", 容量最大. */
export function factOf({ word, nouns }: Pick<Ranking, 'word' | 'nouns'>, { facts }: Subject): Fact | undefined {
  const own = word.cues.filter((cue) => cue[0] === '#');
  const named = cuesOf(nouns).map((cue) => (cue === '#reviews' && word.sense === 'best' ? '#rating' : cue));
  // "The largest" is the one that holds most, unless the words name something else.
  const isSize = own[0] === '#size';
  const cues = [...named, ...own, ...(isSize && !named.length ? ['#capacity'] : [])];
  const scores = facts.map((fact) => {
    const hasOwn = !own.length || isSize || own.some((cue) => fact.labelCues.has(cue));
    const hasNouns = nouns.every(
      (noun) =>
        !isContent(noun) ||
        named.some((cue) => fact.labelCues.has(cue) && (noun.cues.includes(cue) || cue === '#rating')),
    );
    if (!hasOwn || !hasNouns || !meetsNeeds(fact, (cue) => cues.includes(cue))) return 0;
    const isWhole = fact.labels.some((label) => label.every((cue) => cues.includes(cue)));
    const count = cues.filter((cue) => fact.labelCues.has(cue)).length;
    return count && (nouns.length || !isSize || isWhole) ? count + (isWhole ? 0.5 : 0) + (fact.order ? 0.25 : 0) : 0;
  });
  const best = facts.filter((_, index) => scores[index] && scores[index] === Math.max(...scores));
  return new Set(best.map(({ given }) => given.label)).size === 1 ? best[0] : undefined;
}

/** In "it is $60 more", only the unit of the gap says what is compared. */
function factOfGap({ words }: Reading, { word, nouns, gap }: Ranking, { facts }: Subject): Fact | undefined {
  if (!isFigure(gap) || nouns.length || word.cues[0]![0] === '#') return;
  const verb = beside(words, gap, -1, (other) => isSlight(other) || is('bound')(other));
  const attribute = attributeOf(gap.quantity);
  return is('verb:is')(verb) ? facts.find(({ labels }) => labels.some((label) => `${label}` === attribute)) : undefined;
}

/** The same fact of each rival, if all are known and can be ranked against it. */
export function counterparts(fact: Fact, rivals: readonly Subject[]): Fact[] | undefined {
  const others = rivals.map(({ facts }) => facts.find(({ labels }) => `${labels[0]}` === `${fact.labels[0]}`));
  return fact.order && others.every((other) => other?.order?.basis === fact.order!.basis)
    ? (others as Fact[])
    : undefined;
}

export function directionOf({ word }: Pick<Ranking, 'word'>, { given, labelCues }: Fact): string | undefined {
  if (word.sense !== 'best') return { more: 'higher', less: 'lower', same: 'same' }[word.sense!];
  return given.better ?? [...labelCues].map((cue) => BETTER[cue]).find(Boolean);
}

/** Whether the figure in "330 g lighter" or "20% cheaper" is the gap. */
function judgeGap({ words }: Reading, { gap }: Ranking, fact: Fact, other: Fact): Truth {
  const [mine, theirs] = [fact.sole?.quantity, other.sole?.quantity];
  if (!isFigure(gap) || !mine || !theirs) return;
  const lead = Math.abs(amount(mine) - amount(theirs));
  const bound = boundOf(words, gap);
  if (sameDimension(gap.quantity, mine))
    return compare(gap.quantity, { ...mine, value: +(lead / mine.size).toFixed(9) }, bound);
  const share = { ...gap.quantity, value: (lead / amount(theirs)) * 100, last: undefined };
  // A share is nearly always rounded.
  return gap.quantity.word === 'percent'
    ? compare(gap.quantity, bound ? share : { ...share, value: Math.round(share.value) }, bound)
    : undefined;
}

function rivalsOf(reading: Reading, ranking: Ranking, own: readonly number[]): { group: number[]; isSure: boolean } {
  const { words, evidence, earlier } = reading;
  const everyone = [...evidence.subjects.keys()].filter((index) => isCompared(evidence.subjects[index]!));
  const others = (group: readonly number[]): number[] => group.filter((index) => !own.includes(index));
  if (ranking.rival) return { group: others(reading.about(ranking.rival).subjects), isSure: true };
  if (ranking.than) return { group: [], isSure: false };
  if (ranking.word.sense === 'same' && own.length > 1) return { group: [...own], isSure: true };
  // "Of A and B", "compared with B"
  const scope = words.findLast(
    (word) =>
      (word.subjects?.length ?? 0) > 1 &&
      own.every((index) => word.subjects!.includes(index)) &&
      word.subjects!.length > own.length,
  );
  const named = scope?.subjects ?? reading.about(ranking.word).rivals;
  if (named && (scope || ranking.word.role === 'comparative')) return { group: others(named), isSure: true };
  const isPairwise = ranking.word.role === 'comparative' && everyone.length > 2;
  const before = others([...words.flatMap(({ subjects = [] }) => subjects), ...earlier]).slice(0, 1);
  return { group: isPairwise && before.length ? before : others(everyone), isSure: !isPairwise };
}

function isCheckable(reading: Reading, { word, nouns }: Ranking): boolean {
  const { words } = reading;
  const condition = conditionOf(words);
  // "If you want the lightest, take the Featherlight" ranks it all the same.
  const isAdvice = condition.includes(word) && isMatterOfTaste(condition) && !isInDoubt(words, word);
  const phrase = phraseOf(words, word);
  const isElsewhere =
    word.role === 'superlative' &&
    (clauseOf(words, word).some((other) => is('elsewhere')(other) || /^second$/i.test(other.raw)) ||
      phrase.some(
        (other) => is('stock', 'delivery')(other) || (other.index > word.index && !!abilityBefore(words, other)),
      ));
  const parts = reading.about(word).parts.filter((part) => !nouns.includes(part));
  return (
    (isAdvice || isAsserted(words, word)) &&
    !isElsewhere &&
    !parts.length &&
    !isOfFuture(words, word) &&
    !phrase.some(is('tense:past', 'terms', 'per'))
  );
}

/** The subjects that a superlative holds of, for "the cheapest one costs $59". */
export function winnersOf(reading: Reading, ranking: Ranking): number[] {
  return [...reading.evidence.subjects.keys()].filter((index) => judgeFor(reading, ranking, [index]).truth);
}

function judgeFor(reading: Reading, ranking: Ranking, own: readonly number[], ofGap = false): Finding {
  const { words, evidence } = reading;
  const { group, isSure } = rivalsOf(reading, ranking, own);
  const negated = isNegated(words, ranking.word);
  const finding = forEach(own, evidence, (subject) => {
    const fact = factOf(ranking, subject) ?? factOfGap(reading, ranking, subject);
    const rivals = group.map((index) => evidence.subjects[index]!).filter((rival) => rival !== subject);
    const others = fact && rivals.length ? counterparts(fact, rivals) : undefined;
    const direction = fact && directionOf(ranking, fact);
    if (!others || !direction) return {};
    const kind = ranking.word.role === 'superlative' ? direction.replace(/er$/, 'est') : direction;
    const truth = holds(
      kind as 'lowest',
      fact.order!.rank,
      others.map(({ order }) => order!.rank),
    );
    if (ofGap)
      return truth && !negated && others.length === 1
        ? { fact, truth: judgeGap(reading, ranking, fact, others[0]!) }
        : {};
    return {
      fact,
      truth: negated && others.length > 1 && ranking.word.role === 'comparative' ? undefined : negate(truth, negated),
    };
  });
  return isSure ? finding : atMostSupport(finding);
}

/** Judges a ranking by the rule for claims: every value is known, and all are on one basis. Its gap is a span of its own. */
export function judgeRanking(reading: Reading, ranking: Ranking): Judged[] {
  const { word, first, last, gap } = ranking;
  const own = isCheckable(reading, ranking) ? reading.about(word).lead : [];
  const spans: Judged[] = [{ kind: 'ranking', first, last, ...judgeFor(reading, ranking, own) }];
  if (gap) spans.push({ kind: 'figure', first: gap, last: gap, ...judgeFor(reading, ranking, own, true) });
  return spans;
}
