import { once, toId } from '../../../core/data.js';
import type { Clock, ToolClient } from '../../../core/tools/types.js';
import { runClients, type RunClients } from './client.js';
import { openLog, type SessionLog } from './log.js';
import { matchesOf } from './match.js';
import { isRunning, type Run } from './state.js';
import type { SessionReader } from './types.js';

export interface SessionStore extends SessionLog {
  /**
   * A client that answers from one run's tool results, by default those of the run that is newest now. Once the run is
   * over, other calls, expired ones, `refresh()` and `retry()` go to `live`, unless they were denied or needed approval.
   */
  toolClient(runId?: string | null, options?: { live?: ToolClient | null }): ToolClient;
}

/** Keeps a conversation with an agent. With no reader it takes the kit's own events. */
export function createSessionStore(reader?: SessionReader | null, { clock }: { clock?: Clock } = {}): SessionStore {
  const { log, watch, currentState } = openLog(reader, { clock });
  const clientsIn = once((_state: object) => new Map<string, RunClients>());

  function createClients(runId: string | undefined): RunClients {
    const own = currentState();
    let found: Run | undefined;
    const run = (): Run | undefined => (runId === undefined ? own.newest : (found ??= own.runs.get(runId)));
    // Looked up at once, as a later run may take the same id.
    run();
    return runClients(
      {
        watch,
        matches: (request) => matchesOf(request)(run()?.requests ?? new Map()),
        isOver: () => !!run() && !isRunning(run()),
        awaitsUser: () => own.asking.size > 0 && [...own.asking].some((entry) => entry.run === run()),
        wasReset: () => own !== currentState(),
      },
      { key: `session:${Math.random().toString(36).slice(2)}`, ...(clock && { clock }) },
    );
  }

  const toolClient: SessionStore['toolClient'] = (runId, { live } = {}) => {
    const state = currentState();
    const clients = clientsIn(state);
    const id = toId(runId) ?? state.newest?.id;
    const key = id === undefined ? '' : `${state.runs.get(id)?.namesakes ?? 0}:${id}`;
    if (!clients.has(key)) clients.set(key, createClients(id));
    return clients.get(key)!(live);
  };
  return Object.freeze(Object.assign(log, { toolClient }));
}
