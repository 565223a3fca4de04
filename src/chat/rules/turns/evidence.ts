import type { Cache } from '../../../core/cache/cache.js';
import { isConclusive, type Result, timeOf } from '../../../core/cache/result.js';
import { identity, isData } from '../../../core/data.js';
import { unwrap } from '../../../core/tools/outcome.js';
import type { Clock } from '../../../core/tools/types.js';
import { resultOf } from '../session/client.js';
import { requestOf } from '../session/match.js';
import { keyOf } from '../session/timeline.js';
import { isOpen } from '../session/tools.js';
import type { Session, SessionTool } from '../session/types.js';

/** One of the agent's calls, as first seen in its present state. A host may copy its session on each change. */
interface Noted {
  readonly tool: SessionTool;
  /** Where its result was written. */
  readonly cache?: Cache;
  readonly result?: Result;
}

/** The query id of an agent's list is not that of the element which shows it. */
function asShown(tool: SessionTool): SessionTool {
  const value = unwrap(tool.result);
  return isData(value) && value.recordIds ? { ...tool, result: { ...value, queryId: undefined } } : tool;
}

/** Writes a session's results to the page's cache, so that a page has one price for one product. */
export class SessionEvidence {
  /** The calls whose results were written, in any turn. */
  written: readonly SessionTool[] = [];
  /** How often it has announced a change. */
  changes = 0;
  readonly #watchers = new Set<() => void>();
  #seen: readonly SessionTool[] = [];
  #noted = new Map<unknown, Noted>();

  /** `cacheFor` gives the cache that holds a tool's results. */
  constructor(
    readonly clock: Clock,
    readonly cacheFor: (tool: string) => Cache,
  ) {}

  update({ tools }: Session): void {
    if (tools === this.#seen) return;
    const last = this.#seen.length - 1;
    if (last >= 0 && (!tools[last] || keyOf(tools[last]) !== keyOf(this.#seen[last]!))) this.forget();
    tools.forEach((tool, index) => tool === this.#seen[index] || this.#note(tool));
    this.#seen = tools;
    this.written = [...this.#noted.values()].flatMap(({ tool, cache }) => (cache ? tool : []));
    this.announce();
  }

  /** The conversation has ended, so its results leave the page. */
  forget(): void {
    const caches = new Set([...this.#noted.values()].map(({ cache }) => cache));
    [this.#seen, this.#noted, this.written] = [[], new Map(), []];
    for (const cache of caches)
      cache?.withdraw('Its conversation has ended', ({ result }) => result?.storedBy === this);
  }

  noteOf(tool: SessionTool): Noted {
    return this.#noted.get(keyOf(tool)) ?? { tool };
  }

  /** What has become of a call's result: a newer one in the cache, or `withdrawn`. It is `undefined` while it stands. */
  currentOf(tool: SessionTool): { result: unknown; checkedAt?: number } | 'withdrawn' | undefined {
    const { cache, result: own } = this.noteOf(tool);
    const result = cache?.peek(requestOf(tool))?.result;
    if (!cache || result === own) return;
    if (result?.outcome.state !== 'known') return 'withdrawn';
    return { result: result.outcome.envelope, checkedAt: timeOf(result) };
  }

  /** Calls back after each change, until the returned function is called. */
  readonly watch = (watcher: () => void): (() => void) => {
    this.#watchers.add(watcher);
    return () => void this.#watchers.delete(watcher);
  };

  readonly announce = (): void => {
    this.changes++;
    for (const watcher of [...this.#watchers]) watcher();
  };

  #note(tool: SessionTool): void {
    const known = this.#noted.get(keyOf(tool))?.tool;
    // Neither what a call follows nor whether it is replay is news.
    const [before, now] = [known, tool].map((one) => identity({ ...one, after: 0, replayed: 0 }));
    if (before === now) return;
    // What needed approval may have written something, and is no answer to anybody else's question.
    const isAnswer = !isOpen(tool) && isData(tool.args) && !tool.neededApproval;
    const result = isAnswer ? resultOf(asShown(tool), this, this.clock) : undefined;
    const cache = result && isConclusive(result.outcome) ? this.cacheFor(tool.name) : undefined;
    this.#noted.set(keyOf(tool), { tool, cache, result });
    cache?.entry(requestOf(tool)).write(result!);
  }
}
