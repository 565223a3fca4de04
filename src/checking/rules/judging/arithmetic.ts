import type { Fact, Thing } from '../evidence/things.js';
import { tokensIn } from '../reading/outline.js';
import { type Figure, has, is, isUnspaced, type Token } from '../reading/token.js';
import { amountOf, type Lookup } from './lookup.js';
import {
  columnsOf,
  countsFor,
  gapsToKin,
  laidOut,
  operandOf,
  operandsFor,
  ratesFor,
  sumOf,
  valueOf,
  type Way,
} from './operands.js';
import { peersOf } from './peers.js';
import { clauseAt, type Operand } from './scene.js';

/** A result counts only where a figure that was made up would be reached less often than this. */
const MAX_CHANCE = 0.02;
const MAX_TRIES = 30_000;
/** Beside one of these, an amount may be worked out although the thing that is named has a price of its own. */
const WORKED_OUT = [
  '#total',
  '#difference',
  '#balance',
  '#is refunded',
  '#discount',
  '#is paid',
  '#deposit',
  '#tax',
  'charg',
];

/** The arithmetic that the words around a figure describe. */
interface Wording {
  readonly isTotal: boolean;
  readonly isDifference: boolean;
  /** A balance or a refund may be either. */
  readonly isEither: boolean;
  /** It is given as the named thing's own figure, which is not worked out. */
  readonly isOwn: boolean;
}

function wordingOf(lookup: Lookup, figure: Figure): Wording {
  const { scene, at, company, scope } = lookup;
  const { tokens, sentence } = scene;
  const [before, next] = [tokens[at - 1], tokens[at + 1]];
  const clause = [...clauseAt(tokens, at), ...tokensIn(sentence.block.header)];
  const hints = (...cues: string[]): boolean =>
    cues.some((cue) => company.get(cue)! >= (figure.dimension === 'money' ? 0.25 : 1));
  const isResult = /^[=→]$/.test(before?.text ?? '');
  // "That brings it to $874".
  const isOutcome = before?.written === 'to' && figure.dimension === 'money' && !tokens[at - 2]?.figure;
  const isCompared =
    before?.text === '+' || figure.value < 0 || is(next, 'under', 'over') || has(clause, 'more', 'less', 'comparative');
  const isOfSeveral =
    has(clause, 'all') ||
    (tokens.some((token, index) => index < at && is(token, 'and') && tokens[index + 1]?.type === 'name') &&
      !scene.shown.some((operand) => operand.sentence === sentence));
  const isTotal = hints('#total') || isOfSeveral;
  const isCalledWorkedOut =
    lookup.says(...WORKED_OUT) ||
    (!lookup.says('#price') && WORKED_OUT.slice(0, 4).some((cue) => company.get(cue)! > 0.25));
  const hasOwn =
    scope.naming?.reach === 'own' &&
    scope.facts.some((fact) => fact.figure?.dimension === figure.dimension && fact.thing.name);
  return {
    isTotal,
    isDifference:
      isCompared ||
      hints('#difference', '#discount') ||
      has(clause, 'than') ||
      (isUnspaced(before) && is(before, 'low', 'high')),
    isEither:
      isResult ||
      isOutcome ||
      hints('#balance', '#is refunded', '#is paid', 'charg', '#is returned') ||
      (isTotal && has(tokens, 'versus', 'if', 'may', '#is removed', '#is changed', '#discount')),
    isOwn: hasOwn && !(isCalledWorkedOut || isResult || isCompared || isOfSeveral || company.has('#both')),
  };
}

/** The last percentages that the reply has given, and those of the evidence that the words point to. */
function percentsFor(lookup: Lookup): number[] {
  const { scene, company } = lookup;
  const isRated = ['#tax', '#deposit', '#discount', '#fee'].some((cue) => company.get(cue)! >= 0.25);
  const rates = isRated ? (scene.world.byDimension.get('%') ?? []).filter((fact) => lookup.fit(fact) > 0) : [];
  const named =
    lookup.scope.naming?.reach === 'own' ? lookup.scope.facts.filter(({ words }) => words.has('#discount')) : [];
  return [...scene.shown, ...scene.tokens, ...rates, ...named]
    .flatMap(({ figure }) => (figure?.dimension === '%' ? figure.value : []))
    .slice(-3);
}

