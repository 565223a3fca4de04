import { dig, identity } from '../core/adapting.js';
import { createToolClient, ToolError, type ToolHandler } from '../core/index.js';
import type { ClientSettings, Reason, ToolArgs, ToolClient, ToolContext, ToolRequest } from '../core/index.js';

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

const wait = (ms: number, signal: AbortSignal): Promise<void> =>
  new Promise((resolve, reject) => {
    if (signal.aborted) throw new ToolError('cancelled');
    const timer = ms < Infinity ? setTimeout(resolve, ms) : undefined;
    signal.addEventListener('abort', () => {
      clearTimeout(timer);
      reject(new ToolError('cancelled'));
    });
  });

const fits = ({ tool, args: wanted = {} }: Fault, { name, args }: ToolRequest): boolean =>
  (tool ?? name) === name && Object.keys(wanted).every((key) => identity(dig(args, key)) === identity(wanted[key]));

/** A client for demos and tests: a map of functions, with delays and failures. */
export function createMockClient(tools: Record<string, ToolHandler>, options: MockOptions = {}): MockClient {
  const { delay = 0, faults = [], ...settings } = options;
  const client = createToolClient(tools, settings);
  const calls: ToolRequest[] = [];
  const counted = faults.map((fault) => ({ ...fault, times: fault.times ?? Infinity }));

  async function call(name: string, args: ToolArgs, context: ToolContext): Promise<unknown> {
    calls.push({ name, args });
    const fault = counted.find((candidate) => candidate.times > 0 && fits(candidate, { name, args }));
    if (fault) fault.times--;
    const ms = fault?.hang ? Infinity : (fault?.delay ?? (typeof delay === 'function' ? delay({ name, args }) : delay));
    if (ms > 0) await wait(ms, context.signal);
    if (fault?.error) throw new ToolError(fault.error, fault.message);
    return fault && 'result' in fault ? fault.result : client.call(name, args, context);
  }
  return Object.freeze({ ...client, calls, call });
}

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
  const call: ToolClient['call'] = (name, args, context) =>
    new Promise((resolve, reject) => calls.push({ name, args, ...context, resolve, reject }));
  return Object.freeze({ ...settings, calls, call });
}
