import { identity, isBlank, isData } from '../data.js';
import { AGENT_TIMEOUT } from '../limits.js';
import { announceChange } from '../registry.js';
import { unwrap } from '../tools/outcome.js';
import { ToolError } from '../tools/tool-error.js';
import type { ClientSettings, ToolArgs, ToolClient, ToolContext } from '../tools/types.js';
import { lastMatch } from './match.js';
import { isRunning, type Run } from './state.js';
import { isOpen } from './tools.js';
import type { SessionTool } from './types.js';

export interface RunSource {
  /** The run, once it has started. Throws if it never can. */
  run(): Run | undefined;
  /** Calls back after each change, until the returned function is called. */
  watch(listener: () => void): () => void;
}

/** A finished call as a tool would answer it. A result without a time of its own gets the time when it first came. */
function replay({ status, reason, message, result, checkedAt }: SessionTool): unknown {
  if (status !== 'completed') throw new ToolError(reason!, message);
  const value = unwrap(result);
  if (!isData(value) || !isData(result)) return result;
  // Records are as old as their snapshot.
  const snapshotAt = value.recordIds ? value.snapshotAt : undefined;
  const stamp = [value.checkedAt, result.checkedAt, snapshotAt, checkedAt].find((time) => !isBlank(time));
  if (stamp === undefined) throw new ToolError('stale', 'The result was restored from history with no time');
  const dated = { ...value, checkedAt: stamp };
  return value === result ? dated : { ...result, value: dated };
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

/** The last match wins, so the elements that show an earlier one are told to ask again when the run brings another. */
function watchAnswer(run: Run, asked: string, holds: () => boolean): void {
  run.answered.set(asked, () => {
    if (holds()) return;
    run.answered.delete(asked);
    // Later, as the first answer may still be on its way to them.
    setTimeout(() => announceChange((clientKey, { name, args }) => identity([clientKey, name, args]) === asked));
  });
}

/** A client that calls nothing: it answers from the calls that an agent made in one run. */
export function createRunClient(source: RunSource, settings: ClientSettings): ToolClient {
  return Object.freeze({
    ...settings,
    timeout: AGENT_TIMEOUT,
    concurrency: Infinity,
    async call(name: string, args: ToolArgs, context?: ToolContext) {
      const find = lastMatch({ name, args });
      const deadline = performance.now() + AGENT_TIMEOUT;
      for (let run: Run | undefined; ; await nextChange(source, context?.signal, deadline)) {
        const current = source.run();
        run ??= current;
        const { tool, doubtful } = (run && find(run)) ?? {};
        if (!run || (tool ? isOpen(tool) : isRunning(run))) continue;
        watchAnswer(run, identity([settings.key, name, args]), () => {
          const match = find(run!);
          return match?.tool === tool && match?.doubtful === doubtful;
        });
        if (doubtful) throw new ToolError('cancelled', 'The result may be that of another call with the same id');
        if (!tool) throw new ToolError('not-planned', `The agent made no such ${name} call`);
        return replay(tool);
      }
    },
  });
}