/** "330 g lighter than the Ridge" is the gap in one field of two products. Gives nothing where two are not named. */
function gapsOfNamed(lookup: Lookup, figure: Figure): Way[] | undefined {
  const { scene, at, scope } = lookup;
  const { tokens, world } = scene;
  const isShare = figure.dimension === '%';
  const thingsOf = (name: Token): Thing[] => [...world.names.thingsOf(name)];
  const than = tokens.findLastIndex(
    (token) => token.clause === tokens[at]!.clause && (is(token, 'than') || token.written.endsWith(' than')),
  );
  const rival = than < 0 ? undefined : tokens.slice(than).find(({ names }) => names);
  const [own = [], named] = rival
    ? [scope.things, thingsOf(rival)]
    : tokens.filter(({ type }) => type === 'name').map(thingsOf);
  // Of two products, the other need not be named.
  const rest =
    own[0]?.isProduct && !scene.shown.length ? peersOf(own[0], world).filter((peer) => !own.includes(peer)) : [];
  const isMeasured = (fact: Fact): boolean =>
    isShare ? lookup.fit(fact) > 0 : fact.figure!.dimension === figure.dimension && lookup.measures(figure, fact);
  const [first, second] = [own, named ?? (rest.length === 1 ? rest : [])].map((things) =>
    things
      .flatMap((thing) => (thing.isProduct ? world.factsOf(thing) : []))
      .filter((fact) => fact.figure && !fact.isProse && isMeasured(fact)),
  );
  if (!first!.length || !second!.length) return;
  const gap = (a: Fact, b: Fact): Way => [
    (amountOf(a.figure!) - amountOf(b.figure!)) * (isShare ? 100 / amountOf(b.figure!) : 1),
    [a, b].map(operandOf),
  ];
  return first!.flatMap((a) => second!.filter(({ field }) => field === a.field).map((b) => gap(a, b)));
}

/** Each operand as a percentage of each other, and by how many percent they differ. */
const sharesOf = (operands: readonly Operand[]): Way[] =>
  operands.flatMap((a) =>
    operands
      .filter((b) => b !== a)
      .flatMap((b) => [0, 100].map((less): Way => [(100 * valueOf(a)) / valueOf(b) - less, [a, b]])),
  );

/** How far a result may be from a figure: half a cent, or what "about" and a percentage are rounded to. */
function slackOf({ bound }: Lookup, figure: Figure): number {
  const { dimension, value, step, size } = figure;
  if (bound !== 'about' && dimension !== '%') return 0.0051 * size;
  const rounding =
    step < 1 ? 0 : Math.min(Math.abs(amountOf(figure)) / 20, 10 ** /0*$/.exec(`${value}`)![0].length / 2);
  return Math.max(step * size, rounding) * (bound ? 1 : 0.5);
}

/** An odd number of cents is seldom hit by chance. */
function hasOddCents(figure: Figure): boolean {
  const cents = Math.round(Math.abs(amountOf(figure)) * 100) % 100;
  return cents % 50 > 0 && cents < 95;
}

/** Tries each sum of `count` operands, each added or, with `signs`, taken away, until `visit` gives true. */
function someSum(
  operands: readonly Operand[],
  count: number,
  signs: readonly number[],
  visit: (value: number, terms: Operand[], hasMinus: boolean) => boolean,
): boolean {
  const terms: Operand[] = [];
  const add = (end: number, value: number, hasMinus: boolean): boolean => {
    if (terms.length === count) return visit(value, terms, hasMinus);
    for (let at = count - terms.length - 1; at < end; at++) {
      terms.push(operands[at]!);
      if (
        (terms.length > 1 ? signs : [1]).some((sign) =>
          add(at, value + sign * valueOf(operands[at]!), hasMinus || sign < 0),
        )
      )
        return true;
      terms.pop();
    }
    return false;
  };
  return add(operands.length, 0, false);
}

/**
 * Looks for any sum of the operands. Among many figures almost any round number is some sum. So the search goes from
 * few terms to many, and ends when so many results have come near the figure that to hit it would prove nothing.
 */
function search(
  lookup: Lookup,
  figure: Figure,
  wording: Wording,
  shown: Operand[],
  all: Operand[],
): Operand[] | undefined {
  const { isTotal, isDifference, isEither } = wording;
  const [target, slack] = [Math.abs(amountOf(figure)), slackOf(lookup, figure)];
  const grain = Math.max(2 * slack, hasOddCents(figure) ? 0.01 : figure.size * Math.min(1, figure.step * 100));
  const mayTakeAway = isDifference || isEither;
  // The total of a list has all its lines.
  const [listed = []] = columnsOf(shown);
  const isList =
    !mayTakeAway && listed.length > 2 && listed.every((term, index) => term.sentence !== listed[index + 1]?.sentence);
  const isPartOfList = (terms: Operand[]): boolean =>
    isList && terms.length < listed.length && terms.every((term) => listed.includes(term));

  let [room, tries] = [Math.max((MAX_CHANCE * target) / grain, 3), 0];
  let found: Operand[] | undefined;
  const visit = (value: number, terms: Operand[], hasMinus: boolean): boolean => {
    if (hasMinus || isTotal || isEither || terms.every(({ isDerived }) => isDerived)) {
      const distance = Math.abs(Math.abs(value) - target);
      const isObvious = terms.length === 2 && shown.length < 6 && terms.every((term) => shown.includes(term));
      if (distance <= slack && !isPartOfList(terms)) found = terms;
      if (distance < target / 2 && !isObvious) room--;
    }
    return !!found || room < 0 || ++tries > MAX_TRIES || !lookup.scene.spend(5);
  };
  [2, 3, 4, 5, 6, 7].some((count) => someSum(all, count, mayTakeAway ? [1, -1] : [1], visit));
  return found;
}

