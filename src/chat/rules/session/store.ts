import { type Data, isData, isSameList, once, parseIfJson, toId } from '../../../core/data.js';
import type { Clock, ToolClient } from '../../../core/tools/types.js';
import { toIso } from '../../../core/values/time.js';
import type { Run } from './calls.js';
import { createRunClient, type RunSource } from './client.js';
import { Log } from './log.js';
import { matchesIn } from './match.js';
import { readTime } from './tools.js';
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

/** A run's client stays with it, though a later run may take the same id. */
interface RunClient {
  run(): Run | undefined;
  readonly source: RunSource;
  readonly alone: ToolClient;
}

/** Keeps a conversation with an agent. With no reader it takes the kit's own events. */
export function createSessionStore(reader?: SessionReader | null, { clock }: { clock?: Clock } = {}): SessionStore {
  const watchers = new Set<() => void>();
  let log = new Log();
  let translate = reader?.();
  let clients = new Map<string | undefined, RunClient>();
  let snapshot: Session;
  let published: unknown[] | undefined;

  function publish(): void {
    const { newest, runs } = log;
    const lists = { messages: log.messages.view, tools: log.calls.list.view, errors: log.errors.view };
    const parts = [newest, newest?.status, runs.size, ...Object.values(lists)];
    if (isSameList(published, parts)) return;
    published = parts;
    const next = { status: newest?.status ?? 'idle', runId: newest?.id ?? null };
    for (const [name, get] of Object.entries(lists)) Object.defineProperty(next, name, { get, enumerable: true });
    snapshot = Object.freeze(next) as Session;
    for (const watcher of [...watchers]) if (watchers.has(watcher)) watcher();
  }

  function apply(events: readonly Data[], replay?: boolean): void {
    for (const event of events) {
      const at = readTime(event.at);
      // A live event cannot be from the future, whatever the server's clock says.
      const time = replay ? at : Math.min(at ?? Infinity, (clock ?? Date.now)());
      const isDated = time !== undefined && (event.type === 'tool-result' || event.type === 'snapshot');
      log.read(event, { checkedAt: isDated ? toIso(time) : undefined, replayed: replay || undefined });
    }
    publish();
  }

  function watch(watcher: () => void): () => void {
    watchers.add(watcher);
    return () => void watchers.delete(watcher);
  }

  function load(messages?: unknown): void {
    log = new Log(log.newest?.isRunning ?? log.followsCutRun);
    translate = reader?.();
    clients = new Map();
    log.load(messages);
    publish();
  }

  function clientOf(runId: string | undefined): RunClient {
    const known = clients.get(runId);
    if (known && known.run() === log.runs.get(runId!)) return known;
    const own = log;
    let found = own.runs.get(runId!);
    const run = (): Run | undefined => (runId === undefined ? own.newest : (found ??= own.runs.get(runId)));
    const toolsAt = once((_: Session) => [...(run()?.calls ?? [])].flatMap((call) => (call.hasArgs ? call.tool : [])));
    const source: RunSource = {
      watch,
      tools: () => toolsAt(snapshot),
      matches: (request) => matchesIn(source.tools(), request),
      isOver: () => run()?.isRunning === false,
      wasReset: () => own !== log,
    };
    const key = `session:${Math.random().toString(36).slice(2)}`;
    const alone = createRunClient(source, { key, ...(clock && { clock }) });
    return clients.set(runId, { run, source, alone }).get(runId)!;
  }

  publish();
  return Object.freeze<SessionStore>({
    get snapshot() {
      return snapshot;
    },
    push(input, options) {
      const event = parseIfJson(input);
      if (isData(event)) apply(translate?.(event) ?? [event], options?.replay);
    },
    dispatch: (event) => apply([event].filter(isData)),
    load,
    subscribe(listener) {
      const unsubscribe = watch(() => listener(snapshot));
      if (log.newest || log.messages.items.length || log.errors.items.length) listener(snapshot);
      return unsubscribe;
    },
    addUserMessage(text, questionId) {
      log.addUserMessage(text, questionId);
      publish();
    },
    stop: () => apply([{ type: 'run-end', status: 'cancelled', cutOff: true }]),
    reset: () => load(),
    toolClient(runId, { live } = {}) {
      const { source, alone } = clientOf(toId(runId) ?? log.newest?.id);
      return live ? createRunClient(source, { key: alone.key, clock }, live) : alone;
    },
  });
}
