import { type Fact, lineOf } from '../evidence/things.js';
import { CLOSE, isSecondOfPair } from '../reading/company.js';
import {
  type Figure,
  has,
  is,
  isCapitalised,
  isPlainWord,
  isUnspaced,
  plainFigure,
  type Token,
} from '../reading/token.js';
import { judgeAgainst } from './against.js';
import { derive } from './arithmetic.js';
import { judgeCode, judgeStrangeCode } from './codes.js';
import { isCount, isInterval } from './counts.js';
import { isIdiom } from './idioms.js';
import { isSameFigure, Lookup, type Miss } from './lookup.js';
import { isQuoted, saidBefore } from './said.js';
import { clauseAt, type Finding, type Scene, stepFrom, type Verdict } from './scene.js';
import { subjectsAt } from './scope.js';
import { supportOf } from './support.js';

const UNSUPPORTED: Verdict = { verdict: 'unsupported' };

/** Whether a figure is a difference, as in "$70 more", "lighter by 330 g" and "贵70元". */
function isGap({ scene: { tokens }, at }: Lookup, { dimension }: Figure): boolean {
  const followsDegree = isUnspaced(tokens[at - 1]) && is(tokens[stepFrom(tokens, at, -1)], 'low', 'high');
  return (
    is(tokens[stepFrom(tokens, at, 1)], 'comparative', 'more', 'less') ||
    (followsDegree && (has(tokens, 'than') || dimension === 'money' || is(tokens[at - 1], 'doneAfter'))) ||
    (tokens[at - 1]?.written === 'by' && has(tokens, 'comparative', 'superlative', 'wins'))
  );
}

/** Judges a number by the first that holds: a fact has it, it is worked out, it was said before, or it counts something. */
function judgeNumber(lookup: Lookup, figure: Figure): Verdict {
  const { scene, scope } = lookup;
  const isDifference = isGap(lookup, figure);
  if (isDifference) lookup.company.set('#difference', 4);
  const fact = supportOf(lookup, figure);
  if (fact && (!isDifference || !fact.thing.name || fact.words.has('#difference')))
    return { verdict: 'supported', fact };

  const isTaken = (other: Fact): boolean => !!other.thing.name && isSameFigure(figure, other.figure!);
  const isAnothers = figure.step < 1 && !isDifference && !!scene.world.byDimension.get(figure.dimension)?.some(isTaken);
  const terms = figure.day || figure.dimension === 'clock' ? undefined : derive(lookup, figure, isAnothers);
  if (terms) return { verdict: 'supported', terms: terms.flatMap(({ facts }) => facts) };

  const facts = lookup
    .about((own) => own.figure?.dimension === figure.dimension && !own.isArgument && lookup.measures(figure, own))
    .filter(
      (own) => (scope.things.length ? scope.mentions(own.thing) : own.thing.isProduct) || lookup.fit(own) >= CLOSE,
    );
  const isNamed = ({ thing }: Fact): boolean => [...lineOf(thing)].some((own) => scope.things.includes(own));
  const miss: Miss = { lookup, figure, facts, isOfNamed: scope.naming?.reach !== 'before' && facts.some(isNamed) };

  const earlier = saidBefore(miss);
  if (earlier) return { verdict: 'supported', terms: earlier.facts };
  if (isQuoted(miss)) return { verdict: 'quoted' };
  const hasField = facts.some((own) => !own.isProse && !own.stock && lookup.fit(own) >= CLOSE);
  if (!hasField && (isInterval(lookup, figure) || (figure.step === 1 && isCount(lookup, figure))))
    return { verdict: 'supported', terms: [] };
  return (!isDifference && judgeAgainst(miss)) || UNSUPPORTED;
}

