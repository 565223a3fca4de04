/**
 * Looks for a calculation that gives a figure. Among twenty figures almost any number is some sum, so a way to it counts
 * only if hardly any likelier way leads to a figure beside it.
 */
import { valueOf, type Way } from './operands.js';
import type { Operand, Scene } from './scene.js';

/** A way weighs the product of the places that its terms have in their lists. Heavier ones are not tried. */
const MAX_WEIGHT = 1500;
const MAX_TERMS = 24;
/** Up to this weight, the sum or difference of two obvious figures does not count against another way. */
const OBVIOUS_WEIGHT = 30;
/** Of the hundred figures around one, at most one may be reached more easily. So about 2% of wrong figures pass. */
const REACH = 50;
/** A wrong figure often has the cents or the last digit of the right one, so those that share them count apart. */
const GRAINS = [0.01, 1, 10];

/** What a way may be made of. Each list has the likeliest first. */
export interface Means {
  readonly amounts: readonly Way[];
  /** A hole makes those after it less likely. */
  readonly factors: readonly (number | undefined)[];
  /** The figures that a reader has just seen. */
  readonly obvious: readonly Operand[];
  /** Whether the words let amounts be added up, and taken away. With neither, a way has one amount. */
  readonly adds: boolean;
  readonly subtracts: boolean;
  fits(terms: readonly Operand[], hasFactor: boolean): boolean;
}

/** The terms of the likeliest way to a value, give or take `slack`. `unit` is what the text counts it in. */
export function search(scene: Scene, target: number, slack: number, unit: number, means: Means): Operand[] | undefined {
  const isFirst = ([value]: Way, at: number): boolean =>
    !!value && means.amounts.findIndex(([other]) => Math.abs(other) === Math.abs(value)) === at;
  const amounts = means.amounts.filter(isFirst).slice(0, MAX_TERMS);
  const factors = means.factors.filter((own, at) => !own || means.factors.indexOf(own) === at).slice(0, MAX_TERMS);
  /** The least weight at which each value near the target is reached, by its distance in cents. */
  const reached = new Map<number, number>();
  const signs = means.subtracts ? [1, -1] : means.adds ? [1] : [];
  let heaviest = MAX_WEIGHT;
  const path: Way[] = [];
  let [limit, found]: [number, Operand[]?] = [MAX_WEIGHT];

  function note(value: number, weight: number, hasFactor: boolean): void {
    const gap = Math.abs(value) - target;
    if (Math.abs(gap) <= slack) {
      const terms = path.flatMap(([, own]) => own);
      // A figure follows neither from itself nor from one that is added and taken away again.
      const isSound = new Set(terms).size === terms.length && terms.every((term) => valueOf(term) !== target);
      if (isSound && means.fits(terms, hasFactor)) [limit, found] = [weight, terms];
    } else if (Math.abs(gap) < target / 2) {
      const isPair = !hasFactor && !path[2] && weight <= OBVIOUS_WEIGHT;
      const cents = Math.round((100 * gap) / unit);
      if (!isPair || path.some(([, [term]]) => !means.obvious.includes(term!)))
        reached.set(cents, Math.min(weight, reached.get(cents) ?? weight));
      // The figure has the cents of an obvious way, so it is a slip unless it is just as obvious.
      else if (target % 1 && cents % 100 === 0) heaviest = OBVIOUS_WEIGHT;
    }
  }

  function extend(value: number, weight: number, next: number, hasMinus: boolean, factorCount: number): void {
    scene.spend(2);
    if (weight < limit && (factorCount || hasMinus || (path[1] && means.adds))) note(value, weight, factorCount > 0);
    for (let at = next; at < amounts.length && weight * (at + 2) < limit; at++) {
      if (path.includes(amounts[at]!)) continue;
      for (const sign of path.push(amounts[at]!) > 1 ? signs : [1])
        extend(value + sign * amounts[at]![0], weight * (at + 2), at + 1, hasMinus || sign < 0, factorCount);
      path.pop();
    }
    // A second factor is rare.
    const toll = weight * 8 ** factorCount;
    for (let at = 0; path[0] && at < factors.length && toll * (at + 2) < limit; at++)
      if (factors[at]) extend(value * factors[at]!, toll * (at + 2), 0, hasMinus, factorCount + 1);
  }

  extend(0, 1, 0, false, 0);
  const rivals = [...reached].flatMap(([cents, weight]) => (weight < limit ? cents / 100 : []));
  const isCrowded = (grain: number): boolean =>
    rivals.filter(
      (gap) => (grain < 1 || gap % grain === 0) && Math.abs(gap) <= REACH * Math.max(grain, (2 * slack) / unit),
    ).length > 1;
  return limit > heaviest || GRAINS.some(isCrowded) ? undefined : found;
}
