import { isAllowedInLink } from '../../../comparison/rules/list/link.js';
import { isSameList, toId } from '../../../core/data.js';
import type { ToolClient, ToolRequest } from '../../../core/tools/types.js';
import { createRunClient, isGuarded, type RunSource } from '../session/client.js';
import { callsLike, matchesIn } from '../session/match.js';
import { DEFAULT_TOOLS } from '../session/timeline.js';
import type { Session, SessionTool } from '../session/types.js';
import type { SessionEvidence } from './evidence.js';

/** The calls that one run made for one question. It is the same object until any of that changes. */
export interface Turn {
  readonly key: string;
  readonly tools: readonly SessionTool[];
  readonly isOver: boolean;
  /** It answers from those calls. Once they are over, it asks the page's tools for what they lack. */
  readonly client: ToolClient;
}

/** What the host lets an agent's arguments reach: more tools than the default ones, and ids that could name a page. */
type Allowed = () => { readonly live: readonly string[]; readonly pattern?: RegExp };

/** Sorts a session's calls into turns. */
export class Turns {
  /** By key, in their order. */
  all = new Map<string, Turn>();
  #keys = new Map<SessionTool, string>();
  #tools: readonly SessionTool[] = [];

  constructor(
    readonly evidence: SessionEvidence,
    readonly allowed: Allowed,
  ) {}

  update({ messages, tools, status, runId }: Session): void {
    // Some agents give every run the same id, so a turn is known by the user's message too.
    let question = '';
    const [byMessage, byRun] = [new Map<unknown, string>(), new Map<unknown, string>()];
    for (const message of messages) {
      if (message.role === 'user' && message.runId === null) question = message.id;
      byMessage.set(message.id, question);
      byRun.set(message.runId, question);
    }

    const groups = new Map<string, SessionTool[]>();
    [this.#tools, this.#keys] = [tools, new Map()];
    for (const tool of tools) {
      // A session that a host built itself may not say what a call follows.
      const key = `${(tool.after === undefined ? byRun.get(tool.runId) : byMessage.get(tool.after)) ?? ''} ${tool.runId}`;
      if (!groups.get(key)?.push(tool)) groups.set(key, [tool]);
      this.#keys.set(tool, key);
    }

    const before = this.all;
    this.all = new Map();
    for (const [key, own] of groups) {
      const known = before.get(key);
      const isOver = status !== 'running' || key !== `${question} ${runId}`;
      const isSame = known?.isOver === isOver && isSameList(known.tools, own);
      this.all.set(key, isSame ? known : { key, tools: own, isOver, client: known?.client ?? this.#createClient(key) });
    }
    if (!isSameList([...before.values()], [...this.all.values()])) this.evidence.announce();
  }

  of(tool: SessionTool): Turn {
    return this.all.get(this.#keys.get(tool)!)!;
  }

  #createClient(key: string): ToolClient {
    const { evidence } = this;
    const tools = (): readonly SessionTool[] => this.all.get(key)?.tools ?? [];
    const isOver = (): boolean => this.all.get(key)?.isOver ?? true;
    const own = (request: ToolRequest): SessionTool[] =>
      matchesIn(tools(), request).map((tool) => evidence.noteOf(tool).tool);
    const source: RunSource = {
      tools,
      isOver,
      watch: evidence.watch,
      // While the run goes on, what it lacks may yet come from the agent. Afterwards another turn may have it.
      matches: (call) => (own(call)[0] || !isOver() ? own(call) : matchesIn(evidence.written, call).slice(-1)),
      cacheFor: ({ name }, tool) => (tool ? evidence.noteOf(tool).cache : evidence.cacheFor(name)),
      allows: (call) => this.#isAllowed(call) && (!!own(call)[0] || !callsLike(this.#tools, call).some(isGuarded)),
    };
    return createRunClient(source, { key: `turn:${Math.random().toString(36).slice(2)}`, clock: evidence.clock });
  }

  /** An agent's words are anyone's input, as a link is. */
  #isAllowed({ name, args: { productId } }: ToolRequest): boolean {
    const { live, pattern } = this.allowed();
    const isSafe = productId == null || isAllowedInLink(toId(productId) ?? '/', pattern);
    return isSafe && [...DEFAULT_TOOLS, ...live].includes(name);
  }
}
