import type { DeliveryOption, DeliveryOutcome, DeliveryReason } from './types.js';

type Dates = Omit<DeliveryOutcome, 'verdict'>;

/** The first day of an estimate, conditional or not. */
export const firstDay = (outcome: Dates): string | undefined => outcome.earliestDate ?? outcome.conditionalDate;

export const lastDay = (outcome: Dates): string | undefined =>
  outcome.latestDate ?? outcome.conditionalLatestDate ?? firstDay(outcome);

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

/** The best option that is not a pickup. Of equals, the first. */
export const bestShipping = (options: readonly DeliveryOption[]): DeliveryOption | undefined =>
  options
    .filter(({ kind }) => kind !== 'pickup')
    .reduce<DeliveryOption | undefined>((best, one) => (!best || merit(one) < merit(best) ? one : best), undefined);
