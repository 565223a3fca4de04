import type { DeliveryOutcome, DeliveryReason } from './types.js';

type Dates = Omit<DeliveryOutcome, 'verdict'>;

/** The first day of an estimate, conditional or not. */
export const firstDay = (outcome: Dates): string | undefined => outcome.earliestDate ?? outcome.conditionalDate;

export const lastDay = (outcome: Dates): string | undefined =>
  outcome.latestDate ?? outcome.conditionalLatestDate ?? firstDay(outcome);

/** The item whose key sorts first. Of equals, the first. */
export const leastBy = <T>(items: readonly T[], keyOf: (item: T) => string): T | undefined =>
  items.reduce((least, item) => (keyOf(item) < keyOf(least!) ? item : least), items[0]);

/** These void one option and say nothing of the goods, so any other option's reason tells more. */
const VOIDING: readonly (DeliveryReason | undefined)[] = ['withheld', 'cutoff-passed', 'invalid-result'];

/** Sorts options from the best: on time, then earliest, then those with no date. */
export function merit(outcome: DeliveryOutcome): string {
  if (!firstDay(outcome)) return `2 ${VOIDING.indexOf(outcome.reason) + 1}`;
  return `${outcome.verdict === 'on-time' ? 0 : 1} ${firstDay(outcome)} ${lastDay(outcome)}`;
}
