import { type Data, readDate, readInstant, readText } from '../../core/adapting.js';
import { literalOf } from './vocabulary.js';

const HOUR_MS = 3_600_000;
/** Counted from its midnight in UTC, when a day first begins somewhere, and when it has ended everywhere. */
const DAY_BEGINS = -14 * HOUR_MS;
const DAY_ENDS = 36 * HOUR_MS;

export const dayOf = (value: unknown): string | undefined => readDate(readText(value)?.split(/[T ]/)[0]);

/** `NaN` for no date. A date that nobody set comes out of PHP as 1970. */
export function timeOf(node: Data, key: string, intoDay: number): number {
  const value = node[key] instanceof Date ? node[key] : literalOf(node, key);
  const time = readInstant(value) ?? Date.parse(`${dayOf(value)}`) + intoDay;
  return time > 2 * DAY_ENDS ? time : NaN;
}

/** Whether an offer or a price is outside its dates. */
export const isLapsed = (node: Data, now: number): boolean =>
  timeOf(node, node.priceValidUntil ? 'priceValidUntil' : 'validThrough', DAY_ENDS) <= now ||
  timeOf(node, 'validFrom', DAY_BEGINS) > now;
