import type { ClientSettings, ToolArgs, ToolClient, ToolContext, ToolRequest } from '../core/tools/types.js';

/** A call that waits for the test to settle it. It ignores its signal, as careless tools do. */
export interface ManualCall extends ToolRequest, ToolContext {
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

export interface ManualClient extends ToolClient {
  /** Every call so far, the settled and the aborted too. */
  readonly calls: readonly ManualCall[];
}

/** A client whose calls are settled by hand, for tests that need a particular order and no sleeping. */
export function createManualClient(settings: ClientSettings = {}): ManualClient {
  const calls: ManualCall[] = [];
  return Object.freeze({
    ...settings,
    calls,
    call: (name: string, args: ToolArgs, context: ToolContext) =>
      new Promise((resolve, reject) => calls.push({ name, args, ...context, resolve, reject })),
  });
}
