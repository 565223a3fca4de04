import type { Line } from './line.js';
import type { Delivery, DeliveryFindings, DeliveryOption, DeliveryOutcome, DeliveryReason } from './types.js';
import { firstDay, lastDay } from './calendar.js';

/**
 * Of options with no date, those with these reasons come last. The first three void one option and say nothing of the
 * goods. The last is a cart's, where one line is late by this option and another's date is not known.
 */
const LAST: readonly (DeliveryReason | undefined)[] = ['withheld', 'cutoff-passed', 'invalid-result', 'later-date'];

/** Sorts options from the best: on time, then earliest, then those with no date. */
function merit(outcome: DeliveryOutcome): string {
  if (!firstDay(outcome)) return `2 ${LAST.indexOf(outcome.reason) + 1}`;
  return `${outcome.verdict === 'on-time' ? 0 : 1} ${firstDay(outcome)} ${lastDay(outcome)}`;
}

/** Of equals, the cheaper is better. An unknown price may be any, so only a free option is surely no dearer. */
function isBetter(one: DeliveryOption, other: DeliveryOption): boolean {
  if (merit(one) !== merit(other)) return merit(one) < merit(other);
  return !!one.price && one.price.amount < (other.price?.currency === one.price.currency ? other.price.amount : 1);
}

/** The best option that is not a pickup. Where none is better, the first. */
export const bestShipping = (options: readonly DeliveryOption[]): DeliveryOption | undefined =>
  options
    .filter(({ kind }) => kind !== 'pickup')
    .reduce<DeliveryOption | undefined>((best, one) => (!best || isBetter(one, best) ? one : best), undefined);

/** One product, judged by each way of getting it. With no `method`, that is its own date or its best shipping. */
export interface Offers {
  /** By id. It is empty for a result with a date of its own, and absent without a current one. */
  readonly options?: ReadonlyMap<string, DeliveryOption>;
  outcomeBy(method?: string): DeliveryOutcome;
  findingsBy(method?: string): DeliveryFindings;
}

export function offersOf({ isSettled, quote, outcome, findings }: Line): Offers {
  const { delivery: whole, options: quoted = [] } = quote ?? {};
  const terms = new Map<unknown, Delivery | undefined>(quoted.map(({ method, delivery }) => [method.id, delivery]));
  const judged = quoted.map(({ method, delivery }) => ({ ...method, ...outcome(delivery) }));
  const options = judged.filter(({ id }) => id);
  const best = bestShipping(judged)?.id;

  /** The result as if the option that counts were its only one, and whether `method` is not among them. */
  function wayOf(method?: string): [terms?: Delivery, lacksMethod?: boolean] {
    if (terms.has(method ?? best)) return [terms.get(method ?? best)];
    const isPickupOnly = quoted.length && !method;
    return [isPickupOnly ? { covered: false, timeZone: whole!.timeZone } : whole, !!method];
  }

  return {
    options: whole?.covered ? new Map(options.map((option) => [option.id, option])) : undefined,
    outcomeBy: (method) => outcome(...wayOf(method)),
    findingsBy(method) {
      // Until there are verdicts, no option is the best.
      const optionId = options.find(({ id }) => id === (method ?? (isSettled && best)))?.id;
      return { ...findings(...wayOf(method)), options: options.length ? options : undefined, optionId };
    },
  };
}
