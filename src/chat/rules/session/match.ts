import { dig, fold, isData, once, toId } from '../../../core/data.js';
import { requestKey } from '../../../core/tools/request-key.js';
import type { ToolRequest } from '../../../core/tools/types.js';
import type { SessionTool } from './types.js';

/** For `get_stock`, each of these counts only where both calls give it. */
const PLACE_KEYS = ['region', 'country'];

const placeOf = (args: unknown, key: string): string | undefined => {
  const place = toId(dig(args, key));
  return place && fold(place);
};

/** Equal for calls that may ask the same. */
export function matchKey(name: string, args: unknown): string | undefined {
  if (!isData(args)) return;
  return requestKey({ name, args: name === 'get_stock' ? { ...args, region: null, country: null } : args });
}

export const requestOf = ({ name, args }: SessionTool): ToolRequest => ({ name, args: isData(args) ? args : {} });

/** Calls by their `matchKey`, in the order in which they were made. */
export interface CallIndex {
  get(key: string): readonly { readonly tool: SessionTool }[] | undefined;
}

/** Makes a function that finds the calls that ask the same as `request`, in their order. */
export function matchesOf({ name, args }: ToolRequest): (calls: CallIndex) => SessionTool[] {
  const key = matchKey(name, args)!;
  return (calls) =>
    PLACE_KEYS.reduce(
      (tools, part) => {
        const asked = placeOf(args, part);
        if (asked) return tools.filter((tool) => (placeOf(tool.args, part) ?? asked) === asked);
        // The stock of one of several places does not answer a question that names none.
        const places = new Set(tools.flatMap((tool) => placeOf(tool.args, part) ?? []));
        return places.size > 1 ? tools.filter((tool) => !placeOf(tool.args, part)) : tools;
      },
      (calls.get(key) ?? []).map(({ tool }) => tool),
    );
}

const keyOf = /* @__PURE__ */ once(({ name, args }: SessionTool) => matchKey(name, args) ?? '');

export const indexOf = /* @__PURE__ */ once((tools: readonly SessionTool[]): CallIndex => {
  const index = new Map<string, { tool: SessionTool }[]>();
  for (const tool of tools) if (!index.get(keyOf(tool))?.push({ tool })) index.set(keyOf(tool), [{ tool }]);
  return index;
});
