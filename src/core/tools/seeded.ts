import { digest, identity, isData, quote, toId } from '../data.js';
import { hasTool } from './client.js';
import { asReplay } from './dated.js';
import { withLive } from './replay.js';
import { requestKey } from './request-key.js';
import { ToolError } from './tool-error.js';
import type { ToolArgs, ToolClient } from './types.js';

/** A call that was made earlier, such as by the server that rendered the page. */
export interface Seed {
  readonly name: string;
  readonly args?: Readonly<ToolArgs>;
  readonly result: unknown;
  /** When the result was obtained, unless it says so itself. With no time, it is too old for any age limit. */
  readonly checkedAt?: string | number | Date;
}

function readSeeds(evidence: unknown): Map<string, Seed> {
  if (!Array.isArray(evidence)) throw new TypeError(`evidence: expected a list, got ${quote(evidence)}`);
  return new Map(
    evidence.map((seed: Seed, index) => {
      if (!isData(seed) || !toId(seed.name) || !isData(seed.args ?? {}) || seed.result === undefined) {
        throw new TypeError(`evidence[${index}]: expected { name, args, result, checkedAt }, got ${quote(seed)}`);
      }
      return [requestKey({ name: seed.name, args: seed.args ?? {} }), seed];
    }),
  );
}

/**
 * Makes a client that answers from calls made earlier, each at its own age. Any other call, an expired one,
 * `refresh()` and `retry()` go to `live`. With no `live`, a call that is not there is `not-planned`.
 */
export function createSeededClient(evidence: readonly Seed[], live?: ToolClient | null): ToolClient {
  const seeds = readSeeds(evidence);
  const names = new Set(evidence.map(({ name }) => name));
  const replay: ToolClient = {
    key: `seeded:${digest(identity(evidence))}`,
    concurrency: Infinity,
    has: (name) => !live || names.has(name) || hasTool(live, name),
    async call(name, args) {
      const seed = seeds.get(requestKey({ name, args }));
      if (!seed) throw new ToolError('not-planned', `The evidence has no such ${name} call`);
      return asReplay(seed.result, seed.checkedAt);
    },
  };
  if (!live) return Object.freeze(replay);
  return withLive(replay, (request) => (seeds.has(requestKey(request)) ? 'result' : 'nothing'), live);
}
