import { type Data, dig, isBlank, isData, quote } from '../data.js';
import { MAX_VALUE_CHARS } from '../limits.js';
import { type Cell, INVALID, MISSING, NOT_APPLICABLE } from './cell.js';
import { descriptorOf } from './field-types.js';
import type { Field } from './fields.js';
import { looseForm } from './scalars.js';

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

const charsIn = (raw: unknown): number => (typeof raw === 'string' ? raw.length : 1);

/** The items of a list count together. */
const isTooLong = (raw: unknown): boolean =>
  Array.isArray(raw)
    ? raw.length > MAX_VALUE_CHARS || raw.reduce((sum: number, item) => sum + charsIn(item), 0) > MAX_VALUE_CHARS
    : charsIn(raw) > MAX_VALUE_CHARS && !isBlank(raw);

/** Reads a value as a field's type. Where it is there but unreadable, `report` hears the cause. */
export function readValue(raw: unknown, field: Field, report: (problem: string) => void): Cell {
  const { key, min = -Infinity, unknownValues = [] } = field;
  if (isTooLong(raw)) {
    report(`${key}: longer than ${MAX_VALUE_CHARS} characters`);
    return { state: 'unknown', reason: 'too-large' };
  }

  const type = descriptorOf(field);
  const isUnknown = (part: unknown): boolean =>
    isBlank(part) || (typeof part !== 'object' && unknownValues.some((sign) => looseForm(sign) === looseForm(part)));
  const carried = type.carrier && isData(raw) && type.carrier in raw ? raw[type.carrier] : raw;
  if (isUnknown(carried) || type.isMissing?.(raw, isUnknown)) return MISSING;

  const value = type.read(raw, field, isUnknown);
  if (value === undefined || (type.figure && type.figure(value) < min)) {
    report(
      `${key}: expected ${value === undefined ? type.expected(raw, field) : `at least ${min}`}, got ${quote(raw)}`,
    );
    return INVALID;
  }
  return { state: type.isZero?.(value) ? 'zero' : 'known', value };
}

export const doesNotApply = ({ notApplicable }: Data, key: string): boolean =>
  Array.isArray(notApplicable) && notApplicable.includes(key);

/** Reads one field of a result. */
export const readCell = (result: Data, field: Field, report: (problem: string) => void): Cell =>
  doesNotApply(result, field.key) ? NOT_APPLICABLE : readValue(rawValue(result, field), field, report);
