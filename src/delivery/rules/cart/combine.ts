import { firstDay, lastDay } from '../ranking.js';
import type { DeliveryOutcome } from '../types.js';

const WORST_FIRST = ['unavailable', 'unknown', 'on-time'] as const;

/** Days and instants sort as text. */
const sorted = (times: readonly (string | null | undefined)[]): string[] => times.filter((time) => time != null).sort();

/** Of the lines with the cart's verdict: the first that has no date at all, or else the one that comes last. */
function decidingLine(outcomes: readonly DeliveryOutcome[]): DeliveryOutcome {
  const verdict = WORST_FIRST.find((one) => outcomes.some((outcome) => outcome.verdict === one));
  const worst = outcomes.filter((outcome) => outcome.verdict === verdict);
  const latest = sorted(worst.map(lastDay)).at(-1);
  return (
    worst.find((outcome) => !firstDay(outcome)) ??
    worst.find((outcome) => outcome.conditionalDate) ??
    worst.find((outcome) => lastDay(outcome) === latest)!
  );
}

/** A cart has a date only if every line has one: the latest, with the earliest cutoff. */
function datesOf(outcomes: readonly DeliveryOutcome[], deciding: DeliveryOutcome): Partial<DeliveryOutcome> {
  if (!outcomes.every(firstDay)) return {};
  const first = sorted(outcomes.map(firstDay)).at(-1);
  const hasRange = outcomes.some((outcome) => outcome.latestDate ?? outcome.conditionalLatestDate);
  const last = hasRange ? sorted(outcomes.map(lastDay)).at(-1) : undefined;
  if (deciding.conditionalDate) return { conditionalDate: first, conditionalLatestDate: last };
  if (outcomes.some((outcome) => outcome.conditionalDate)) return {};
  return { earliestDate: first, latestDate: last, cutoffAt: sorted(outcomes.map((one) => one.cutoffAt))[0] ?? null };
}

/** One outcome from those of a cart's lines. `ids` are their products, in the same order. */
export function combine(ids: readonly string[], outcomes: readonly DeliveryOutcome[]): DeliveryOutcome {
  if (outcomes.some(({ verdict }) => !verdict)) return { verdict: null };
  const deciding = decidingLine(outcomes);
  const { verdict, reason, note } = deciding;
  const holdsUp = verdict !== 'on-time' || outcomes.some((outcome) => lastDay(outcome) !== lastDay(deciding));
  const heldUpBy = holdsUp ? ids[outcomes.indexOf(deciding)] : undefined;
  return { verdict, reason, note, heldUpBy, ...datesOf(outcomes, deciding) };
}
