import { dig, fold, isData, toId } from '../../../core/data.js';
import { requestKey } from '../../../core/tools/request-key.js';
import type { ToolRequest } from '../../../core/tools/types.js';
import type { SessionTool } from './types.js';

const regionOf = (args: unknown): string | undefined => {
  const region = toId(dig(args, 'region'));
  return region && fold(region);
};

/** Equal for calls that may ask the same. Stock's region is left out, as it counts only where both calls give one. */
export function matchKey(name: string, args: unknown): string | undefined {
  if (!isData(args)) return;
  return requestKey({ name, args: name === 'get_stock' && regionOf(args) ? { ...args, region: null } : args });
}

/** Calls by their `matchKey`, in the order in which they were made. */
export interface CallIndex {
  get(key: string): readonly { readonly tool: SessionTool }[] | undefined;
}

/** Makes a function that finds the calls that ask the same as `request`, in their order. */
export function matchesOf({ name, args }: ToolRequest): (calls: CallIndex) => SessionTool[] {
  const key = matchKey(name, args)!;
  const region = regionOf(args);
  return (calls) =>
    (calls.get(key) ?? [])
      .map(({ tool }) => tool)
      .filter((tool) => !region || (regionOf(tool.args) ?? region) === region);
}
