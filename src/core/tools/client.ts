import { ToolError } from './tool-error.js';
import type { ToolArgs, ToolClient, ToolContext } from './types.js';

/** A tool. It is declared as a method so that a handler may narrow its arguments, as in `{ productId: string }`. */
export type ToolHandler = { handle(args: ToolArgs, context: ToolContext): unknown }['handle'];

export const hasTool = (client: ToolClient | null | undefined, name: string): client is ToolClient =>
  !!client && (client.has?.(name) ?? true);

/** Makes a client from a map of functions. It is frozen, so Vue's `ref()` leaves it unwrapped. */
export function createToolClient(
  tools: Record<string, ToolHandler>,
  settings: Omit<ToolClient, 'call' | 'has'> = {},
): ToolClient {
  const has = (name: string): boolean => Object.hasOwn(tools, name) && typeof tools[name] === 'function';
  return Object.freeze({
    batches: (name: string) => has(name) && 'batched' in tools[name]!,
    ...settings,
    has,
    async call(name: string, args: ToolArgs, context: ToolContext) {
      if (!has(name)) throw new ToolError('no-client', `There is no tool named ${name}`);
      return tools[name]!(args, context);
    },
  });
}
