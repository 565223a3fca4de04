import { dig } from '../data.js';
import { AGENT_TIMEOUT } from '../limits.js';
import { asReplay } from '../tools/dated.js';
import { unwrap } from '../tools/outcome.js';
import type { Stored } from '../tools/replay.js';
import { requestKey } from '../tools/request-key.js';
import { UNDATED } from '../tools/stamp.js';
import { ToolError } from '../tools/tool-error.js';
import type { ClientSettings, ToolArgs, ToolChange, ToolClient, ToolContext, ToolRequest } from '../tools/types.js';
import { matchesOf } from './match.js';
import { isRunning, type Run } from './state.js';
import { isOpen } from './tools.js';

export interface RunSource {
  /** The run, once it has started. */
  run(): Run | undefined;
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
      deadline - performance.now(),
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

  async function call(name: string, args: ToolArgs, context?: ToolContext): Promise<unknown> {
    const request = { name, args };
    const matches = matchesOf(request);
    const deadline = performance.now() + AGENT_TIMEOUT;
    for (let run: Run | undefined; ; await nextChange(source, context?.signal, deadline)) {
      if (source.wasReset()) throw new ToolError('cancelled', 'The session was reset');
      run ??= source.run();
      const { tool, doubtful } = (run && matches(run).at(-1)) ?? {};
      if (!run || (tool ? isOpen(tool) : isRunning(run))) continue;
      const isSuperseded = (): boolean => {
        const last = matches(run!).at(-1);
        return last?.tool !== tool || last?.doubtful !== doubtful;
      };
      answered.set(requestKey(request), { request, isSuperseded });
      if (doubtful) throw new ToolError('cancelled', 'The result may be that of another call with the same id');
      if (!tool) throw new ToolError('not-planned', `The agent made no such ${name} call`);
      if (tool.status !== 'completed') throw new ToolError(tool.reason!, tool.message);
      const result = asReplay(tool.result, tool.checkedAt);
      // A query, which brings its clock, withholds what has an age limit. Any other caller might show it all.
      if (context?.clock || dig(unwrap(result), 'checkedAt') !== UNDATED) return result;
      throw new ToolError('stale', 'The result was restored from history with no time');
    }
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
    const run = source.run();
    if (!run || isRunning(run) || source.wasReset()) return 'final';
    const matches = matchesOf(request)(run);
    if (matches.some(({ tool, neededApproval }) => neededApproval || tool.status === 'denied')) return 'final';
    return matches.length ? 'result' : 'nothing';
  }

  const client = Object.freeze({ ...settings, timeout: AGENT_TIMEOUT, concurrency: Infinity, call, subscribe });
  return { client, storedFor };
}