/** "Free" states an amount where it is said of shipping or of a thing, and not in "feel free" or "free of PFAS". */
function freeFigure(scene: Scene, at: number): Figure | undefined {
  const { tokens, world } = scene;
  const clause = clauseAt(tokens, at);
  const [before, next] = [tokens[stepFrom(tokens, at, -1)], tokens[at + 1]];
  const hasCondition =
    clause.some(({ figure, start }) => figure?.dimension === 'money' && start > tokens[at]!.start) ||
    has(tokens, 'atLeast', 'over');
  const isShipping = has(clause, '#shipping') && !hasCondition;
  const isOfThing =
    (is(before, 'be') || before?.written === 'for' || tokens[at]!.written === 'costs nothing') &&
    (clause.some(({ type }) => type === 'name') ||
      (has(tokens, 'it') && tokens.length < 5 && new Lookup(scene, at).scope.things.length > 0) ||
      (tokens.length < 6 && isCapitalised(tokens[1]))) &&
    (!next?.cues.length || !isPlainWord(next)) &&
    !is(next, 'of');
  const hasKey =
    !isShipping && world.vocabulary.has('free') && !world.sources.some(({ things }) => things[0]?.isProduct);
  return (isShipping || (isOfThing && !hasKey)) &&
    !has(clause.slice(0, clause.indexOf(tokens[at]!)), 'not', 'if', 'may') &&
    !/[?？]/.test(tokens.at(-1)!.text)
    ? plainFigure(0, { dimension: 'money' })
    : undefined;
}

/** "Half price" needs a former price that is twice the price. */
function judgeHalf(lookup: Lookup): Verdict {
  const prices = lookup.scope.facts.filter(({ figure, words }) => figure?.dimension === 'money' && words.has('#price'));
  const [price, former] = [false, true].map((isFormer) =>
    prices.find(({ words }) => words.has('#former') === isFormer),
  );
  return price && former && Math.abs(price.figure!.value / former.figure!.value - 0.5) < 0.02
    ? { verdict: 'supported', fact: price }
    : UNSUPPORTED;
}

/** The names that a figure is said of, where the sentence pairs names with figures. Otherwise its scope decides. */
function ownersOf(scene: Scene, at: number, { dimension }: Figure): (Token | undefined)[] {
  const { tokens } = scene;
  // "The Metro is lighter than the Ridge (780 g vs 1110 g)".
  const named = tokens.filter(({ type }) => type === 'name');
  const place = [[at + 2, at + 3], [at]].findIndex((seconds) =>
    seconds.some((second) => isSecondOfPair(tokens, second)),
  );
  if (place >= 0 && named.length === 2 && named[1]!.start < tokens[at]!.start && has(tokens, 'than'))
    return [named[place]];
  // "The Metro and the Ridge cost $59 and $129". With one figure, it is said of each or of both together.
  const subjects = subjectsAt(scene, at);
  const last = tokens.indexOf(subjects.at(-1)!);
  if (subjects.length < 2 || /[(（]/.test(tokens[last + 1]!.text)) return [undefined];
  const row = tokens.slice(last + 1).filter(({ figure, names }) => figure?.dimension === dimension && !names);
  return row.length === subjects.length ? [subjects[row.indexOf(tokens[at]!)]] : subjects;
}

/** Judges the token at a place, if it states a figure. */
export function judgeFigure(scene: Scene, at: number): Finding | undefined {
  const { tokens } = scene;
  const token = tokens[at]!;
  const found = (verdict: Verdict): Finding => ({ from: at, to: at, kind: 'figure', ...verdict });
  if (is(token, 'half')) return found(judgeHalf(new Lookup(scene, at)));
  const figure = token.figure ?? (is(token, 'free') ? freeFigure(scene, at) : undefined);
  if (!figure) return;
  const code = figure.code && judgeCode(scene, at, figure);
  if (code) return found(code);
  if (token.names) return;
  if (figure.dimension === 'id' || (figure.code?.length ?? 0) > 6) {
    const verdict = judgeStrangeCode(scene, at, figure);
    return verdict && found(verdict);
  }

  const names = ownersOf(scene, at, figure);
  const lookups = names.map((name) => new Lookup(scene, at, name));
  if (token.figure && isIdiom(lookups[0]!, figure)) return;
  if (names.length > 1)
    for (const { company } of lookups) company.set('#both', 1).set('#total', company.get('#total') ?? 0.4);
  const verdicts = lookups.map((lookup) => judgeNumber(lookup, figure));
  const refused = verdicts.find(({ verdict }) => verdict === 'unsupported' || verdict === 'contradicted');
  const verdict = refused && names.length > 1 ? UNSUPPORTED : (refused ?? verdicts[0]!);
  if (!refused) {
    const words = new Set([...lookups[0]!.company].flatMap(([cue, weight]) => (weight >= CLOSE ? cue : [])));
    scene.shown.push({
      figure,
      words,
      facts: verdict.terms ?? (verdict.fact ? [verdict.fact] : []),
      sentence: scene.sentence,
      isDerived: !!verdict.terms,
    });
  }
  return found(verdict);
}
