import { type Data, dig, isBlank, isData, quote, toId } from '../../core/data.js';
import { calendarAt } from '../../delivery/rules/calendar.js';
import type { Order } from '../../delivery/rules/input.js';
import { type QuotedOption, readOptions } from '../../delivery/rules/options.js';
import { readDeliveryResult, readStockResult } from '../../delivery/rules/readings.js';
import { isPastCutoff } from '../../delivery/rules/terms.js';
import type { Delivery } from '../../delivery/rules/types.js';
import { isImpossible } from '../../delivery/rules/verdict.js';
import { isStale } from '../../core/cache/freshness.js';
import { readRecords } from '../../records/rules/read.js';
import type { RecordsSnapshot } from '../../records/rules/types.js';
import type { Call } from '../../core/tools/types.js';
import type { Cell } from '../../core/values/cell.js';
import { DATE_HINT, INSTANT_HINT, STOCK_HINT } from './type-hints.js';
import type { Field } from '../../core/values/fields.js';
import { hasEnough } from '../../core/values/stock.js';
import { fieldNotes, ignoredCount, ignoredExtras, staleNote } from './fields.js';
import { keysOf, lookalike } from './hints.js';
import type { Note } from './types.js';

/** A call that gave an object, and that object. */
export interface Answered {
  readonly call: Call;
  readonly result: Data;
  readonly now: number;
}

const HINTS: Record<string, string> = {
  stock: STOCK_HINT,
  covered: 'Send true or false.',
  earliestDate: DATE_HINT,
  latestDate: DATE_HINT,
  cutoffAt: `${INSTANT_HINT} Send null where there is no cutoff.`,
  timeZone: 'Send a name such as "Asia/Shanghai".',
  canPromise: 'Send false to withhold the date, or leave it out.',
  options: 'Send a list of { id, label, kind, earliestDate, cutoffAt }, each with an `id` of its own.',
  checkedAt: INSTANT_HINT,
  snapshotAt: INSTANT_HINT,
  productId: 'Send back the id exactly as it was asked, or leave it out.',
  region: 'Send back the region as it was asked, or leave it out.',
  queryId: 'Send back the `queryId` of the call’s context, or leave it out.',
  recordIds: 'Send the ids of the records to show, as strings or numbers, and [] where there are none.',
  rows: 'Send a list of objects, each with an `id`.',
};

/** The note for a reader's `key: cause`, where that key is one of a result's fixed ones. */
export function fixedNote(problem: string, result: Data = {}): Note | undefined {
  const [, field = '', message = ''] = /^([\w[\].]+): (.*)/s.exec(problem) ?? [];
  if (field.startsWith('options[')) return { field, reason: 'invalid-result', message, hint: HINTS.options };
  if (!Object.hasOwn(HINTS, field)) return;
  const isAbsent = message.endsWith('got undefined');
  const found = isAbsent && lookalike(result, field);
  return {
    field,
    reason: 'invalid-result',
    message: isAbsent ? `the result has no ${field}. ${keysOf(result)}` : message,
    hint: found ? `If that is ${found}, send it as ${field}. A route’s \`map\` can rename it.` : HINTS[field],
  };
}

export const cellNotes = (source: Data, field: Field, { reason }: Cell, { call, now }: Answered): Note[] => [
  ...fieldNotes(source, field),
  ...(reason === 'stale' ? [staleNote(field.key, call.checkedAt!, field.maxAge!, now)] : []),
];

export const ageNotes = ({ call, now }: Answered, maxAge: number): Note[] =>
  isStale({ checkedAt: Date.parse(call.checkedAt!) }, maxAge, now)
    ? [staleNote('checkedAt', call.checkedAt!, maxAge, now)]
    : [];

export function stockNotes(answered: Answered, { maxAge, quantity }: Order): Note[] {
  const { result } = answered;
  const { stock, problems } = readStockResult(result);
  const notes = ageNotes(answered, maxAge!);
  if (problems.length && result.quantity === undefined && result.availability === undefined) {
    const message = `the result has no quantity or availability. ${keysOf(result)}`;
    return [...notes, { field: 'stock', reason: 'invalid-result', message, hint: STOCK_HINT }];
  }
  if (!stock) return [...notes, ...problems.flatMap((problem) => fixedNote(problem, result) ?? [])];
  if (stock.availability === 'in_stock' && !stock.quantity && !hasEnough(stock, quantity!)) {
    const message = `there is no count to show that ${quantity} are in stock`;
    notes.push({
      field: 'quantity',
      reason: 'missing',
      message,
      hint: 'Send `quantity`, `atLeast` or `unlimited` beside `availability`.',
    });
  }
  return [...notes, ...ignoredCount('quantity', result, stock), ...ignoredExtras('stock', result, stock, 'stock')];
}

