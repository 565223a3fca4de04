import { DAY_MS, readDate } from '../../../core/values/time.js';
import type { Statement } from './statement.js';
import { find, verbOf } from './clauses.js';
import type { Fact } from './facts.js';
import { negate, type Truth } from './figures.js';
import type { Token } from './tokens.js';
import type { TextDelivery } from './types.js';

/** Days since 1970, or `NaN`. */
const dayNumber = (date: unknown): number => Date.parse(readDate(date) ?? '') / DAY_MS;

function dayOf({ role, word, size }: Token, value: number, today: number): number {
  if (role === 'day') return today + +word;
  if (role === 'weekday') return today + ((+word - new Date(today * DAY_MS).getUTCDay() + 7) % 7);
  if (word === 'time' && size! >= 1440) return today + (value * size!) / 1440;
  if (word !== 'date') return NaN;
  if (value > 1e4) return dayNumber(`${value}`);
  // With no year it is the next such day, unless one has only just passed.
  const year = new Date(today * DAY_MS).getUTCFullYear();
  const day = dayNumber(`${year * 1e4 + value}`);
  return day < today - 180 ? dayNumber(`${(year + 1) * 1e4 + value}`) : day;
}

const weekdayOf = (day: number): number => new Date(day * DAY_MS).getUTCDay();

/** What a text says of the day of a delivery. */
export interface Arrival {
  /** Its days, weekdays, dates and lengths of time. */
  readonly times: readonly Token[];
  /** The two times are the ends of a range. */
  readonly isRange?: boolean;
  readonly bound?: string;
  readonly negated: boolean;
  readonly estimated: boolean;
}

type Known = Partial<TextDelivery>;

const isRefused = ({ covered, available }: Known): boolean => covered === false || available === false;

/** The days that are named. In "Tuesday, December 22" the date decides, and the weekday has to be that date's. */
function daysOf(times: readonly Token[], today: number): number[] {
  const read = (tokens: readonly Token[]): number[] =>
    tokens.flatMap((token) => [token.value, token.last ?? []].flat().map((value) => dayOf(token, value!, today)));
  const weekdays = times.filter(({ role }) => role === 'weekday');
  const others = read(times.filter(({ role }) => role !== 'weekday'));
  const agrees = weekdays.every(({ word }) => others.some((day) => weekdayOf(day) === +word));
  return agrees ? others : read(times);
}

/** Whether the estimate lies within the days that are named, or after them. `undefined` where those are unreadable. */
function placeEstimate(
  { times, isRange, bound }: Arrival,
  known: Known,
): { within: boolean; tooLate: boolean } | undefined {
  const today = dayNumber(known.today);
  const earliest = dayNumber(known.earliestDate);
  const latest = dayNumber(known.latestDate ?? known.earliestDate);
  const days = daysOf(times, today);
  const spans = days.length === 2 && (isRange || times.some(({ last }) => last));
  if (known.today && (days.some(Number.isNaN) || (!spans && new Set(days).size > 1))) return;

  let [first = -Infinity, last = days[0] ?? Infinity] = days;
  if (bound === 'under' && times[0]?.word !== 'time') last--;
  if (/^(under|max|by|upTo)$/.test(bound!)) first = -Infinity;
  else if (/^(over|min|from)$/.test(bound!) && !spans) last = Infinity;
  if (bound === 'over') first++;

  // "On Tuesday" may mean next week's.
  const mayBeNextWeek =
    times.every(({ role }) => role === 'weekday') && earliest <= last + 7 && first + 7 <= latest && first > -Infinity;
  return {
    within: first <= earliest && latest <= last && (bound !== 'from' || first === earliest),
    tooLate: isRefused(known) || (earliest > last && !mayBeNextWeek),
  };
}

/** A date is supported only as an estimate: a flat "it arrives tomorrow" is a promise. */
export function judgeDays(arrival: Arrival, known: Known): Truth {
  const { bound, negated, estimated } = arrival;
  const { within, tooLate } = placeEstimate(arrival, known) ?? {};
  if (tooLate) return bound === 'about' && !isRefused(known) ? undefined : negated;
  return within ? (negated ? false : estimated || undefined) : undefined;
}

/** Judges "we deliver there". Without stock the region may still be covered, so it is neither true nor false. */
export function judgeCoverage(known: Known, negated: boolean): Truth {
  if (!isRefused(known)) return negate(readDate(known.earliestDate) ? true : undefined, negated);
  return negated ? known.covered !== true || undefined : known.covered === false ? false : undefined;
}

export function judgeDelivery(statement: Statement, { delivery = {} }: Fact): Truth {
  const { tokens, negated } = statement;
  const times = tokens.filter(({ role }) => /^(day|weekday|figure)$/.test(role));
  const arrival = { ...statement, times, isRange: !!find(statement, 'to') };
  const unknown = find(statement, 'unknown');
  if (unknown) {
    const place = placeEstimate(arrival, delivery);
    return (place && !negated && !place.tooLate && (!place.within || !!unknown.word)) || undefined;
  }
  if (times.length) return judgeDays(arrival, delivery);
  // "It was delivered" and "$59 with delivery" say more than that the region is covered.
  const saysMore = (statement.verb === 'has' && !find(statement, 'offered')) || verbOf(statement)?.word;
  return saysMore ? undefined : judgeCoverage(delivery, negated);
}
