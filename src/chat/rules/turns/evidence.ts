import { isAllowedInLink } from '../../../comparison/rules/list/link.js';
import type { Cache } from '../../../core/cache/cache.js';
import { isConclusive, type Result, timeOf } from '../../../core/cache/result.js';
import { dig, identity, isData, once, toId } from '../../../core/data.js';
import { unwrap } from '../../../core/tools/outcome.js';
import type { Clock, ToolClient, ToolRequest } from '../../../core/tools/types.js';
import { createRunClient, isGuarded, resultOf } from '../session/client.js';
import { matchesOf, matchKey, requestOf } from '../session/match.js';
import { toolKey } from '../session/timeline.js';
import { isOpen } from '../session/tools.js';
import type { Session, SessionTool } from '../session/types.js';
import { PRODUCT_TOOLS, RECORDS, SPECS } from './asks.js';
import { type Turn, Turns } from './turns.js';

/** The page around a session. */
export interface Page {
  /** The cache that holds this tool's results. */
  cacheFor(tool: string): Cache;
  /** The tools that the host lets an agent's arguments reach, beside the default ones. */
  named(): readonly string[];
  /** The ids that may be asked for although they could name a page. */
  pattern(): RegExp | undefined;
}

/** One of the agent's calls, as first seen in its present state. A host may copy its session on each change. */
interface Noted {
  readonly tool: SessionTool;
  /** Where its result was written. */
  readonly cache?: Cache;
  readonly result?: Result;
}

type Index = Map<string, { tool: SessionTool }[]>;

const idOf = (tool: SessionTool): string => `${tool.runId} ${toolKey(tool)}`;

function addTo(index: Index, tool: SessionTool): Index {
  const key = matchKey(tool.name, tool.args) ?? '';
  return index.set(key, [...(index.get(key) ?? []), { tool }]);
}

const indexOf = /* @__PURE__ */ once(({ tools }: Turn) => tools.reduce(addTo, new Map()));

/** The query id of an agent's list is not that of the element which shows it. */
function asShown(tool: SessionTool): SessionTool {
  const value = unwrap(tool.result);
  return isData(value) && value.recordIds ? { ...tool, result: { ...value, queryId: undefined } } : tool;
}

/** Writes a session's results to the page's cache, so that a page has one price for one product, and gives each turn a client. */
export class SessionEvidence {
  readonly turns = new Turns();
  readonly #clock: Clock;
  readonly #page: Page;
  readonly #watchers = new Set<() => void>();
  readonly #clients = new Map<string, ToolClient>();
  #seen: readonly SessionTool[] = [];
  #noted = new Map<string, Noted>();
  /** The calls whose results were written, in any turn. */
  #written: Index = new Map();
  #guarded = new Set<string | undefined>();

  constructor(clock: Clock, page: Page) {
    this.#clock = clock;
    this.#page = page;
  }

  update(session: Session): void {
    const before = this.turns.all;
    this.turns.update(session);
    if (this.turns.all === before) return;
    const { tools } = session;
    const last = this.#seen.length - 1;
    if (last >= 0 && (!tools[last] || idOf(tools[last]) !== idOf(this.#seen[last]!))) this.forget();
    if (tools !== this.#seen) tools.forEach((tool, index) => tool === this.#seen[index] || this.#note(tool));
    this.#seen = tools;
    for (const key of this.#clients.keys()) if (!this.turns.get(key)) this.#clients.delete(key);
    this.announce();
  }

  /** The conversation has ended, so its results leave the page. */
  forget(): void {
    const caches = new Set([...this.#noted.values()].map(({ cache }) => cache));
    [this.#seen, this.#noted, this.#written, this.#guarded] = [[], new Map(), new Map(), new Set()];
    for (const cache of caches)
      cache?.withdraw('Its conversation has ended', ({ result }) => result?.storedBy === this);
  }

  /** What has become of a call's result: a newer one in the cache, or `withdrawn`. It is `undefined` while it stands. */
  currentOf(tool: SessionTool): { result: unknown; checkedAt?: number } | 'withdrawn' | undefined {
    const { cache, result: own } = this.#noted.get(idOf(tool)) ?? {};
    const result = cache?.peek(requestOf(tool))?.result;
    if (!cache || result === own) return;
    return result?.outcome.state === 'known'
      ? { result: result.outcome.envelope, checkedAt: timeOf(result) }
      : 'withdrawn';
  }

  nameOf(productId: string): string | undefined {
    const specs = matchesOf({ name: SPECS, args: { productId } })(this.#written).at(-1);
    return toId(dig(unwrap(specs?.result), 'name'));
  }

  now(): number {
    return this.#clock();
  }

  /** Calls back after each change, until the returned function is called. */
  watch(watcher: () => void): () => void {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  }

  announce(): void {
    for (const watcher of [...this.#watchers]) watcher();
  }

  clientFor({ key }: Turn): ToolClient {
    if (!this.#clients.has(key)) this.#clients.set(key, this.#createClient(key));
    return this.#clients.get(key)!;
  }

  #note(tool: SessionTool): void {
    const known = this.#noted.get(idOf(tool))?.tool;
    // A retracted message changes what a call follows, which is no news.
    if (known && identity({ ...known, after: 0 }) === identity({ ...tool, after: 0 })) return;
    if (isGuarded(tool)) this.#guarded.add(matchKey(tool.name, tool.args));
    const result = isOpen(tool) || !isData(tool.args) ? undefined : resultOf(asShown(tool), this, this.#clock);
    // What needed approval may have written something, and is no answer to anybody else's question.
    const cache =
      result && isConclusive(result.outcome) && !tool.neededApproval ? this.#page.cacheFor(tool.name) : undefined;
    this.#noted.set(idOf(tool), { tool, cache, result });
    if (!cache) return;
    addTo(this.#written, tool);
    cache.entry(requestOf(tool)).write(result!);
  }

  #createClient(key: string): ToolClient {
    const isOver = (): boolean => this.turns.get(key)?.isOver ?? true;
    const ownCalls = (request: ToolRequest): SessionTool[] => {
      const turn = this.turns.get(key);
      if (!turn) return [];
      return matchesOf(request)(indexOf(turn)).map((tool) => this.#noted.get(idOf(tool))?.tool ?? tool);
    };
    return createRunClient(
      {
        isOver,
        watch: (watcher) => this.watch(watcher),
        wasReset: () => false,
        awaitsUser: () => !!this.turns.get(key)?.tools.some(({ status }) => status === 'awaiting-approval'),
        matches: (request) => {
          const own = ownCalls(request);
          // While the run goes on, what it lacks may yet come from the agent. Afterwards another turn may have it.
          return own.length || !isOver() ? own : matchesOf(request)(this.#written).slice(-1);
        },
        cacheFor: ({ name }, tool) => (tool ? this.#noted.get(idOf(tool))?.cache : this.#page.cacheFor(name)),
        allows: (request) =>
          this.#isAllowedLive(request) &&
          (ownCalls(request).length > 0 || !this.#guarded.has(matchKey(request.name, request.args))),
      },
      { key: `turn:${Math.random().toString(36).slice(2)}`, clock: this.#clock },
    );
  }

  /** An agent's words are anyone's input, as a link is. */
  #isAllowedLive({ name, args }: ToolRequest): boolean {
    const isListed = [...PRODUCT_TOOLS, RECORDS, ...this.#page.named()].includes(name);
    return isListed && (args.productId == null || isAllowedInLink(toId(args.productId) ?? '/', this.#page.pattern()));
  }
}
