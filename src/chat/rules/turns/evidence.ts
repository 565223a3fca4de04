import { dig, isData, toId } from '../../../core/data.js';
import { isAllowedInLink } from '../../../comparison/rules/list/link.js';
import type { Ask } from '../../../core/query/store.js';
import { createRunClient, type RunSource } from '../session/client.js';
import { matchesOf, matchKey } from '../session/match.js';
import type { Session, SessionTool } from '../session/types.js';
import { markTime } from '../../../core/tools/clock.js';
import { asReplay } from '../../../core/tools/dated.js';
import { readThrown, unwrap } from '../../../core/tools/outcome.js';
import { ToolError } from '../../../core/tools/tool-error.js';
import type { Clock, ToolArgs, ToolChange, ToolClient, ToolContext, ToolRequest } from '../../../core/tools/types.js';
import { toIso } from '../../../core/values/time.js';
import { PRODUCT_TOOLS, RECORDS, SPECS } from './asks.js';
import { Findings, isGuarded } from './findings.js';
import { type Turn, Turns } from './turns.js';

/** The page's own tools, which take over from a turn that has ended. */
export interface LiveTools {
  readonly ask: Ask;
  has(name: string): boolean;
  /** The tools that the host lets an agent's arguments reach, beside the default ones. */
  named(): readonly string[];
  /** The ids that may be asked for although they could name a page. */
  pattern(): RegExp | undefined;
}

/** The query id of an agent's list is not that of the element which shows it. */
function asShownList(result: unknown): unknown {
  const value = unwrap(result);
  return isData(value) ? { ...value, queryId: undefined } : result;
}

/**
 * A session's tool results as clients, with no DOM: one for each turn's widgets, and one for checking its messages. All
 * of them give the newest result about a product, so that a page never shows two prices for it.
 */
export class SessionEvidence {
  readonly turns = new Turns();
  readonly #clock: Clock;
  readonly #live: LiveTools;
  readonly #watchers = new Set<() => void>();
  readonly #changeListeners = new Set<(change?: ToolChange) => void>();
  readonly #clients = new Map<string, ToolClient>();
  #findings = new Findings();

  /** Answers from every turn, and calls nothing. */
  readonly newest: ToolClient;

  constructor(clock: Clock, live: LiveTools) {
    this.#clock = clock;
    this.#live = live;
    this.newest = this.#replay({ matches: (request) => this.#findings.on(request), isOver: () => true });
  }

