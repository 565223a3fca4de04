import { type Data, dig, isBlank, isData, quote } from '../../core/data.js';
import { rawValue, readCell } from '../../core/values/cell.js';
import type { Field } from '../../core/values/fields.js';
import { type Stock, STOCK_HINT } from '../../core/values/stock.js';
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

function missingNote(result: Data, raw: unknown, { key, type, path: keys }: Field): Note {
  const path = keys && [keys].flat().join('.');
  const note = { field: key, reason: 'missing' } as const;
  const inner = isData(raw) && (type === 'stock' ? ['quantity', 'availability'] : ['amount']);
  const said = inner ? inner.map((name) => raw[name]).find((value) => value !== undefined) : raw;
  if (said !== undefined) return { ...note, level: 'warning', message: `${quote(said)} is shown as unknown` };

  const names = inner || [(path ?? key).split('.').at(-1)!];
  const found = [...names, key].map((name) => lookalike(result, name)).find((at) => at && at !== path);
  const absent = inner ? inner.join(' or ') : (path ?? key);
  const usual = inner
    ? STOCK_HINT
    : 'Send it, set the field’s `path`, or list its key in the result’s `notApplicable`.';
  // An availability is read only as part of the object that holds it.
  const at = type === 'stock' ? found?.replace(/(^|\.)availability$/i, '') : found;
  return {
    ...note,
    message: `the result has no ${absent}. ${keysOf(inner ? (raw as Data) : result)}`,
    hint: at ? `If that is ${found}, give the field path: ${quote(at)}.` : usual,
  };
}

/** Why the core's reader could not read one field of a product or a row. */
export function fieldNotes(result: Data, field: Field): Note[] {
  const { key, type } = field;
  let message = '';
  const { reason, value } = readCell(result, field, (problem) => (message = problem.slice(key.length + 2)));
  const raw = rawValue(result, field);
  if (!reason) return type === 'stock' && value ? ignoredCount(key, raw, value as Stock) : [];
  if (reason === 'missing') return [missingNote(result, raw, field)];
  const hint =
    reason === 'too-large'
      ? 'Send a shorter text.'
      : message.startsWith('expected at least')
        ? 'If that means "not known", send null or list it in the field’s `unknownValues`. Otherwise lower its `min`.'
        : valueHint(raw, field);
  return [{ field: key, reason, message, hint }];
}
