// How soon an element refuses what is past a limit, and what that costs: npm run bench -- limits
import { createLargeReplies } from '../faults/large-replies.js';
import { openGauged, serveModule } from '../helpers/bundle.js';
import { launch } from '../helpers/pages.js';
import { median } from './median.js';

const ROUNDS = 7;
const TARGET_MS = 100;
const rounded = (value) => Number(value.toFixed(1));

const replies = createLargeReplies();
const server = await serveModule('test/bench/limits-page.js', replies.handle);
const browser = await launch();
const { page, session, cpu, retained } = await openGauged(browser, server.url);

const prepare = (...args) => page.evaluate((...given) => window.subject.prepare(...given), ...args);
const run = () => page.evaluate(() => window.subject.run());

/** Everything that a refusal allocates on the script heap, garbage included, which is more than its peak. */
async function allocated() {
  const collected = { includeObjectsCollectedByMajorGC: true, includeObjectsCollectedByMinorGC: true };
  await session.send('HeapProfiler.startSampling', collected);
  await run();
  const { profile } = await session.send('HeapProfiler.stopSampling');
  const sum = ({ selfSize, children }) => children.reduce((total, child) => total + sum(child), selfSize);
  return sum(profile.head);
}

async function measure(name, size) {
  const [waits, work] = [[], []];
  while (waits.length < ROUNDS) {
    await prepare(name, size);
    await retained();
    const before = await cpu();
    waits.push(await run());
    work.push((await cpu()) - before);
  }
  await prepare(name, size);
  const before = await retained();
  return {
    ms: rounded(median(waits)),
    'CPU ms': rounded(median(work)),
    'MB allocated': rounded((await allocated()) / 1e6),
    'MB kept': rounded(Math.max(0, (await retained()).bytes - before.bytes) / 1e6),
    ...(!name && { 'MB sent': rounded((await replies.closed) / 1e6) }),
    [`under ${TARGET_MS} ms`]: median(waits) < TARGET_MS,
  };
}

try {
  const rows = {};
  for (const [name, limit] of Object.entries(await page.evaluate(() => window.subject.limits))) {
    for (const size of [limit + 1, limit * 100]) rows[`${size} ${name}`] = await measure(name, size);
  }
  for (const reply of ['past-limit', 'packed', 'endless']) rows[`HTTP reply, ${reply}`] = await measure(null, reply);
  console.log(`${await browser.version()}; medians of ${ROUNDS}`);
  console.table(rows);
} finally {
  await Promise.all([browser.close(), server.close()]);
}
