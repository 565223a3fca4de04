import { dig, fold, isData, once, toId } from '../../../core/data.js';
import { requestKey } from '../../../core/tools/request-key.js';
import type { ToolRequest } from '../../../core/tools/types.js';
import type { SessionTool } from './types.js';

export const requestOf = ({ name, args }: SessionTool): ToolRequest => ({ name, args: isData(args) ? args : {} });

const keyOf = /* @__PURE__ */ once(({ name, args }: Pick<SessionTool, 'name' | 'args'>) => {
  const anywhere = name === 'get_stock' && { region: null, country: null };
  return isData(args) ? requestKey({ name, args: { ...args, ...anywhere } }) : '';
});

const indexOf = /* @__PURE__ */ once((tools: readonly SessionTool[]) => {
  const index = new Map<string, SessionTool[]>();
  for (const tool of tools) if (!index.get(keyOf(tool))?.push(tool)) index.set(keyOf(tool), [tool]);
  return index;
});

/** The calls that ask the same as `request`, or the same stock in any place. The list must never change. */
export const callsLike = (tools: readonly SessionTool[], request: ToolRequest): SessionTool[] =>
  indexOf(tools).get(keyOf(request)) ?? [];

/** The calls that ask the same as `request`, in their order. For a stock, a place counts only where both give one. */
export function matchesIn(tools: readonly SessionTool[], request: ToolRequest): SessionTool[] {
  let found = callsLike(tools, request);
  for (const key of ['region', 'country']) {
    const placeOf = ({ args }: { args: unknown }): string => fold(toId(dig(args, key)) ?? '');
    // The stock of one of several places does not answer a question that names none.
    if (placeOf(request) || new Set(found.map(placeOf).filter(Boolean)).size > 1)
      found = found.filter((tool) => ['', placeOf(request)].includes(placeOf(tool)));
  }
  return found;
}
