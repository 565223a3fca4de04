import { type Data, isBlank } from '../data.js';
import { MAX_VALUE_CHARS } from '../limits.js';
import type { Reader } from './reader.js';
import { readText } from './scalars.js';

/** A name or label that is neither blank nor too long to show. */
export const readName: Reader<string> = (value) => {
  const text = readText(value);
  return text && text.length <= MAX_VALUE_CHARS ? text : undefined;
};

type Read<Readers> = {
  [Key in keyof Readers]?: Readers[Key] extends Reader<infer Value> ? Exclude<Value, null> : never;
};

/**
 * Reads those of the keys of `readers` that are given. It is `undefined` if one is unreadable. A reader gives `null`
 * for a value that says nothing, which is left out.
 */
export function readGiven<Readers extends Record<string, Reader<unknown>>>(
  given: Data,
  readers: Readers,
): Read<Readers> | undefined {
  const found: Data = {};
  for (const [key, read] of Object.entries(readers)) {
    const value = isBlank(given[key]) ? null : read(given[key]);
    if (value === undefined) return;
    if (value !== null) found[key] = value;
  }
  return found as Read<Readers>;
}
