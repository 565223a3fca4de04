import { ToolError } from './tool-error.js';
import { withTraits } from './traits.js';
import type { ClientSettings, ToolArgs, ToolClient, ToolContext } from './types.js';

/** A tool. It is declared as a method so that a handler may narrow its arguments, as in `{ productId: string }`. */
export type ToolHandler = { handle(args: ToolArgs, context: ToolContext): unknown }['handle'];

/** Whether a client is the one to ask. If `has()` throws, pick that client, so that the error is reported. */
export function takesCall(client: ToolClient | null | undefined, name: string): client is ToolClient {
  try {
    return !!client && (client.has?.(name) ?? true);
  } catch {
    return true;
  }
}

/** Makes a client from a map of functions. It is frozen, so Vue's `ref()` leaves it unwrapped. */
export function createToolClient(tools: Record<string, ToolHandler>, settings: ClientSettings = {}): ToolClient {
  const has = (name: string): boolean => Object.hasOwn(tools, name) && typeof tools[name] === 'function';
  const gathering = new Map<string, object>();

  function batchOf(name: string): object | undefined {
    if (has(name) && 'batched' in tools[name]! && !gathering.has(name)) {
      gathering.set(name, {});
      // `batched` sends what it has gathered on a timer like this one.
      setTimeout(() => gathering.delete(name));
    }
    return gathering.get(name);
  }

  return Object.freeze({
    ...settings,
    has: withTraits(has, { batchOf }),
    async call(name: string, args: ToolArgs, context: ToolContext) {
      if (!has(name)) throw new ToolError('no-client', `There is no tool named ${name}`);
      return tools[name]!(args, context);
    },
  });
}
