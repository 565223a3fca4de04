/** Reads the fields of events, which may hold anything. */
import { asText, freeze, identity, parseIfJson } from '../../../core/data.js';
import { readInstant } from '../../../core/values/time.js';

/** A frozen JSON copy, so that the sender's object stays its own. There is none of a cycle or a `BigInt`. */
export function readJson(input: unknown): { value: unknown; identity: string } | undefined {
  try {
    const [value] = freeze(JSON.parse(JSON.stringify([parseIfJson(input)])) as unknown[]);
    return { value, identity: identity(value) };
  } catch {
    return undefined;
  }
}

/** Streams count from 1970 in milliseconds or in seconds. From 2001 to 2286 the two cannot be confused. */
export function readTime(value: unknown): number | undefined {
  const count = typeof value === 'number' ? value : Number(asText(value));
  return [count, count * 1000].find((time) => time >= 1e12 && time < 1e13) ?? readInstant(value);
}
