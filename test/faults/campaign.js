import fc from 'fast-check';
import sinon from 'sinon';
import { kinds } from './kinds/index.js';
import { Player } from './player.js';
import { sequencesOf } from './sequences.js';

const DEFAULT_SEED = 20261108;

/** It throws at the first step after which the promise is broken. */
async function playSequence(kind, { steps, ...setup }, mount, clock, tally) {
  clock.reset();
  clock.setSystemTime(Date.parse(setup.start));
  const player = new Player(kind, setup, clock, mount);
  try {
    for (const step of [{ type: 'attach' }, ...steps]) await player.play(step);
    await player.finish();
    tally.steps += steps.length;
    tally.calls += player.referee.calls.length;
  } finally {
    await player.page.dispose();
  }
}

/**
 * Declares a test for each kind of query, which share the sequences between them. `settings` are the environment's:
 * `FAULT_RUNS`, `FAULT_SEED`, and `FAULT_SHRINK=0` to report a failing sequence as it was drawn.
 */
export function declareCampaign(mount, quickRuns, { FAULT_RUNS, FAULT_SEED, FAULT_SHRINK } = {}) {
  const runs = Number(FAULT_RUNS ?? quickRuns);
  const seed = Number(FAULT_SEED ?? DEFAULT_SEED);
  kinds.forEach((kind, index) => {
    const numRuns = Math.ceil((runs - index) / kinds.length);
    it(`keeps the promise through ${numRuns} ${kind.name} sequences`, async function () {
      this.timeout(FAULT_RUNS ? 0 : 240_000);
      const tally = { steps: 0, calls: 0 };
      const clock = sinon.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });
      const began = performance.now();
      await fc
        .assert(
          fc.asyncProperty(sequencesOf(kind), (sequence) => playSequence(kind, sequence, mount, clock, tally)),
          { seed, numRuns, endOnFailure: FAULT_SHRINK === '0', includeErrorInReport: true },
        )
        .finally(() => clock.restore());
      const seconds = Math.round((performance.now() - began) / 1000);
      if (FAULT_RUNS)
        console.log(`${kind.name}, seed ${seed}: ${tally.steps} steps, ${tally.calls} calls, ${seconds} s`);
    });
  });
}
