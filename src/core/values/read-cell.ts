import { asText, type Data, dig, isBlank, isData, quote } from '../data.js';
import { MAX_VALUE_CHARS } from '../limits.js';
import { onUse } from '../on-use.js';
import { type Cell, INVALID, MISSING, NOT_APPLICABLE } from './cell.js';
import { descriptorOf } from './field-types.js';
import type { Field } from './field.js';
import { looseForm } from './scalars.js';

export type Report = (problem: string) => void;

/** Follows a dotted path. A key may have dots of its own, as in `specs.Max. load`; nesting is tried first. */
function follow(value: unknown, path: string): unknown {
  for (let dot = path.indexOf('.'); dot >= 0; dot = path.indexOf('.', dot + 1)) {
    const inner = dig(value, path.slice(0, dot));
    const found = inner ? follow(inner, path.slice(dot + 1)) : undefined;
    if (found !== undefined) return found;
  }
  return dig(value, path);
}

/** A field's value as the tool sent it. */
export function rawValue(result: Data, field: Field): unknown {
  const { key, path } = field;
  if (!path) return descriptorOf(field).isWholeResult ? result : follow(result, key);
  return typeof path === 'string' ? follow(result, path) : dig(result, ...path);
}

/** The items of a list count together. */
const charsIn = (raw: unknown): number =>
  Array.isArray(raw)
    ? raw.reduce((sum: number, item) => sum + (asText(item)?.length || 1), 0)
    : (asText(raw)?.length ?? 0);

/** Reads a value as a field's type. Where it is there but unreadable, `report` hears the cause. */
export function readValue(raw: unknown, field: Field, report: Report): Cell {
  const { key, min = -Infinity, unknownValues = [] } = field;
  if (charsIn(raw) > MAX_VALUE_CHARS && !isBlank(raw)) {
    report(`${key}: longer than ${MAX_VALUE_CHARS} characters`);
    return { state: 'unknown', reason: 'too-large' };
  }

  const type = descriptorOf(field);
  const isUnknown = (part: unknown): boolean =>
    isBlank(part) || (typeof part !== 'object' && unknownValues.some((sign) => looseForm(sign) === looseForm(part)));
  const carried = type.carrier && isData(raw) && type.carrier in raw ? raw[type.carrier] : raw;
  const value = isUnknown(carried) ? null : type.read(raw, field, isUnknown);
  if (value === null) return MISSING;
  const isTooLow = value !== undefined && (type.figure?.(value) ?? min) < min;
  if (value !== undefined && !isTooLow) return { state: type.isZero?.(value) ? 'zero' : 'known', value };
  report(`${key}: expected ${isTooLow ? `at least ${min}` : type.expected?.(raw, field)}, got ${quote(raw)}`);
  return INVALID;
}

export const doesNotApply = ({ notApplicable }: Data, key: string): boolean =>
  Array.isArray(notApplicable) && notApplicable.includes(key);

/** Reads one field of a result. */
export const readCell = (result: Data, field: Field, report: Report): Cell =>
  doesNotApply(result, field.key) ? NOT_APPLICABLE : readValue(rawValue(result, field), field, report);

const fullReaders = onUse(() => import('./full-readers.js').then(({ addFullReaders }) => addFullReaders()));

/**
 * For code that does not import `rare-types.ts`. If `read` reports a value that the plain readers cannot read, the full
 * ones are fetched, and it runs again.
 */
export function withReaders<T>(read: (report: Report) => T, report: Report): T | Promise<T> {
  // Only the full readers say what they expected.
  if (descriptorOf({ type: 'money' }).expected) return read(report);
  let isPlain = true;
  const reading = read(() => (isPlain = false));
  return isPlain ? reading : fullReaders.load().then(() => read(report));
}