/** What is wrong with the dates of a result or of one option. `place` comes before a field's name. */
function dateNotes(delivery: Delivery, now: number, today?: string, place = ''): Note[] {
  const { earliestDate, latestDate, cutoffAt } = delivery;
  const notes: Note[] = [];
  if (isPastCutoff(delivery, now)) {
    const hint = 'After a cutoff, send the next one and its dates.';
    notes.push({ field: `${place}cutoffAt`, reason: 'cutoff-passed', message: `${cutoffAt} has passed`, hint });
  }
  if (isImpossible(delivery, today)) {
    const fault = earliestDate! > latestDate! ? `after latestDate, ${latestDate}` : `before today, ${today}`;
    const message = `${earliestDate} is ${fault}`;
    const hint = 'Send the first day on which an order placed now can arrive, counted in the delivery’s zone.';
    notes.push({ field: `${place}earliestDate`, reason: 'invalid-result', message, hint });
  }
  return notes;
}

export function deliveryNotes(answered: Answered, order: Order): Note[] {
  const { result, now } = answered;
  const { delivery: value, options, problems } = readDeliveryResult(result, readOptions);
  const notes = [...problems.flatMap((text) => fixedNote(text, result) ?? []), ...ageNotes(answered, order.maxAge!)];
  if (!value?.covered) return notes;

  const { timeZone = order.timeZone } = value;
  const today = timeZone && calendarAt(now, timeZone).today;
  if (!today) {
    const hint = 'Send `timeZone`, or give the element a `time-zone`.';
    notes.push({ field: 'timeZone', reason: 'no-time-zone', message: 'there is no zone to count days in', hint });
  }
  if (order.method && !options?.some(({ method }) => method.id === order.method)) {
    const hint = 'Give `method` the `id` of one of the result’s `options`.';
    notes.push({ field: 'options', reason: 'missing', message: `none has the id ${quote(order.method)}`, hint });
  }
  const ofOption = ({ method, delivery }: QuotedOption): Note[] =>
    delivery ? dateNotes(delivery, now, today, `options[${quote(method.id)}].`) : [];
  return [...notes, ...(options?.flatMap(ofOption) ?? dateNotes(value, now, today))];
}

export function recordNotes(answered: Answered, { fields, rows }: RecordsSnapshot): Note[] {
  const { result } = answered;
  // With no fields, the reader reports only what is wrong with the list itself.
  const problems: string[] = [];
  readRecords(result, [], (problem) => void problems.push(problem));
  const notes = problems!.flatMap((problem) => fixedNote(problem, result) ?? []);
  const warn = (field: string, message: string, hint: string): unknown =>
    notes.push({ level: 'warning', field, reason: 'missing', message, hint });
  if (isBlank(result.snapshotAt)) warn('snapshotAt', 'the list is shown as undated', INSTANT_HINT);
  if (!rows.length) warn('recordIds', 'there are no records, so no field was tried', 'Try `args` that match some.');
  if (notes.some(({ field }) => field === 'rows')) return notes;

  const given = new Map(rows.map(({ id }) => [id, [] as Data[]]));
  for (const row of [result.rows].flat()) if (isData(row)) given.get(toId(row.id)!)?.push(row);
  const first = dig(result, 'rows', '0');
  const noRow = `no row has this id. ${isData(first) ? `The first row: ${quote(first)}` : keysOf(result)}`;

  return notes.concat(
    rows.flatMap(({ id, cells }) => {
      const sources = given.get(id)!;
      if (!sources.length) return { recordId: id, field: 'rows', reason: 'missing', message: noRow, hint: HINTS.rows };
      const own = fields.flatMap((field): Note[] => {
        const cell = cells[field.key]!;
        if (cell.state === 'not-applicable') return [];
        const found = sources.flatMap((row) => cellNotes(row, field, cell, answered));
        if (sources.length < 2 || cell.reason !== 'invalid-result' || found.some(({ level }) => !level)) return found;
        return [{ field: field.key, reason: cell.reason, message: 'its rows disagree', hint: 'Send each id once.' }];
      });
      return own.map((note) => ({ ...note, recordId: id }));
    }),
  );
}
