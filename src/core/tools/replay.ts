import { hasTool } from './client.js';
import { isAbout, requestKey } from './request-key.js';
import type { ToolArgs, ToolChange, ToolClient, ToolContext, ToolRequest } from './types.js';

/** What a replaying client holds for a call. A `final` answer, such as a denial, is never asked for anywhere else. */
export type Stored = 'nothing' | 'result' | 'final';

/** Makes a client that answers from `replay`, and from `live` where a stored result is lacking or will not do. */
export function withLive(
  replay: ToolClient,
  storedFor: (request: ToolRequest) => Stored,
  live: ToolClient,
): ToolClient {
  // Once a call has gone to `live`, or `live` has said that it changed, its stored result is old news.
  const wentLive = new Set<string>();
  const changes = new Map<string, ToolChange | undefined>();

  function route(request: ToolRequest, options: { live?: boolean } = {}): ToolClient {
    const stored = storedFor(request);
    if (stored === 'final' || !hasTool(live, request.name)) return replay;
    if (stored === 'nothing') return live;
    const key = requestKey(request);
    if (options.live) wentLive.add(key);
    return wentLive.has(key) || [...changes.values()].some((change) => isAbout(change, request)) ? live : replay;
  }

  /** For those who call the client themselves. The kit follows `route`, so that `live` keeps its queue and timeout. */
  async function call(name: string, args: ToolArgs, context: ToolContext): Promise<unknown> {
    const first = route({ name, args });
    try {
      return await first.call(name, args, context);
    } catch (error) {
      if (route({ name, args }) === first) throw error;
      return live.call(name, args, context);
    }
  }

  function subscribe(listener: (change?: ToolChange) => void): () => void {
    const stops = [
      replay.subscribe?.(listener),
      live.subscribe?.((change) => {
        changes.set(requestKey({ name: change?.name ?? '', args: change?.args ?? {} }), change);
        listener(change);
      }),
    ];
    return () => stops.forEach((stop) => stop?.());
  }

  const keeper = replay.clock ? replay : live;
  return Object.freeze({
    has: replay.has,
    byAgent: replay.byAgent,
    key: `${replay.key}:${live.key ?? ''}`,
    clock: keeper.clock,
    memory: keeper.memory,
    ...((replay.subscribe || live.subscribe) && { subscribe }),
    route,
    call,
  });
}
