import type { Holder } from '../cache/cache.js';
import { isNewer, isStale } from '../cache/result.js';
import { readSeeds, type Seed, storedResult, writeSeeds } from '../cache/stored.js';
import { digest, identity } from '../data.js';
import { takesCall } from './client.js';
import { deviceClock } from './clock.js';
import { asReplay } from './dated.js';
import { requestKey } from './request-key.js';
import { ToolError } from './tool-error.js';
import { withTraits } from './traits.js';
import type { ToolClient } from './types.js';

/**
 * Makes a client that answers from calls made earlier, each at its own age. Any other call, an expired one,
 * `refresh()` and `retry()` go to `live`. With no `live`, a call that is not there is `not-planned`.
 */
export function createSeededClient(evidence: readonly Seed[], live?: ToolClient | null): ToolClient {
  const seeds = readSeeds(evidence);
  const wentLive = new Set<string>();

  // A query reads the seeds from its cache. This is for whoever calls the client, or has wrapped it.
  const call: ToolClient['call'] = async (name, args, context) => {
    const { maxAge = Infinity, clock = deviceClock } = context ?? {};
    const key = requestKey({ name, args });
    const [newest] = seeds
      .filter((seed) => requestKey(seed) === key)
      .map((seed) => ({ seed, ...storedResult(seed, key, clock) }))
      .sort((a, b) => (isNewer(a, b) ? -1 : 1));
    const willDo = newest && maxAge > 0 && !wentLive.has(key) && !isStale(newest, maxAge, clock());
    if (!willDo && takesCall(live, name)) {
      if (newest) wentLive.add(key);
      return live.call(name, args, context);
    }
    if (!newest) throw new ToolError('not-planned', `The evidence has no such ${name} call`);
    return asReplay(newest.seed.result, newest.seed.checkedAt);
  };

  const { timeout, concurrency, clock } = live ?? {};
  return Object.freeze({
    key: `seeded:${digest(identity(evidence))}:${live?.key ?? ''}`,
    timeout,
    concurrency,
    clock,
    subscribe: live?.subscribe?.bind(live),
    has: (name: string) => !live || seeds.some((seed) => seed.name === name) || takesCall(live, name),
    call: withTraits<typeof call, Holder>(call, { live: live ?? null, fill: (cache) => writeSeeds(cache, seeds) }),
  });
}
