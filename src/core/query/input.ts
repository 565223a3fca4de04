import { isBlank, quote } from '../data.js';
import type { Reason } from '../states.js';
import { ToolError } from '../tools/tool-error.js';

/** Gives up on a query's inputs, with a message that names the cause. */
export function refuse(message: string, reason: Reason = 'invalid-arguments'): never {
  throw new ToolError(reason, message);
}

export function readJson(name: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    refuse(`${name} is not valid JSON: ${(error as Error).message}`);
  }
}

/** Refuses, as `too-large`, a count that is past its limit. */
export function checkLimit(name: string, count: number, limit: number): void {
  if (count > limit) refuse(`${name}: ${count} is more than the limit of ${limit}`, 'too-large');
}

/** Reads an array, or its attribute form: a comma list, or JSON. */
export function readList(name: string, input: unknown, limit = Infinity): readonly unknown[] {
  if (isBlank(input)) return [];
  let list = typeof input === 'number' ? [input] : input;
  if (typeof input === 'string') {
    // React 19 and Vue write this for an array of objects on a tag that is not defined yet.
    if (input.startsWith('[object ')) refuse(`${name} was set as text: define the element before rendering it`);
    // A JSON object is a mistake to be named below, but an id such as a GUID may start with a brace.
    list = /^\s*(\[|{\s*")/.test(input) ? readJson(name, input) : input.split(',').flatMap((item) => item.trim() || []);
  }
  if (!Array.isArray(list)) refuse(`${name}: expected a list, got ${quote(list)}`);
  checkLimit(name, list.length, limit);
  return list;
}
