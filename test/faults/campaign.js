import fc from 'fast-check';
import { fakeClock } from '../helpers/clock.js';
import { kinds } from './kinds/index.js';
import { PagePlayer } from './pages/player.js';
import { pageSequences } from './pages/sequences.js';
import { Shop } from './pages/shop.js';
import { inProcess } from './pages/wire.js';
import { Player } from './player.js';
import { sequencesOf } from './sequences.js';

const DEFAULT_SEED = 20261108;

/** It throws at the first step after which the promise is broken. Returns what to add to the tally. */
async function playQuery(kind, { steps, ...setup }, { mountQuery }, clock) {
  clock.setSystemTime(Date.parse(setup.start));
  const player = new Player(kind, setup, clock, mountQuery);
  try {
    for (const step of [{ type: 'attach' }, ...steps]) await player.play(step);
    await player.finish();
    return { steps: steps.length, calls: player.referee.calls.length };
  } finally {
    await player.page.dispose();
  }
}

async function playPage({ steps, ...setup }, { mountPage: mount, overSockets }, clock) {
  clock.setSystemTime(Date.parse('2026-06-15T12:00:00+08:00'));
  const shop = new Shop(setup.deviceLead);
  const connect = (setup.isOverSockets && overSockets) || inProcess;
  const wire = connect(shop);
  const player = new PagePlayer(setup, { shop, wire, clock, mount });
  try {
    for (const step of steps) await player.play(step);
    await player.finish();
    return { steps: steps.length, calls: shop.requestCount, 'sequences over sockets': +(connect !== inProcess) };
  } finally {
    await player.page.dispose();
    wire.close();
  }
}

/**
 * Declares the campaign's tests. The sequences are shared equally among the kinds of single query and a page of
 * several. `settings` are the environment's: `FAULT_RUNS`, `FAULT_SEED`, `FAULT_ONLY` to run only `page` or one
 * kind, and `FAULT_SHRINK=0` to report a failing sequence as it was drawn.
 */
export function declareCampaign(host, quickRuns, { FAULT_RUNS, FAULT_SEED, FAULT_ONLY, FAULT_SHRINK } = {}) {
  const numRuns = Math.ceil(Number(FAULT_RUNS ?? quickRuns) / (kinds.length + 1));
  const seed = Number(FAULT_SEED ?? DEFAULT_SEED);

  function declare(name, sequences, play) {
    if (FAULT_ONLY && !FAULT_ONLY.split(',').includes(name)) return;
    it(`keeps the promise through ${numRuns} ${name} sequences`, async function () {
      this.timeout(FAULT_RUNS ? 0 : 480_000);
      const tally = {};
      const began = Date.now();
      const clock = fakeClock();
      const property = fc.asyncProperty(sequences, async (sequence) => {
        clock.reset();
        for (const [key, count] of Object.entries(await play(sequence, clock))) tally[key] = (tally[key] ?? 0) + count;
      });
      await fc
        .assert(property, { seed, numRuns, endOnFailure: FAULT_SHRINK === '0', includeErrorInReport: true })
        .finally(() => clock.restore());
      const counts = Object.entries(tally).map(([key, count]) => `${count} ${key}`);
      if (FAULT_RUNS)
        console.log(`${name}, seed ${seed}: ${counts.join(', ')}, ${Math.round((Date.now() - began) / 1000)} s`);
    });
  }

  for (const kind of kinds)
    declare(kind.name, sequencesOf(kind), (sequence, clock) => playQuery(kind, sequence, host, clock));
  declare('page', pageSequences, (sequence, clock) => playPage(sequence, host, clock));
}
