import type { Session, SessionMessage, SessionTool } from '../session/types.js';
import { type Asks, asksOf } from './asks.js';

/** The calls that one run made for one question. It is the same object until any of that changes. */
export interface Turn {
  readonly key: string;
  readonly tools: readonly SessionTool[];
  readonly asks: Asks;
  readonly isOver: boolean;
  /** The index of the message that its first call follows. */
  readonly place: number;
}

interface Place {
  readonly index: number;
  /** The id of the user's message that opened the exchange. Some agents give every run the same id. */
  readonly question: string;
}

const isSameList = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

/** Sorts a session's calls into turns. More text in a message costs nothing. */
export class Turns {
  /** In their order. It is the same array until one of them changes. */
  all: readonly Turn[] = [];
  #byKey = new Map<string, Turn>();
  #byTool = new Map<SessionTool, string>();
  #places = new Map<string, Place>();
  #inputs: readonly unknown[] = [];

  update({ messages, tools, status, runId }: Session): void {
    const inputs = [tools, messages.length, messages.at(-1)?.id, status, runId];
    if (isSameList(inputs, this.#inputs)) return;
    this.#inputs = inputs;

    let question = '';
    const endsOfRuns = new Map<unknown, Place>();
    this.#places = new Map();
    messages.forEach((message, index) => {
      if (message.role === 'user' && message.runId === null) question = message.id;
      this.#places.set(message.id, { index, question });
      endsOfRuns.set(message.runId, { index, question });
    });

    const groups = new Map<string, { tools: SessionTool[]; place: number }>();
    this.#byTool = new Map();
    for (const tool of tools) {
      // A session that a host built itself may not say what a call follows.
      const place = tool.after === undefined ? endsOfRuns.get(tool.runId) : this.#places.get(tool.after!);
      const key = `${place?.question ?? ''} ${tool.runId}`;
      if (!groups.has(key)) groups.set(key, { tools: [], place: place?.index ?? -1 });
      groups.get(key)!.tools.push(tool);
      this.#byTool.set(tool, key);
    }

    const running = status === 'running' ? `${question} ${runId}` : undefined;
    const all = Array.from(groups, ([key, { tools, place }]): Turn => {
      const before = this.#byKey.get(key);
      const isOver = key !== running;
      const isSame = before?.isOver === isOver && before.place === place && isSameList(before.tools, tools);
      return isSame ? before : { key, tools, asks: asksOf(tools), isOver, place };
    });
    if (isSameList(all, this.all)) return;
    this.all = all;
    this.#byKey = new Map(all.map((turn) => [turn.key, turn]));
  }

  get(key: string): Turn | undefined {
    return this.#byKey.get(key);
  }

  of(tool: SessionTool): Turn {
    return this.#byKey.get(this.#byTool.get(tool)!)!;
  }

  /** The index of a message's own turn, or else of the last one before it. It is -1 where there is none. */
  indexFor({ id, runId }: SessionMessage): number {
    const { index = 0, question = '' } = this.#places.get(id) ?? {};
    const own = this.#byKey.get(`${question} ${runId}`);
    return this.all.findLastIndex((turn) => turn === own || turn.place < index);
  }
}
