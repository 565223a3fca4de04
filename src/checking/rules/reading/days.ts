import { DAY_MS } from '../../../core/values/time.js';
import type { Lexicon } from './lexicon.js';
import { readSpelled } from './numbers.js';
import { type Day, type Figure, is, isCapitalised, isUnspaced, plainFigure, rewrite, type Token } from './token.js';

/** Steps through tokens. Each method moves on only where it finds what it looks for. */
class Cursor {
  constructor(
    readonly tokens: readonly Token[],
    public at: number,
    readonly lexicon: Lexicon,
  ) {}

  skip(pattern: RegExp): boolean {
    return pattern.test(this.tokens[this.at]?.written ?? '') && !!++this.at;
  }

  /** A whole number in a range, after an optional word and before a required one. */
  number(
    min: number,
    max: number,
    before?: RegExp,
    mark?: 'yearMark' | 'monthMark' | 'dayMark' | 'hour',
  ): number | undefined {
    const start = this.at;
    if (before) this.skip(before);
    const [count = 0, figure] = (this.tokens[this.at] && readSpelled(this.tokens, this.at, this.lexicon)) ?? [];
    const fits = figure?.step === 1 && figure.value >= min && figure.value <= max;
    const isFound = fits && (mark ? is(this.tokens[this.at + count], mark) : !figure.isSpelled);
    this.at = isFound ? this.at + count + (mark ? 1 : 0) : start;
    return isFound ? figure.value : undefined;
  }

  /** A month or a weekday. A short English name needs its capital, as "may" and "sat" are words too. */
  name(names: Map<string, number>, before?: RegExp): number | undefined {
    const start = this.at;
    if (before) this.skip(before);
    const token = this.tokens[this.at++];
    const isWord = /^(may|mar|march|sat|sun|wed)$/.test(token?.written ?? '') && !isCapitalised(token);
    const found = token?.type === 'word' && !isWord ? names.get(token.written) : undefined;
    if (found === undefined) this.at = start;
    return found;
  }
}

const ORDINAL = /^(st|nd|rd|th|er)$/;

/** Each way to write a date, the longest first. */
const FORMS: ((cursor: Cursor) => Day | false)[] = [
  (cursor) => !!cursor.tokens[cursor.at]?.figure?.day && cursor.tokens[cursor.at++]!.figure!.day!,
  (cursor) => {
    const year = cursor.number(1900, 2200, undefined, 'yearMark');
    const month = cursor.number(1, 12, undefined, 'monthMark');
    return !!(year ?? month) && { year, month, day: month && cursor.number(1, 31, undefined, 'dayMark') };
  },
  (cursor) => {
    const day = cursor.number(1, 31);
    if (!day) return false;
    if (!cursor.skip(ORDINAL)) cursor.skip(/^\.$/);
    const month = cursor.name(cursor.lexicon.months, /^(of|de)$/);
    return month !== undefined && { day, month: month + 1, year: cursor.number(1900, 2200, /^(,|de)$/) };
  },
  (cursor) => {
    const early = cursor.number(1900, 2200);
    const month = cursor.name(cursor.lexicon.months, early ? /^,$/ : undefined);
    if (month === undefined) return false;
    const day = cursor.number(1, 31, /^\.$/);
    if (day) cursor.skip(ORDINAL);
    const year = early ?? cursor.number(1900, 2200, /^(,|of|de)$/);
    return !!(day ?? year) && { year, month: month + 1, day };
  },
];

function readDay(cursor: Cursor, done: readonly Token[]): Figure | undefined {
  const { tokens, lexicon } = cursor;
  const first = tokens[cursor.at]!;
  const weekday = cursor.name(lexicon.weekdays);
  const start = cursor.at;
  for (const form of FORMS) {
    if (weekday !== undefined) cursor.skip(/^[,，]$/);
    const day = form(cursor);
    if (day) return plainFigure(NaN, { dimension: 'date', day: { ...day, weekday } });
    cursor.at = start;
  }
  // The 13 of "November 11–13".
  const from = is(done.at(-1), 'to') && done.at(-2)?.figure?.day;
  const last =
    from &&
    from.day &&
    (cursor.number(from.day, 31, undefined, 'dayMark') ??
      (tokens[start + 1]?.figure || lexicon.months.has(tokens[start + 1]?.written ?? '')
        ? undefined
        : cursor.number(from.day + 1, 31)));
  if (last) return plainFigure(NaN, { dimension: 'date', day: { ...from, day: last, weekday } });
  const offset = (['today', 'tomorrow', 'dayAfter'] as const).findIndex((sense) => is(first, sense));
  if (offset >= 0) cursor.at++;
  const day = offset >= 0 ? { offset } : { weekday };
  return offset >= 0 || weekday !== undefined
    ? plainFigure(NaN, { dimension: 'date', day, isSpelled: true })
    : undefined;
}

