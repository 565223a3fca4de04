/** Turns what the kit's readers say of one call or one field into findings. */
import { type Data, dig, isBlank, isData, quote } from '../../core/adapting.js';
import type { Call, Field, FieldType, ToolArgs } from '../../core/index.js';
import { rawValue, readCell } from '../../core/values/read-cell.js';
import type { DeliveryReason } from '../../delivery/rules/index.js';
import { CALL_HINTS, KEY_HINTS, lacks, lookalike, valueHint } from './hints.js';

/** Something that the kit could not read. */
export interface Finding {
  /** An `error` keeps a value off the page. A `warning` may be what the tool meant, or costs only a detail. */
  readonly level: 'error' | 'warning';
  readonly tool: string;
  readonly args: Readonly<ToolArgs>;
  readonly recordId?: string;
  /** Absent where the call failed as a whole. */
  readonly field?: string;
  readonly reason: DeliveryReason;
  /** What came and what was expected. */
  readonly message: string;
  /** What to change. */
  readonly hint?: string;
}

/** A finding before it is tied to its call. It is an error unless it says otherwise. */
export type Note = Omit<Finding, 'tool' | 'args' | 'level'> & { readonly level?: 'warning' };

type NoteMaker = (field: string, reason: DeliveryReason, message: string, hint?: string) => Note;

/** A key with a fixed meaning has its own hint. */
export const error: NoteMaker = (field, reason, message, hint = KEY_HINTS[field]) => ({ field, reason, message, hint });
export const warning: NoteMaker = (...parts) => ({ level: 'warning', ...error(...parts) });

/** A call's message lists what its reader could not read, each as `key: cause`. */
export const problemsOf = ({ message }: Call): string[] => message?.split(/; (?=[^;]+?: )/) ?? [];

/** The notes for those of a call's problems that are about a key with a fixed meaning. */
export const keyNotes = (call: Call, result: Data): Note[] =>
  problemsOf(call).flatMap((problem) => {
    const [, field = '', key = '', cause = ''] = /^((\w+)(?:\[\d+\]\.\w+)?): (.*)/s.exec(problem) ?? [];
    if (!Object.hasOwn(KEY_HINTS, key)) return [];
    const hasNoStock = field === 'stock' && result.quantity === undefined && result.availability === undefined;
    if (hasNoStock) return error(field, 'invalid-result', lacks(result, 'quantity or availability'));
    if (field !== key || !cause.endsWith('got undefined')) return error(field, 'invalid-result', cause, KEY_HINTS[key]);
    const found = lookalike(result, key);
    const hint = found ? `If that is ${found}, send it as ${key}. A route’s \`map\` can rename it.` : KEY_HINTS[key];
    return error(field, 'invalid-result', lacks(result, key), hint);
  });

export function failureNote(call: Call, result: Data): Note {
  const { reason = 'failed', message = 'the tool gave no message' } = call;
  return (reason === 'invalid-result' && keyNotes(call, result)[0]) || { reason, message, hint: CALL_HINTS[reason] };
}

export function staleNote(field: string, { checkedAt }: Call, maxAge: number, now: number): Note {
  const age = Math.round((now - Date.parse(checkedAt!)) / 1000);
  if (age < 0) {
    const hint = 'Check the server’s clock, and that local time is not being sent as UTC.';
    return error(field, 'stale', `checked at ${checkedAt}, which is ${-age} s ahead of the clock`, hint);
  }
  const hint =
    'Send the time when the value was checked, not when it last changed. Shorten a cache, or raise `maxAge`.';
  return error(field, 'stale', `checked at ${checkedAt}, ${age} s ago, and the limit is ${maxAge / 1000} s`, hint);
}

/** The keys beside a value that are left out where they are unreadable. */
const DETAILS: Partial<Record<FieldType, readonly string[]>> = {
  money: ['was', 'format'],
  stock: ['quantity', 'low', 'atLeast', 'unlimited', 'buyOnPage', 'availableFrom'],
  rating: ['count'],
};

/** The details that a tool sent beside a value, and that its clean form lacks. */
export const detailNotes = ({ key, type }: Pick<Field, 'key' | 'type'>, raw: unknown, value: unknown): Note[] =>
  (DETAILS[type] ?? []).flatMap((name) => {
    if (value === undefined || isBlank(dig(raw, name)) || dig(value, name) !== undefined) return [];
    const given = name === 'quantity' ? `the ${name} ${quote(dig(raw, name))}` : `${name}: ${quote(dig(raw, name))}`;
    const hint = 'Send flags as true or false, only a true count, and `was` in minor units.';
    return warning(key, 'invalid-result', `${given} is ignored, as it is unreadable or does not fit the rest`, hint);
  });

function missingNote(result: Data, raw: unknown, { key, type, path }: Field): Note {
  const stock = type === 'stock' && isData(raw) ? raw : undefined;
  const said = stock ? [stock.quantity, stock.availability].find((value) => value !== undefined) : raw;
  const message = `${quote(said)} is shown as unknown`;
  if (said !== undefined) return { level: 'warning', field: key, reason: 'missing', message };

  const own = path && [path].flat().join('.');
  const names = stock ? ['quantity', 'availability', key] : [(own ?? key).split('.').at(-1)!, key];
  const found = names.map((name) => lookalike(result, name)).find((at) => at && at !== own);
  // An availability is read best as part of the object that holds it.
  const better = stock ? found?.replace(/(^|\.)availability$/i, '') : found;
  const usual = stock ? KEY_HINTS.stock : 'Send it, set the field’s `path`, or list its key in `notApplicable`.';
  const hint = better ? `If that is ${found}, give the field path: ${quote(better)}.` : usual;
  return error(key, 'missing', stock ? lacks(stock, 'quantity or availability') : lacks(result, own ?? key), hint);
}

/** Why the core's reader could not read one field of a product or a row. */
export function fieldNotes(result: Data, field: Field): Note[] {
  let cause = '';
  const { reason, value } = readCell(result, field, (problem) => (cause = problem.slice(field.key.length + 2)));
  const raw = rawValue(result, field);
  if (!reason) return detailNotes(field, raw, value);
  if (reason === 'missing') return [missingNote(result, raw, field)];
  return [error(field.key, reason, cause, valueHint(raw, field, cause))];
}
