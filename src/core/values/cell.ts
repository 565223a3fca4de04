import { type Data, dig, fold, isBlank, isData, quote } from '../data.js';
import { MAX_VALUE_CHARS } from '../limits.js';
import type { Reason, State } from '../states.js';
import type { Field, FieldType } from './fields.js';
import { type Money, readMoney, toMajorUnits } from './money.js';
import { readBoolean, readNumber, readText } from './scalars.js';
import { readStock, type Stock } from './stock.js';
import { readDate, readInstant, toIso } from './time.js';

export type CellValue = string | number | boolean | Money | Stock;

/** One value and how far it can be trusted. Only `known` and `zero` have a `value`. */
export interface Cell {
  readonly state: State;
  readonly reason?: Reason;
  readonly value?: CellValue;
}

export const IDLE: Cell = { state: 'idle' };
export const LOADING: Cell = { state: 'loading' };
export const MISSING: Cell = { state: 'unknown', reason: 'missing' };
export const STALE: Cell = { state: 'unknown', reason: 'stale' };

/** The cell of a call that has given no value. */
export const cellOfCall = ({ state, reason }: Pick<Cell, 'state' | 'reason'>): Cell =>
  reason ? { state, reason } : LOADING;

/** For each type, its reader and what it expects. */
const READERS: Record<FieldType, [read: (value: unknown, field: Field) => CellValue | undefined, expected: string]> = {
  text: [readText, 'a string or number'],
  number: [readNumber, 'a number such as 1234.5'],
  boolean: [readBoolean, 'true, false, 0 or 1'],
  money: [
    (value, field) => readMoney(value, field.currency),
    "{ amount, currency } in minor units, or a figure in the field's currency",
  ],
  date: [readDate, 'YYYY-MM-DD'],
  datetime: [
    (value) => {
      const time = readInstant(value);
      return time === undefined ? time : toIso(time);
    },
    'an ISO 8601 instant with an offset',
  ],
  stock: [readStock, 'an availability, or a whole quantity from 0'],
};

/** The figure by which a clean value is ranked. Text has none, nor has stock that is not counted or a "from" price. */
export function magnitude(value: CellValue | undefined, type: FieldType): number | undefined {
  if (value === undefined || type === 'text') return;
  if (typeof value !== 'object') return typeof value === 'string' ? Date.parse(value) : Number(value);
  if ('amount' in value) return value.from ? undefined : toMajorUnits(value);
  return value.availability === 'out_of_stock' ? 0 : value.quantity;
}

/** Reads one field of a result. Where the field is there but unreadable, `report` hears the cause. */
export function readCell(result: Data, field: Field, report: (problem: string) => void): Cell {
  const { key, type, path, min, unknownValues } = field;
  const { notApplicable } = result;
  if (Array.isArray(notApplicable) && notApplicable.includes(key)) return { state: 'not-applicable' };

  const raw = type === 'stock' && !path ? result : dig(result, ...(path ?? key).split('.'));
  const isUnknown = (value: unknown): boolean =>
    isBlank(value) ||
    (typeof value !== 'object' &&
      !!unknownValues?.some((sign) => (readNumber(sign) ?? fold(sign)) === (readNumber(value) ?? fold(value))));
  const parts = !isData(raw)
    ? [raw]
    : type === 'stock'
      ? [raw.quantity, raw.availability]
      : type === 'money' && 'amount' in raw
        ? [raw.amount]
        : [raw];
  if (parts.every(isUnknown)) return MISSING;

  if (typeof raw === 'string' && raw.length > MAX_VALUE_CHARS) {
    report(`${key}: longer than ${MAX_VALUE_CHARS} characters`);
    return { state: 'unknown', reason: 'too-large' };
  }
  const [read, expected] = READERS[type];
  const [quantity, availability] = parts.map((part) => (isUnknown(part) ? undefined : part));
  const value = read(type === 'stock' ? { quantity, availability } : raw, field);
  const figure = type === 'money' && value ? toMajorUnits(value as Money) : value;
  if (value === undefined || (typeof figure === 'number' && figure < (min ?? figure))) {
    report(`${key}: expected ${value === undefined ? expected : `at least ${min}`}, got ${quote(raw)}`);
    return { state: 'unknown', reason: 'invalid-result' };
  }
  return { state: (value as Stock).availability === 'out_of_stock' ? 'zero' : 'known', value };
}
