import { fold, identity } from '../../core/data.js';
import type { Money } from '../../core/values/money.js';
import type { OrderLine } from './input.js';
import type { JudgedLine } from './line.js';
import { firstDay, lastDay } from './ranking.js';
import type { DeliveryFindings, DeliveryOption, DeliveryOutcome } from './types.js';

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

/** One outcome from one for each of `items`. */
function combine(items: readonly OrderLine[], outcomes: readonly DeliveryOutcome[]): DeliveryOutcome {
  if (outcomes.some(({ verdict }) => !verdict)) return { verdict: null };
  const deciding = decidingLine(outcomes);
  const { verdict, reason, note } = deciding;
  const holdsUp = verdict !== 'on-time' || outcomes.some((outcome) => lastDay(outcome) !== lastDay(deciding));
  const heldUpBy = holdsUp ? items[outcomes.indexOf(deciding)]!.productId : undefined;
  return { verdict, reason, note, heldUpBy, ...datesOf(outcomes, deciding) };
}

/** Each line's price is for that line alone. It is the cart's too only where all are free, or all say `per: "order"`. */
function priceOf(prices: readonly (Money | undefined)[]): Money | undefined {
  const [price] = prices;
  if (!price || prices.some((other) => identity(other) !== identity(price))) return;
  return prices.length === 1 || !price.amount || fold(price.per) === 'order' ? price : undefined;
}

/** Each method that any line has, with the outcome of getting the whole cart by it. */
function optionsOf(items: readonly OrderLine[], lines: readonly JudgedLine[]): DeliveryOption[] {
  const offers = lines.map(({ findings }) => new Map(findings.options?.map((option) => [option.id, option])));
  return [...new Set(offers.flatMap((offer) => [...offer.keys()]))].map((id) => {
    const own = offers.map((offer) => offer.get(id));
    const { label, kind } = own.find((option) => option)!;
    const place = [...new Set(own.flatMap((option) => option?.place ?? []))].join('; ') || undefined;
    const outcomes = own.map((option, index) => option ?? lines[index]!.outcomeBy(id));
    return { id, label, kind, place, price: priceOf(own.map((option) => option?.price)), ...combine(items, outcomes) };
  });
}

const estimateOf = (outcome: DeliveryOutcome): string =>
  identity([outcome.verdict, outcome.earliestDate, lastDay(outcome), outcome.cutoffAt]);

/** The findings for a cart of at least one line. */
export function judgeCart(items: readonly OrderLine[], lines: readonly JudgedLine[]): DeliveryFindings {
  const findings = lines.map((line) => line.findings);
  const outcome = combine(items, findings);
  const holder = items.findIndex(({ productId }) => productId === outcome.heldUpBy);
  const { timeZone, today, targetDate, evidence, optionId } = findings[Math.max(holder, 0)]!;
  const options = optionsOf(items, lines);
  // Lines may each be best by another method. Then the cart's is one that gives the whole cart this very estimate.
  const matching = options.find((option) => option.kind === 'shipping' && estimateOf(option) === estimateOf(outcome));
  const isAgreed = findings.every((line) => line.optionId === optionId);
  return {
    ...outcome,
    timeZone,
    today,
    targetDate,
    options: options.length ? options : undefined,
    optionId: isAgreed ? optionId : outcome.earliestDate && matching?.id,
    evidence,
  };
}
