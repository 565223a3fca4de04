import { type Data, freeze, isBlank, isData, parseIfJson } from '../../../core/data.js';
import type { Clock } from '../../../core/tools/types.js';
import { toIso } from '../../../core/values/time.js';
import { readHistory } from './history.js';
import { addMessage, closeQuestion } from './messages.js';
import { readTime } from './read.js';
import { reduce } from './reduce.js';
import { takeSnapshot } from './snapshot.js';
import { createState, isRunning } from './state.js';
import type { Session, SessionEvent, SessionReader } from './types.js';

/** A session store, but for its clients. A chat that shows no widget needs no more. */
export interface SessionLog {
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
}

export interface OpenLog {
  readonly log: SessionLog;
  /** It is another object after each `reset()` and `load()`. */
  currentState(): ReturnType<typeof createState>;
  watch(watcher: () => void): () => void;
}

export function openLog(reader?: SessionReader | null, { clock }: { clock?: Clock } = {}): OpenLog {
  const watchers = new Set<() => void>();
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

  function clear(): void {
    state = createState(isRunning(state.newest) || (state.cutShort && !state.newest));
    read = reader?.();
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
  const log: SessionLog = {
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
  };
  return { log, watch, currentState: () => state };
}
