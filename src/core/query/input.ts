import { type Data, isBlank, isData, quote } from '../data.js';
import { MAX_ARGS_DEPTH } from '../limits.js';
import type { Reason } from '../states.js';
import { readThrown } from '../tools/outcome.js';
import { ToolError } from '../tools/tool-error.js';
import type { Problem } from './types.js';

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

/** JSON would turn these into `null` or `{}`, and a filter that vanishes asks for more records than were meant. */
function refuseLoss(key: string, value: unknown): unknown {
  const isLost = typeof value === 'number' ? !Number.isFinite(value) : isData(value) && Symbol.iterator in value;
  return isLost ? refuse(`args: ${quote(key)} has no JSON form`) : value;
}

/** Copying and comparing arguments goes down through them, so the depth is checked first. A circle has no end. */
function checkDepth(value: unknown, depth = 0): void {
  if (typeof value !== 'object' || !value || typeof (value as Data).toJSON === 'function') return;
  if (depth >= MAX_ARGS_DEPTH) refuse(`args: circular, or nested more than ${MAX_ARGS_DEPTH} deep`);
  for (const item of Object.values(value)) checkDepth(item, depth + 1);
}

/** A plain JSON copy of a host's arguments or of their attribute form, or `undefined` where there are none. */
export function readArgs(input: unknown): Data | undefined {
  if (isBlank(input)) return;
  checkDepth(input);
  const args = readJson('args', typeof input === 'string' ? input : JSON.stringify(input, refuseLoss));
  checkDepth(args);
  return isData(args) ? args : refuse(`args: expected an object, got ${quote(args)}`);
}

/** Reads inputs with `read`. If it refuses them, the result is `fallback` with the problem. */
export function attempt<Input extends object>(read: () => Input, fallback: Input): Input & { problem?: Problem } {
  try {
    return { ...read() };
  } catch (error) {
    const { reason, message = reason } = readThrown(error);
    return { ...fallback, problem: { reason: reason === 'too-large' ? reason : 'invalid-arguments', message } };
  }
}

/** The `check` of a query whose inputs were read with `attempt`. */
export const problemIn = ({ problem }: { readonly problem?: Problem }): { problem?: Problem } => ({ problem });