  update(session: Session): void {
    const before = this.turns.all;
    this.turns.update(session);
    if (this.turns.all === before) return;
    if (!this.#findings.goOnWith(session.tools)) this.#findings = new Findings();
    this.#findings.take(session.tools);
    for (const key of this.#clients.keys()) if (!this.turns.get(key)) this.#clients.delete(key);
    this.#announce();
  }

  /** The page's tools say that results have changed, or the account has. */
  outdate(change?: ToolChange): void {
    this.#findings.outdate(change);
    for (const listener of [...this.#changeListeners]) listener(change);
    this.#announce();
  }

  nameOf(productId: string): string | undefined {
    const specs = this.#findings.on({ name: SPECS, args: { productId } }).at(-1);
    return toId(dig(unwrap(specs?.result), 'name'));
  }

  /** The successful calls of a turn that nothing has outdated. */
  resultsOf(turnKey: string): { tool: SessionTool; isNewest: boolean }[] {
    return (this.turns.get(turnKey)?.tools ?? []).flatMap((tool) => this.#findings.resultOf(tool) ?? []);
  }

  now(): number {
    return this.#clock();
  }

  /** Calls back after each change, until the returned function is called. */
  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }

  clientFor({ key }: Turn): ToolClient {
    if (!this.#clients.has(key)) this.#clients.set(key, this.#createClient(key));
    return this.#clients.get(key)!;
  }

  #announce(): void {
    for (const watcher of [...this.#watchers]) watcher();
  }

  #replay(source: Pick<RunSource, 'matches' | 'isOver'> & Partial<RunSource>): ToolClient {
    const watch = (watcher: () => void): (() => void) => this.watch(watcher);
    const settings = { key: `turn:${Math.random().toString(36).slice(2)}`, clock: this.#clock };
    return createRunClient({ watch, wasReset: () => false, awaitsUser: () => false, ...source }, settings).client;
  }

  #createClient(key: string): ToolClient {
    const turn = (): Turn | undefined => this.turns.get(key);
    const isOver = (): boolean => turn()?.isOver ?? true;
    const ownCalls = (request: ToolRequest): SessionTool[] =>
      matchesOf(request)(indexOf(turn())).map((tool) => this.#findings.own(tool));
    const replay = this.#replay({
      isOver,
      awaitsUser: () => !!turn()?.tools.some(({ status }) => status === 'awaiting-approval'),
      matches: (request) => {
        const own = ownCalls(request);
        const all = [...own, ...this.#findings.on(request, own.at(-1))];
        // While the run goes on, what it lacks may yet come from the agent, and afterwards from the page's tools.
        return isOver() || (own.length && all.at(-1)!.reason !== 'stale') ? all : [];
      },
    });

    const mayGoLive = (request: ToolRequest): boolean => {
      const own = ownCalls(request);
      const isFinal = own.length ? own.some(isGuarded) : this.#findings.wasGuarded(request);
      return isOver() && !isFinal && this.#isAllowedLive(request);
    };
    const shown = (name: string, result: unknown): unknown => (name === RECORDS ? asShownList(result) : result);
    const live: ToolClient = {
      ...replay,
      call: async (name, args, context) => shown(name, await this.#askLive({ name, args }, context)),
    };
    const stored: ToolClient = {
      ...replay,
      async call(name: string, args: ToolArgs, context: ToolContext) {
        try {
          return shown(name, await replay.call(name, args, context));
        } catch (error) {
          const isLacking = ['not-planned', 'stale'].includes(readThrown(error).reason);
          if (isLacking && mayGoLive({ name, args })) return live.call(name, args, context);
          throw error;
        }
      },
    };
    return Object.freeze<ToolClient>({
      ...stored,
      route: (request, options) => (options.live && mayGoLive(request) ? live : stored),
      subscribe: (listener) => {
        const stop = replay.subscribe!(listener);
        this.#changeListeners.add(listener);
        return () => (stop(), void this.#changeListeners.delete(listener));
      },
    });
  }

  /** An agent's words are anyone's input, as a link is. */
  #isAllowedLive({ name, args }: ToolRequest): boolean {
    const live = this.#live;
    const isListed = [...PRODUCT_TOOLS, RECORDS, ...live.named()].includes(name);
    const isSafeId = args.productId == null || isAllowedInLink(toId(args.productId) ?? '/', live.pattern());
    return isListed && isSafeId && live.has(name);
  }

  async #askLive(request: ToolRequest, { signal, queryId }: ToolContext): Promise<unknown> {
    const [clock, findings] = [this.#clock, this.#findings];
    const options = { signal, queryId, clock, live: true, markTime: () => markTime({ clock }), onClient() {} };
    const { outcome, requestedAt = clock() } = await this.#live.ask(request, options);
    const checkedAt = toIso(requestedAt);
    // Later, so that whoever asked has the answer before it hears that there is a newer one.
    setTimeout(() => this.#announce());
    if (outcome.state === 'known') {
      findings.record(request, { status: 'completed', result: outcome.envelope, checkedAt });
      return asReplay(outcome.envelope, checkedAt);
    }
    findings.record(request, { status: 'failed', reason: outcome.reason, message: outcome.message });
    throw Object.assign(new ToolError(outcome.reason, outcome.message), { retryAfterMs: outcome.retryAfter });
  }
}

const indexes = new WeakMap<Turn, Map<string, { tool: SessionTool }[]>>();

/** A turn's calls by `matchKey`. */
function indexOf(turn?: Turn): Map<string, { tool: SessionTool }[]> {
  const index = (turn && indexes.get(turn)) ?? new Map<string, { tool: SessionTool }[]>();
  if (!turn || indexes.has(turn)) return index;
  for (const tool of turn.tools) {
    const key = matchKey(tool.name, tool.args) ?? '';
    index.set(key, [...(index.get(key) ?? []), { tool }]);
  }
  indexes.set(turn, index);
  return index;
}
