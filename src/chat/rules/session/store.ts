import { type Data, freeze, isBlank, isData, parseIfJson, toId } from '../../../core/data.js';
import type { Clock, ToolClient } from '../../../core/tools/types.js';
import { toIso } from '../../../core/values/time.js';
import { runClients, type RunClients } from './client.js';
import { readHistory } from './history.js';
import { matchesOf } from './match.js';
import { addMessage, closeQuestion } from './messages.js';
import { readTime } from './read.js';
import { reduce } from './reduce.js';
import { takeSnapshot } from './snapshot.js';
import { createState, isRunning, type Run } from './state.js';
import type { Session, SessionEvent, SessionReader } from './types.js';

export interface SessionStore {
  readonly snapshot: Session;
  /** Takes an event of the reader's protocol, or its JSON text. `replay` marks restored history. */
  push(event: unknown, options?: { replay?: boolean }): void;
  /** Takes one of the kit's own events, whatever the reader: the user's decision, or the result of a host's tool. */
  dispatch(event: SessionEvent): void;
  /**
   * Replaces the session with saved messages, as replay: the AI SDK's `UIMessage`s or AG-UI's, or their JSON text. What
   * cannot be read is left out, and named in `errors`.
   */
  load(messages: unknown): void;
  /** Calls back after each change, and at once if the session has begun. Returns a function that unsubscribes. */
  subscribe(listener: (session: Session) => void): () => void;
  /** Shows what the user wrote. It answers the question with that id, or else the first that is open. */
  addUserMessage(text: string, questionId?: string): void;
  /** Ends the newest run as cancelled. An aborted stream does not say so itself. */
  stop(): void;
  /** Forgets everything, as when the account changes. */
  reset(): void;
  /**
   * A client that answers from one run's tool results, by default those of the run that is newest now. Once the run is
   * over, other calls, expired ones, `refresh()` and `retry()` go to `live`, unless they were denied or needed approval.
   */
  toolClient(runId?: string | null, options?: { live?: ToolClient | null }): ToolClient;
}

/** Keeps a conversation with an agent. With no reader it takes the kit's own events. */
export function createSessionStore(reader?: SessionReader | null, { clock }: { clock?: Clock } = {}): SessionStore {
  const watchers = new Set<() => void>();
  const clients = new Map<string, RunClients>();
  let state = createState();
  let read = reader?.();
  let snapshot: Session;
  let parts: readonly unknown[] = [];

  function publish(): void {
    const status = state.newest?.status ?? 'idle';
    const runId = state.newest?.id ?? null;
    const [messages, tools, errors] = [state.messages.view, state.tools.view, state.errors.view];
    const next = [status, state.newest, state.runs.size, messages, tools, errors];
    if (next.every((part, index) => part === parts[index])) return;
    parts = next;
    snapshot = Object.freeze({
      status,
      runId,
      get messages() {
        return messages();
      },
      get tools() {
        return tools();
      },
      get errors() {
        return errors();
      },
    });
    for (const watcher of [...watchers]) if (watchers.has(watcher)) watcher();
  }

  function reduceAll(events: readonly Data[], replay?: boolean): void {
    for (const event of events) {
      if (event.type === 'snapshot') {
        takeSnapshot(state, event.messages, (more, isEarlier) => reduceAll(more, replay || isEarlier));
        continue;
      }
      const at = readTime(event.at);
      // A live event cannot be from the future, whatever the server's clock says.
      const time = replay ? at : Math.min(at ?? Infinity, (clock ?? Date.now)());
      const checkedAt = event.type === 'tool-result' && time !== undefined ? toIso(time) : undefined;
      reduce(state, event, { checkedAt, replayed: replay || undefined });
    }
  }

  function apply(events: readonly Data[], replay?: boolean): void {
    reduceAll(events, replay);
    publish();
  }

  function watch(watcher: () => void): () => void {
    watchers.add(watcher);
    return () => void watchers.delete(watcher);
  }

  function createClient(runId: string | undefined): RunClients {
    const own = state;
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
        wasReset: () => own !== state,
      },
      { key: `session:${Math.random().toString(36).slice(2)}`, ...(clock && { clock }) },
    );
  }

  function clear(): void {
    state = createState(isRunning(state.newest) || (state.cutShort && !state.newest));
    read = reader?.();
    clients.clear();
  }

  function addUserText(text: string, questionId = [...state.questions.keys()][0]): void {
    if (isBlank(text)) return;
    const runId = isRunning(state.newest) ? state.newest!.id : null;
    const answerTo = questionId && closeQuestion(state, questionId) ? questionId : undefined;
    addMessage(state, { id: 'user', runId, role: 'user', text: String(text), answerTo });
  }

  function load(messages: unknown): void {
    clear();
    const { turns, problem } = readHistory(messages);
    if (problem)
      state.errors.add(freeze({ runId: '', message: problem, code: 'history', recoverable: true, after: null }));
    for (const { question, events } of turns) {
      addUserText(question);
      reduceAll(events, true);
    }
    publish();
  }

  publish();
  return Object.freeze<SessionStore>({
    get snapshot() {
      return snapshot;
    },
    push(input, options) {
      const event = parseIfJson(input);
      if (isData(event)) apply(read ? read(event) : [event], options?.replay);
    },
    dispatch: (event) => apply([event].filter(isData)),
    load,
    subscribe(listener) {
      const unsubscribe = watch(() => listener(snapshot));
      if (state.newest || state.messages.items.length || state.errors.items.length) listener(snapshot);
      return unsubscribe;
    },
    addUserMessage(text, questionId) {
      addUserText(text, questionId);
      publish();
    },
    stop: () => apply([{ type: 'run-end', status: 'cancelled', cutOff: true }]),
    reset() {
      clear();
      publish();
    },
    toolClient(runId, { live } = {}) {
      const id = toId(runId) ?? state.newest?.id;
      const key = id === undefined ? '' : `${state.runs.get(id)?.namesakes ?? 0}:${id}`;
      if (!clients.has(key)) clients.set(key, createClient(id));
      return clients.get(key)!(live);
    },
  });
}
