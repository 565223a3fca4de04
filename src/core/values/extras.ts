import { type Data, isBlank } from '../data.js';
import type { Reader } from './reader.js';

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
