import { DAY_MS, readDate } from '../values/time.js';
import type { Statement } from './statement.js';
import { find, verbOf } from './clauses.js';
import type { Fact } from './facts.js';
import { negate, type Truth } from './figures.js';
import type { Token } from './tokens.js';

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

/** A date is supported only as an estimate: a flat "it arrives tomorrow" is a promise. */
export function judgeDelivery(statement: Statement, { delivery = {} }: Fact): Truth {
  const { bound, negated } = statement;
  const today = dayNumber(delivery.today);
  const earliest = dayNumber(delivery.earliestDate);
  const latest = dayNumber(delivery.latestDate ?? delivery.earliestDate);
  const refused = delivery.covered === false || delivery.available === false;
  const days = statement.tokens
    .filter(({ role }) => /^(day|weekday|figure)$/.test(role))
    .flatMap((token) => [token.value, token.last ?? []].flat().map((value) => dayOf(token, value!, today)));
  const isRange = days.length === 2 && (find(statement, 'to') ?? statement.figures[0]?.last);
  if (delivery.today && (days.some(Number.isNaN) || (!isRange && new Set(days).size > 1))) return;

  let [first = -Infinity, last = days[0] ?? Infinity] = days;
  if (bound === 'under' && statement.figures[0]?.word !== 'time') last--;
  if (/^(under|max|by|upTo)$/.test(bound!)) first = -Infinity;
  else if (/^(over|min|from)$/.test(bound!) && !isRange) last = Infinity;
  if (bound === 'over') first++;

  const within = first <= earliest && latest <= last && (bound !== 'from' || first === earliest);
  const tooLate = refused || earliest > last;
  const unknown = find(statement, 'unknown');
  if (unknown) return (!negated && !tooLate && (!within || !!unknown.word)) || undefined;
  if (!days.length) {
    // "It was delivered" and "$59 with delivery" say more than that the region is covered.
    if ((statement.verb === 'has' && !find(statement, 'offered')) || verbOf(statement)?.word) return;
    // Without stock the region may still be covered, so "we deliver there" is neither true nor false.
    if (refused)
      return negated ? delivery.covered !== true || undefined : delivery.covered === false ? false : undefined;
    return negate(within || undefined, negated);
  }
  if (tooLate) return bound === 'about' && !refused ? undefined : negated;
  return within ? (negated ? false : statement.estimated || undefined) : undefined;
}
