import { type Data, isBlank, isData, quote } from '../data.js';
import { MAX_ARGS_DEPTH } from '../limits.js';
import { readJson, refuse } from './input.js';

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
