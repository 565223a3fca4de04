import { dig } from '../../../core/data.js';
import { AGENT_TIMEOUT } from '../../../core/limits.js';
import { asReplay } from '../../../core/tools/dated.js';
import { unwrap } from '../../../core/tools/outcome.js';
import type { Stored } from '../../../core/tools/replay.js';
import { requestKey } from '../../../core/tools/request-key.js';
import { MAX_TIMER } from '../../../core/tools/settings.js';
import { UNDATED } from '../../../core/tools/stamp.js';
import { ToolError } from '../../../core/tools/tool-error.js';
import type {
  ClientSettings,
  ToolArgs,
  ToolChange,
  ToolClient,
  ToolContext,
  ToolRequest,
} from '../../../core/tools/types.js';
import { isOpen } from './tools.js';
import type { SessionTool } from './types.js';

export interface RunSource {
  /** The run's calls that ask the same as `request`, in their order. */
  matches(request: ToolRequest): readonly SessionTool[];
  /** The run has started and ended. */
  isOver(): boolean;
  /** The run stands still until the user has decided. */
  awaitsUser(): boolean;
  /** The session has forgotten the run. */
  wasReset(): boolean;
  /** Calls back after each change, until the returned function is called. */
  watch(listener: () => void): () => void;
}

export interface RunClient {
  readonly client: ToolClient;
  storedFor(request: ToolRequest): Stored;
}

/** Resolves after the next change, and so after any others that come in the same tick. */
function nextChange(source: RunSource, signal: AbortSignal | undefined, deadline: number): Promise<void> {
  return new Promise((resolve, reject) => {
    const end = (error?: ToolError): void => {
      unwatch();
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
      if (error) reject(error);
      else resolve();
    };
    const abort = (): void => end(new ToolError('cancelled'));
    const unwatch = source.watch(end);
    const timer = setTimeout(
      () => end(new ToolError('timeout', 'The agent gave no result in time')),
      Math.min(deadline - performance.now(), MAX_TIMER),
    );
    if (signal?.aborted) abort();
    else signal?.addEventListener('abort', abort);
  });
}

/** A client that calls nothing: it answers from the calls that an agent made in one run. The last match wins. */
export function createRunClient(source: RunSource, settings: ClientSettings): RunClient {
  /** For each request that was answered, whether the run has had another answer since. */
  const answered = new Map<string, { request: ToolRequest; isSuperseded(): boolean }>();
  const listeners = new Set<(change?: ToolChange) => void>();
  let unwatch: (() => void) | undefined;

  /** The last match once it has ended, or nothing once the run has. The time that the user takes to decide is not counted. */
  async function lastMatch(request: ToolRequest, signal?: AbortSignal): Promise<SessionTool | undefined> {
    for (let deadline = Infinity; ; await nextChange(source, signal, deadline)) {
      if (source.wasReset()) throw new ToolError('cancelled', 'The session was reset');
      const tool = source.matches(request).at(-1);
      if (tool ? !isOpen(tool) : source.isOver()) return tool;
      const awaitsUser = tool?.status === 'awaiting-approval' || source.awaitsUser();
      deadline = awaitsUser ? Infinity : Math.min(deadline, performance.now() + AGENT_TIMEOUT);
    }
  }

  async function call(name: string, args: ToolArgs, context?: ToolContext): Promise<unknown> {
    const request = { name, args };
    const tool = await lastMatch(request, context?.signal);
    answered.set(requestKey(request), { request, isSuperseded: () => source.matches(request).at(-1) !== tool });
    if (!tool) throw new ToolError('not-planned', `The agent made no such ${name} call`);
    if (tool.doubtful) throw new ToolError('cancelled', 'The result may be that of another call with the same id');
    if (tool.status !== 'completed') {
      throw Object.assign(new ToolError(tool.reason ?? 'failed', tool.message), { declined: tool.declined });
    }
    const result = asReplay(tool.result, tool.checkedAt);
    // A query, which brings its clock, withholds what has an age limit. Any other caller might show it all.
    if (context?.clock || dig(unwrap(result), 'checkedAt') !== UNDATED) return result;
    throw new ToolError('stale', 'The result was restored from history with no time');
  }

  function tellChanges(): void {
    for (const [key, { request, isSuperseded }] of answered) {
      const wasReset = source.wasReset();
      if (!wasReset && !isSuperseded()) continue;
      answered.delete(key);
      for (const listener of [...listeners]) listener({ ...request, renewed: !wasReset });
    }
  }

  function subscribe(listener: (change?: ToolChange) => void): () => void {
    listeners.add(listener);
    unwatch ??= source.watch(tellChanges);
    return () => {
      if (!listeners.delete(listener) || listeners.size) return;
      unwatch?.();
      unwatch = undefined;
    };
  }

  function storedFor(request: ToolRequest): Stored {
    if (!source.isOver() || source.wasReset()) return 'final';
    const matches = source.matches(request);
    if (matches.some(({ neededApproval, status }) => neededApproval || status === 'denied')) return 'final';
    return matches.length ? 'result' : 'nothing';
  }

  // It keeps its own time limit, as only it knows when the wait is for the user.
  const client = Object.freeze({
    ...settings,
    timeout: MAX_TIMER,
    concurrency: Infinity,
    byAgent: true,
    call,
    subscribe,
  });
  return { client, storedFor };
}
