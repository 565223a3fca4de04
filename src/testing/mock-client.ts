import { dig, identity } from '../core/data.js';
import type { Reason } from '../core/states.js';
import { createToolClient, type ToolHandler } from '../core/tools/client.js';
import { ToolError } from '../core/tools/tool-error.js';
import type { ClientSettings, ToolArgs, ToolClient, ToolContext, ToolRequest } from '../core/tools/types.js';

/** Something that goes wrong with the calls that match `tool` and `args`. */
export interface Fault {
  /** Defaults to every tool. */
  tool?: string;
  /** The call must have these arguments, and may have others. */
  args?: ToolArgs;
  /** Applies to this many calls, after which the tool works again. */
  times?: number;
  /** Milliseconds before the answer. */
  delay?: number;
  /** Never answer. */
  hang?: boolean;
  /** Throw for this reason. */
  error?: Reason;
  message?: string;
  /** Answer with this in place of the tool's result. */
  result?: unknown;
}

export interface MockOptions extends ClientSettings {
  /** Milliseconds before each answer. */
  delay?: number | ((request: ToolRequest) => number);
  /** The first that matches a call applies. */
  faults?: readonly Fault[];
}

export interface MockClient extends ToolClient {
  /** Every call so far. */
  readonly calls: readonly ToolRequest[];
}

function wait(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    if (signal.aborted) throw new ToolError('cancelled');
    const timer = ms < Infinity ? setTimeout(resolve, ms) : undefined;
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      reject(new ToolError('cancelled'));
    });
  });
}

/** A client for demos and tests: a map of functions, with delays and failures. */
export function createMockClient(
  tools: Record<string, ToolHandler>,
  { delay = 0, faults = [], ...settings }: MockOptions = {},
): MockClient {
  const client = createToolClient(tools, settings);
  const calls: ToolRequest[] = [];
  const left = new Map(faults.map((fault) => [fault, fault.times ?? Infinity]));
  return Object.freeze({
    ...client,
    calls,
    async call(name: string, args: ToolArgs, context: ToolContext) {
      calls.push({ name, args });
      const fault = faults.find(
        (candidate) =>
          left.get(candidate)! > 0 &&
          (candidate.tool ?? name) === name &&
          Object.entries(candidate.args ?? {}).every(([key, value]) => identity(dig(args, key)) === identity(value)),
      );
      if (fault) left.set(fault, left.get(fault)! - 1);
      const ms = fault?.hang
        ? Infinity
        : (fault?.delay ?? (typeof delay === 'function' ? delay({ name, args }) : delay));
      if (ms > 0) await wait(ms, context.signal);
      if (fault?.error) throw new ToolError(fault.error, fault.message);
      return fault && 'result' in fault ? fault.result : client.call(name, args, context);
    },
  });
}
