/** Results of calls that were made earlier: seeds, and an agent's. */
import { digest, identity, isData, once, quote, toId } from '../data.js';
import { skewOf } from '../tools/clock.js';
import { asReplay } from '../tools/dated.js';
import { type Outcome, readResult } from '../tools/outcome.js';
import { readStamp, UNDATED } from '../tools/stamp.js';
import type { Clock, ToolArgs, ToolRequest } from '../tools/types.js';
import type { Cache } from './cache.js';
import type { Result } from './result.js';

/** A call that was made earlier, such as by the server that rendered the page. */
export interface Seed {
  readonly name: string;
  readonly args?: Readonly<ToolArgs>;
  readonly result: unknown;
  /** When the result was obtained, unless it says so itself. With no time, it is too old for any age limit. */
  readonly checkedAt?: string | number | Date;
}

export type Stored = Seed & ToolRequest;

/** No age limit covers a denial or a list of records. A stored one stands in for a call for this long. */
const STORED_MAX_AGE = 300_000;

export function storedResult(stored: Stored, storedBy: unknown, clock: Clock, failed?: Outcome): Result {
  const outcome = failed ?? readResult(asReplay(stored.result, stored.checkedAt), stored);
  const known = outcome.state === 'known' ? outcome : undefined;
  const checkedAt = known?.checkedAt ?? readStamp(stored.checkedAt) ?? Date.parse(UNDATED);
  const maxAge = checkedAt >= 0 && (!known || known.value.recordIds) ? STORED_MAX_AGE : Infinity;
  return { outcome, checkedAt, hasStamp: true, clock, skew: skewOf(clock), storedBy, maxAge };
}

/** Throws an error that names the seed that is malformed. */
export function readSeeds(evidence: unknown): Stored[] {
  if (!Array.isArray(evidence)) throw new TypeError(`evidence: expected a list, got ${quote(evidence)}`);
  return evidence.map((seed: Seed, index) => {
    if (isData(seed) && toId(seed.name) && isData(seed.args ?? {}) && seed.result !== undefined) {
      return { ...seed, args: seed.args ?? {} };
    }
    throw new TypeError(`evidence[${index}]: expected { name, args, result, checkedAt }, got ${quote(seed)}`);
  });
}

export const seedId = /* @__PURE__ */ once((seed: Stored) => digest(identity(seed)));

/** Writes the seeds that the cache has not had yet. */
export function writeSeeds(cache: Cache, seeds: readonly Stored[]): void {
  const { spentSeeds, clock } = cache;
  for (const seed of seeds) {
    const id = seedId(seed);
    if (spentSeeds.has(id) || cache.peek(seed)?.result?.storedBy === id) continue;
    cache.entry(seed).write({ ...storedResult(seed, id, clock), spend: () => void spentSeeds.add(id) });
  }
}
