import { MAX_ANSWER_CHARS } from '../../../core/limits.js';
import { isSaid } from '../evidence/sources.js';
import type { World } from '../evidence/world.js';
import { readPlain } from '../reading/plain.js';
import type { Token } from '../reading/token.js';
import { readText } from '../reading/tokens.js';
import { Reply } from './reply.js';
import type { Operand, Talk } from './scene.js';

/** An earlier reply may rest on one before it, and that on another, but no further. */
const MAX_DEPTH = 3;

/** What was said in a conversation. An earlier reply is judged again by today's evidence, and only when it is needed. */
export class Conversation {
  readonly #world: World;
  readonly #asked = new Map<number, Token[]>();
  readonly #said = new Map<number, Operand[]>();

  constructor(world: World) {
    this.#world = world;
  }

  /** As it stood before the entry at `end`. */
  before(end = this.#world.sources.length, depth = 0): Talk {
    const sources = this.#world.sources.slice(0, end);
    const turnsOf = (role: string): [number, string][] =>
      sources
        .flatMap(({ entry }, at): [number, string][] =>
          isSaid(entry) && entry.role === role && typeof entry.text === 'string'
            ? [[at, entry.text.slice(0, MAX_ANSWER_CHARS)]]
            : [],
        )
        .reverse();
    const [users, replies] = [turnsOf('user').slice(0, 50), depth < MAX_DEPTH ? turnsOf('assistant') : []];
    let asked: Token[][] | undefined;
    return {
      hasResults: sources.slice(users[0]?.[0] ?? 0).some(({ call }) => call),
      asked: () => (asked ??= users.map(([at, text]) => this.#question(at, text))),
      said: (figure) => {
        const digits = figure && `${Math.abs(figure.value)}`;
        const found = replies.filter(([, text]) =>
          digits ? text.replaceAll(',', '').includes(digits) : /\d/.test(text),
        );
        return found.slice(0, 2).flatMap(([at, text]) => this.#reply(at, text, depth));
      },
    };
  }

  #question(at: number, text: string): Token[] {
    const world = this.#world;
    // A figure may be part of a name, so it is also read without names.
    const read = (plain: string): Token[] => {
      const tokens = world.read(plain);
      return tokens.some(({ type, text }) => type === 'name' && /\d/.test(text))
        ? [...tokens, ...readText(plain, world.lexicon).filter(({ figure }) => figure)]
        : tokens;
    };
    if (!this.#asked.has(at)) this.#asked.set(at, readPlain(text.slice(0, 4000), 0, read));
    return this.#asked.get(at)!;
  }

  #reply(at: number, text: string, depth: number): Operand[] {
    if (!this.#said.has(at)) {
      const { shown } = new Reply(this.#world, this.before(at, depth + 1)).extend(text, true);
      this.#said.set(at, shown.filter(({ facts }) => facts.length).reverse());
    }
    return this.#said.get(at)!;
  }
}
