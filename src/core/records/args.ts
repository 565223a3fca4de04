import { type Data, isBlank, isData, quote } from '../data.js';
import { readJson, refuse } from '../query/input.js';

/** JSON would turn these into `null` or `{}`, and a filter that vanishes asks for more records than were meant. */
function refuseLoss(key: string, value: unknown): unknown {
  const isLost = typeof value === 'number' ? !Number.isFinite(value) : isData(value) && Symbol.iterator in value;
  return isLost ? refuse(`args: ${quote(key)} has no JSON form`) : value;
}

/** A plain JSON copy of a host's arguments or of their attribute form, or `undefined` where there are none. */
export function readArgs(input: unknown): Data | undefined {
  if (isBlank(input)) return;
  const args = readJson('args', typeof input === 'string' ? input : JSON.stringify(input, refuseLoss));
  return isData(args) ? args : refuse(`args: expected an object, got ${quote(args)}`);
}
