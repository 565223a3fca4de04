import { dig, fold, isData, toId } from '../data.js';
import { requestKey } from '../tools/request-key.js';
import type { ToolRequest } from '../tools/types.js';
import type { Run, ToolEntry } from './state.js';

const regionOf = (args: unknown): string | undefined => {
  const region = toId(dig(args, 'region'));
  return region && fold(region);
};

/** Equal for calls that may ask the same. Stock's region is left out, as it counts only where both calls give one. */
export function matchKey(name: string, args: unknown): string | undefined {
  if (!isData(args)) return;
  return requestKey({ name, args: name === 'get_stock' && regionOf(args) ? { ...args, region: null } : args });
}

/** Makes a function that finds the calls of a run that ask the same as `request`, in their order. */
export function matchesOf({ name, args }: ToolRequest): (run: Run) => ToolEntry[] {
  const key = matchKey(name, args)!;
  const region = regionOf(args);
  return (run) =>
    run.requests.get(key)?.filter(({ tool }) => !region || (regionOf(tool.args) ?? region) === region) ?? [];
}
