import { type Data, dig, isBlank, isData, quote } from '../../core/data.js';
import { rawValue, readCell } from '../../core/values/read-cell.js';
import { type CellValue, type FieldType } from '../../core/values/field-types.js';
import type { Field } from '../../core/values/fields.js';
import type { Stock } from '../../core/values/stock.js';
import { EXTRAS, STOCK_HINT } from './type-hints.js';
import { keysOf, lookalike, valueHint } from './hints.js';
import type { Note } from './types.js';

export function staleNote(field: string, checkedAt: string, maxAge: number, now: number): Note {
  const age = (now - Date.parse(checkedAt)) / 1000;
  const stale = { field, reason: 'stale' } as const;
  return age < 0
    ? {
        ...stale,
        message: `checked at ${checkedAt}, which is ${Math.round(-age)} s ahead of the clock`,
        hint: 'Check the server’s clock, and that local time is not being sent as UTC.',
      }
    : {
        ...stale,
        message: `checked at ${checkedAt}, ${Math.round(age)} s ago, and the limit is ${maxAge / 1000} s`,
        hint: 'Send the time when the value was checked, not when it last changed. Shorten a cache, or raise `maxAge`.',
      };
}

export function ignoredCount(field: string, raw: unknown, { quantity, availability }: Stock): Note[] {
  const given = dig(raw, 'quantity');
  if (quantity !== undefined || isBlank(given)) return [];
  const message = `the quantity ${quote(given)} is ignored, as it is no count that fits ${availability}`;
  return [{ level: 'warning', field, reason: 'invalid-result', message, hint: 'Send a true count, or none.' }];
}

/** The extras that a tool sent beside a value, and that its clean form lacks. */
export const ignoredExtras = (field: string, raw: unknown, value: CellValue, type: FieldType): Note[] =>
  (EXTRAS[type] ?? [])
    .filter((name) => !isBlank(dig(raw, name)) && dig(value, name) === undefined)
    .map((name) => ({
      level: 'warning',
      field,
      reason: 'invalid-result',
      message: `${name}: ${quote(dig(raw, name))} is ignored, as it is unreadable or does not fit the rest`,
      hint: 'Send flags as true or false, limits from 1, `was` in minor units, and `tax` as included or excluded.',
    }));

const pathHint = (found: string, path = found): string => `If that is ${found}, give the field path: ${quote(path)}.`;

const STOCK_KEYS = ['quantity', 'availability'];

function absentStockNote(result: Data, stock: Data, { key }: Field, path?: string): Pick<Note, 'message' | 'hint'> {
  const found = [...STOCK_KEYS, key].map((name) => lookalike(result, name)).find((at) => at && at !== path);
  // An availability is read best as part of the object that holds it.
  const at = found?.replace(/(^|\.)availability$/i, '');
  return {
    message: `the result has no quantity or availability. ${keysOf(stock)}`,
    hint: at ? pathHint(found!, at) : STOCK_HINT,
  };
}

function absentNote(result: Data, { key }: Field, path?: string): Pick<Note, 'message' | 'hint'> {
  const names = [(path ?? key).split('.').at(-1)!, key];
  const found = names.map((name) => lookalike(result, name)).find((at) => at && at !== path);
  return {
    message: `the result has no ${path ?? key}. ${keysOf(result)}`,
    hint: found ? pathHint(found) : 'Send it, set the field’s `path`, or list its key in the result’s `notApplicable`.',
  };
}

function missingNote(result: Data, raw: unknown, field: Field): Note {
  const note = { field: field.key, reason: 'missing' } as const;
  const stock = field.type === 'stock' && isData(raw) ? raw : undefined;
  const said = stock ? STOCK_KEYS.map((name) => stock[name]).find((value) => value !== undefined) : raw;
  if (said !== undefined) return { ...note, level: 'warning', message: `${quote(said)} is shown as unknown` };
  const path = field.path && [field.path].flat().join('.');
  return { ...note, ...(stock ? absentStockNote(result, stock, field, path) : absentNote(result, field, path)) };
}

/** Why the core's reader could not read one field of a product or a row. */
export function fieldNotes(result: Data, field: Field): Note[] {
  const { key, type } = field;
  let message = '';
  const { reason, value } = readCell(result, field, (problem) => (message = problem.slice(key.length + 2)));
  const raw = rawValue(result, field);
  if (value !== undefined) {
    return [
      ...(type === 'stock' ? ignoredCount(key, raw, value as Stock) : []),
      ...ignoredExtras(key, raw, value, type),
    ];
  }
  if (!reason) return [];
  if (reason === 'missing') return [missingNote(result, raw, field)];
  const hint =
    reason === 'too-large'
      ? 'Send a shorter text.'
      : message.startsWith('expected at least')
        ? 'If that means "not known", send null or list it in the field’s `unknownValues`. Otherwise lower its `min`.'
        : valueHint(raw, field);
  return [{ field: key, reason, message, hint }];
}
