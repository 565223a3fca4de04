// Whether ten times the input costs at most twelve times the time and memory: npm run bench -- scaling [text in a name]
import { openGauged, serveModule } from '../helpers/bundle.js';
import { launch } from '../helpers/pages.js';
import { median } from './median.js';

const [WARM_UP, ROUNDS] = [2, 9];
const TARGET = 12;

const server = await serveModule('test/bench/scaling-page.js');
const browser = await launch();
const { page, cpu, retained } = await openGauged(browser, server.url);

/** The main thread's CPU time, and the memory that the result holds. */
async function measure(name, factor) {
  await page.evaluate((...args) => window.subject.prepare(...args), name, factor);
  const { bytes } = await retained();
  const began = await cpu();
  await page.evaluate(() => window.subject.run());
  return { ms: (await cpu()) - began, kB: ((await retained()).bytes - bytes) / 1000 };
}

try {
  const names = await page.evaluate(() => Object.keys(window.subject.workloads));
  const rows = {};
  for (const name of names.filter((candidate) => candidate.includes(process.argv[2] ?? ''))) {
    const pairs = [];
    while (pairs.length < WARM_UP + ROUNDS) pairs.push([await measure(name, 1), await measure(name, 10)]);
    const row = (rows[name] = {});
    for (const unit of ['ms', 'kB']) {
      const [small, large] = [0, 1].map((size) => median(pairs.slice(WARM_UP).map((pair) => pair[size][unit])));
      row[unit] = `${small.toFixed(1)} → ${large.toFixed(1)}`;
      row[`× ${unit}`] = Number((large / small).toFixed(1));
    }
    row[`within ${TARGET} ×`] = Math.max(row['× ms'], row['× kB']) <= TARGET;
  }
  console.log(`${await browser.version()}; CPU time of the main thread; medians of ${ROUNDS}`);
  console.table(rows);
} finally {
  await Promise.all([browser.close(), server.close()]);
}
