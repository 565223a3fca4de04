import { dig, fold, identity, isBlank, isData, toId } from '../data.js';
import type { ToolRequest } from '../tools/types.js';
import type { Run, ToolEntry } from './state.js';

const regionOf = (args: unknown): string | undefined => {
  const region = toId(dig(args, 'region'));
  return region && fold(region);
};

/**
 * Equal for calls that ask the same. Models write an optional argument as `null`, and ids and counts as either text or
 * numbers. Stock's region is left to `lastMatch`, as it counts only where both calls give one.
 */
export function requestKey(name: string, args: unknown): string | undefined {
  if (!isData(args)) return;
  const given = Object.fromEntries(Object.entries(args).filter(([, value]) => !isBlank(value)));
  const { productId, quantity = 1, region } = given;
  return identity([
    name,
    {
      ...given,
      productId: toId(productId) ?? productId,
      quantity: Number(toId(quantity)) || quantity,
      region: name === 'get_stock' && regionOf(given) ? undefined : (regionOf(given) ?? region),
    },
  ]);
}

/** Makes a function that finds the last call of a run that asks the same as `request`. */
export function lastMatch({ name, args }: ToolRequest): (run: Run) => ToolEntry | undefined {
  const key = requestKey(name, args)!;
  const region = regionOf(args);
  return (run) => run.requests.get(key)?.findLast(({ tool }) => !region || (regionOf(tool.args) ?? region) === region);
}
