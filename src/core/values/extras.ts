import { type Data, isBlank } from '../data.js';
import { MAX_VALUE_CHARS } from '../limits.js';
import { type Reader, readText } from './scalars.js';

/** A name or label that is neither blank nor too long to show. */
export const readName: Reader<string> = (value) => {
  const text = readText(value);
  return text && text.length <= MAX_VALUE_CHARS ? text : undefined;
};

/** A reader for each extra of a value. One that gives `null` has its extra left out. */
type ExtraReaders<Value> = { readonly [Key in keyof Value]?: Reader<Value[Key] | null> };

/** The extras that are given, or else the name of the first that is unreadable. */
export function readExtras<Value>(given: Data, readers: ExtraReaders<Value>): Partial<Value> | string {
  const found: Partial<Value> = {};
  for (const key in readers) {
    const value = isBlank(given[key]) ? null : readers[key]!(given[key]);
    if (value === undefined) return key;
    if (value !== null) found[key] = value;
  }
  return found;
}

/** For an extra that changes no verdict or ranking, and so is dropped where it is unreadable. */
export const orDrop =
  <T>(read: Reader<T>): Reader<T | null> =>
  (value) =>
    read(value) ?? null;