/** Whole lists added up, and the nearest figures or sums times a count or a percentage. */
function plainWays(lookup: Lookup, figure: Figure, wording: Wording, near: Operand[], lists: Operand[][]): Way[] {
  const { scene, at } = lookup;
  const { tokens } = scene;
  const isSum = wording.isTotal || wording.isEither;
  const sums = lists.filter(({ length }) => length > 1).map(sumOf);
  const bases = [...near.map((operand): Way => [valueOf(operand), [operand]]), ...(isSum ? sums.slice(0, 4) : [])];
  const counts = countsFor(scene).filter(
    (count) => count !== figure.value && (isSum || tokens.some((token) => token.figure?.value === count)),
  );
  const isEach = has(tokens, 'per') || /^[x×]$/.test(tokens[at - 1]?.text ?? '');
  const factors = [
    ...counts.flatMap((count) => (isEach ? [count, 1 / count] : count)),
    ...percentsFor(lookup).flatMap((percent) => [percent / 100, 1 - percent / 100, 1 + percent / 100]),
  ];
  return [
    ...sums.filter(([, terms]) => (isSum && !wording.isOwn) || terms.every(({ isDerived }) => isDerived)),
    ...factors.flatMap((factor) => bases.map(([value, terms]): Way => [value * factor, terms])),
  ];
}

/**
 * The operands from which a figure follows by the arithmetic that its words describe. `isAnothers` says that some
 * thing has it as its own, so that a search would only find that thing again.
 */
export function derive(lookup: Lookup, figure: Figure, isAnothers: boolean): readonly Operand[] | undefined {
  const { scene, at, bound, company } = lookup;
  const { tokens } = scene;
  const wording = wordingOf(lookup, figure);
  const { isTotal, isDifference, isEither, isOwn } = wording;
  const isStock =
    !figure.dimension && lookup.says('#stock') && lookup.scope.facts.some(({ words }) => words.has('#stock'));
  if (isStock || ((bound === 'under' || bound === 'over') && !isTotal)) return;

  const [target, slack] = [Math.abs(amountOf(figure)), slackOf(lookup, figure)];
  const reach = (ways: Way[]): Way[1] | undefined =>
    ways.find(([value]) => Math.abs(Math.abs(value) - target) <= slack)?.[1];
  const isAmount = figure.dimension === 'money' || (!figure.dimension && figure.step < 1);
  const mayBeLaidOut = isAmount && !isAnothers && (!isOwn || /[(（]/.test(tokens[at + 1]?.text ?? ''));
  const laid = mayBeLaidOut && reach(laidOut(lookup).filter(([value]) => value > 0));
  if (laid) return laid;

  const hasFactor = tokens.some(
    ({ figure: other, names }, index) => index !== at && other && other.dimension !== 'money' && !names,
  );
  const isDescribed = isAmount
    ? isTotal || isEither || hasFactor || percentsFor(lookup).length > 0
    : company.get('#total')! >= 1 || company.get('#balance')! >= 1 || tokens[at - 1]?.text === '=';
  if (!(isDifference || isDescribed) || !scene.spend(20 * scene.world.facts.length)) return;

  const gaps = isDifference && !isTotal && gapsOfNamed(lookup, figure);
  if (gaps) return reach(gaps);
  const isShare = figure.dimension === '%';
  const { shown, near, all, lists } = operandsFor(
    lookup,
    isShare ? (scene.shown.at(-1)?.figure ?? { ...figure, dimension: 'money' }) : figure,
  );

  if (isShare) return reach(sharesOf(near));
  const ways = plainWays(lookup, figure, wording, near, [...columnsOf(shown), ...lists]);
  if (figure.dimension === 'money')
    ways.push(...ratesFor(scene), ...(isDifference && hasOddCents(figure) ? gapsToKin(scene) : []));
  const maySearch = !isAnothers && !isOwn && (isDifference || isTotal || isEither);
  return reach(ways) ?? (maySearch ? search(lookup, figure, wording, shown, all) : undefined);
}
