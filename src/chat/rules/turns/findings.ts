import { type Data, identity, isData } from '../../../core/data.js';
import { matchesOf, matchKey } from '../session/match.js';
import { toolKey } from '../session/timeline.js';
import { isOpen } from '../session/tools.js';
import type { SessionTool } from '../session/types.js';
import { isAbout, requestKey } from '../../../core/tools/request-key.js';
import type { ToolChange, ToolRequest } from '../../../core/tools/types.js';
import { PRODUCT_TOOLS } from './asks.js';

/** A timeout says nothing against an earlier result. A denial or `not-found` does. */
const isConclusive = ({ status, reason, declined, doubtful }: SessionTool): boolean =>
  status === 'completed' ? !doubtful : reason === 'not-found' || (reason === 'denied' && !declined);

export const isGuarded = ({ status, neededApproval }: SessionTool): boolean => status === 'denied' || !!neededApproval;

const idOf = (tool: SessionTool): string => `${tool.runId} ${toolKey(tool)}`;

export const requestOf = ({ name, args }: SessionTool): ToolRequest => ({ name, args: isData(args) ? args : {} });

/** The newest that is known about each product in a session, from the agent's calls and from the page's own. */
export class Findings {
  /** The agent's calls as first seen in each state, as a host may copy its session on each change. */
  readonly #tools = new Map<string, SessionTool>();
  #seen: readonly SessionTool[] = [];
  /** By `matchKey`, oldest first, with one for each `requestKey`. */
  readonly #newest = new Map<string, { tool: SessionTool; key: string }[]>();
  readonly #order = new WeakMap<SessionTool, number>();
  #count = 0;
  /** The agent's results that still hold, of any tool, by `requestKey` and oldest first. */
  readonly #results = new Map<string, SessionTool[]>();
  readonly #guarded = new Set<string | undefined>();

  /** Whether these calls go on from those that were taken so far. After a reset they do not. */
  goOnWith(tools: readonly SessionTool[]): boolean {
    const last = this.#seen.length - 1;
    return last < 0 || (!!tools[last] && idOf(tools[last]) === idOf(this.#seen[last]!));
  }

  take(tools: readonly SessionTool[]): void {
    if (tools === this.#seen) return;
    tools.forEach((tool, index) => {
      if (tool === this.#seen[index]) return;
      const known = this.#tools.get(idOf(tool));
      // A retracted message changes what a call follows, which is no news.
      if (known && identity({ ...known, after: 0 }) === identity({ ...tool, after: 0 })) return;
      this.#tools.set(idOf(tool), tool);
      if (isGuarded(tool)) this.#guarded.add(matchKey(tool.name, tool.args));
      if (isOpen(tool)) return;
      this.#order.set(tool, ++this.#count);
      if (!isConclusive(tool)) return;
      this.#add(tool);
      const key = requestKey(requestOf(tool));
      this.#results.set(key, tool.status === 'completed' ? [...(this.#results.get(key) ?? []), tool] : []);
    });
    this.#seen = tools;
  }

  /** Takes the outcome of a call that the page made. */
  record(request: ToolRequest, outcome: Pick<SessionTool, 'status'> & Partial<SessionTool>): void {
    const tool = this.#standIn(request, outcome);
    if (isConclusive(tool)) this.#add(tool);
  }

  /** What a change is about no longer holds. */
  outdate(change?: ToolChange): void {
    for (const [key, [tool]] of this.#results) if (tool && isAbout(change, requestOf(tool))) this.#results.delete(key);
    for (const { tool } of [...this.#newest.values()].flat()) {
      const request = requestOf(tool);
      if (isAbout(change, request)) this.#add(this.#standIn(request, { status: 'failed', reason: 'stale' }));
    }
  }

  /** What is known on a request, the newest last. With `since`, only what came after that call had ended. */
  on(request: ToolRequest, since?: SessionTool): SessionTool[] {
    const floor = since ? (this.#order.get(since) ?? Infinity) : 0;
    return matchesOf(request)(this.#newest).filter((tool) => this.#order.get(tool)! > floor);
  }

  /** One of the agent's calls, if its result still holds, and whether the same was asked again since. */
  resultOf(given: SessionTool): { tool: SessionTool; isNewest: boolean } | undefined {
    const tool = this.own(given);
    const results = this.#results.get(requestKey(requestOf(tool)));
    return results?.includes(tool) ? { tool, isNewest: tool === results.at(-1) } : undefined;
  }

  /** The object that stands for one of the agent's calls. */
  own(tool: SessionTool): SessionTool {
    return this.#tools.get(idOf(tool)) ?? tool;
  }

  /** Whether the agent's call for this was denied or needed approval, in any turn. */
  wasGuarded({ name, args }: ToolRequest): boolean {
    return this.#guarded.has(matchKey(name, args));
  }

  #standIn({ name, args }: ToolRequest, outcome: Pick<SessionTool, 'status'> & Partial<SessionTool>): SessionTool {
    const tool = { id: '', key: '', runId: '', after: null, name, args, ...outcome };
    this.#order.set(tool, ++this.#count);
    return tool;
  }

  /** A record list is as of its own time, so a later one does not replace it. */
  #add(tool: SessionTool): void {
    const match = PRODUCT_TOOLS.includes(tool.name) && matchKey(tool.name, tool.args);
    if (!match) return;
    const key = requestKey({ name: tool.name, args: tool.args as Data });
    this.#newest.set(match, [...(this.#newest.get(match) ?? []).filter((other) => other.key !== key), { tool, key }]);
  }
}