/** Reads "4 PM", "4:30 pm", "16 Uhr" and "下午4点半". */
function readClock(cursor: Cursor): Figure | undefined {
  const { tokens } = cursor;
  let half = isUnspaced(tokens[cursor.at]) && is(tokens[cursor.at], 'am', 'pm') ? tokens[cursor.at++] : undefined;
  const own = tokens[cursor.at];
  let minutes = own?.figure?.dimension === 'clock' && ++cursor.at ? own.figure.value : undefined;
  // 一点 is "a little", and 零点七 a fraction.
  const hour = minutes === undefined && (half || own?.figure) ? cursor.number(0, 24, undefined, 'hour') : undefined;
  if (hour !== undefined) {
    minutes = hour * 60 + (cursor.skip(/^半$/) ? 30 : (isUnspaced(tokens[cursor.at - 1]) && cursor.number(0, 59)) || 0);
    cursor.skip(/^分$/);
  }
  const isBare = minutes === undefined;
  minutes ??= (cursor.number(1, 12) ?? NaN) * 60;
  if (!isUnspaced(tokens[cursor.at]) && is(tokens[cursor.at], 'am', 'pm')) half = tokens[cursor.at++];
  else if (isBare) return;
  if (half) minutes = (minutes % 720) + (is(half, 'pm') ? 720 : 0);
  return minutes >= 0 ? plainFigure(minutes, { dimension: 'clock' }) : undefined;
}

/** Joins the tokens of each date and each time of day. */
export const readDays = (tokens: readonly Token[], lexicon: Lexicon): Token[] =>
  rewrite(tokens, (index, done) => {
    const { type, written, senses } = tokens[index]!;
    const mayStart =
      type === 'figure' ||
      senses.length ||
      [lexicon.months, lexicon.weekdays, lexicon.numbers].some((map) => map.has(written));
    if (!mayStart || lexicon.currencies.has(done.at(-1)?.written ?? '')) return;
    for (const read of [readClock, readDay]) {
      const cursor = new Cursor(tokens, index, lexicon);
      const figure = read(cursor, done);
      if (figure)
        return [cursor.at - index, { type: 'figure', figure, cues: [], senses: figure.isSpelled ? senses : [] }];
    }
  });

export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/** The date that a text means, as `YYYY-MM-DD`: the next such day from `today`, where it leaves something open. */
export function dateOf({ year, month, day, weekday, offset }: Day, today: string): string | undefined {
  if (year && month && day) return new Date(Date.UTC(year, month - 1, day)).toISOString().slice(0, 10);
  if (!today) return;
  if (offset !== undefined) return addDays(today, offset);
  if (!month)
    return weekday === undefined ? undefined : addDays(today, (weekday - new Date(today).getUTCDay() + 7) % 7);
  const inYear = (more: number): string | undefined => dateOf({ year: parseInt(today) + more, month, day }, '');
  return inYear(0)! < addDays(today, -180) ? inYear(1) : inYear(0);
}

/** Whether a day in a text is a day in the evidence. The text may leave out parts, and may not add any but the year. */
export function isSameDay(said: Day, known: Day, today: string): boolean {
  const date = dateOf(known, today);
  if (said.offset !== undefined) return !!date && dateOf(said, today) === date;
  const weekday = known.year && known.day ? new Date(date!).getUTCDay() : (known.weekday ?? said.weekday);
  const own = { ...known, weekday, year: known.year ?? said.year };
  return (
    (!!said.month || !!said.year || !!known.year || known.weekday !== undefined) &&
    (['year', 'month', 'day', 'weekday'] as const).every((part) => said[part] === undefined || said[part] === own[part])
  );
}
