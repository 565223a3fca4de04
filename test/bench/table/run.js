import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { launch, open, serve } from '../../helpers/pages.js';
import { median } from '../median.js';
import { productionScript } from './production.js';

const { values: options } = parseArgs({
  options: {
    rounds: { type: 'string', default: '9' },
    sizes: { type: 'string', default: '4x20,12x60,50x200' },
    only: { type: 'string', default: 'kit,styled,vue,react,dom' },
  },
});
const names = options.only.split(',');
const PHASES = {
  total: 'TaskDuration',
  script: 'ScriptDuration',
  style: 'RecalcStyleDuration',
  layout: 'LayoutDuration',
};

const script = await productionScript('page.js');
const PAGE =
  '<!doctype html><html lang="en"><meta charset="utf-8"><body style="font: 16px sans-serif"><h1>Shop</h1><script src="/page.js"></script>';
const server = await serve(({ url }, response) => response.end(url === '/page.js' ? script : PAGE));
const browser = await launch();

/** The main thread's CPU time in each phase, for the first table on a fresh page and for a second one. */
async function measure(name, size) {
  const page = await open(browser, server.url);
  const session = await page.createCDPSession();
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async () =>
    Object.fromEntries((await session.send('Performance.getMetrics')).metrics.map((m) => [m.name, m.value]));
  const runs = {};
  for (const run of ['first', 'second']) {
    await page.evaluate((...args) => window.prepare(...args), name, ...size.split('x').map(Number));
    const before = await read();
    await page.evaluate(() => window.run());
    const after = await read();
    runs[run] = Object.fromEntries(
      Object.entries(PHASES).map(([phase, key]) => [phase, 1000 * (after[key] - before[key])]),
    );
  }
  await page.close();
  return runs;
}

console.log(`${await browser.version()}, ${cpus().length} × ${cpus()[0].model}; medians of ${options.rounds}, in ms`);
for (const size of options.sizes.split(',')) {
  const samples = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < Number(options.rounds); round++) {
    for (const name of names) samples[name].push(await measure(name, size));
  }
  const figure = (name, run, phase) => median(samples[name].map((runs) => runs[run][phase]));
  const ratio = (name, run, peer) => Number((figure(name, run, 'total') / figure(peer, run, 'total')).toFixed(2));
  const rows = ['first', 'second'].flatMap((run) =>
    names.map((name) => [
      `${name}, ${run} table`,
      {
        ...Object.fromEntries(Object.keys(PHASES).map((phase) => [phase, Number(figure(name, run, phase).toFixed(1))])),
        ...(samples.styled && { '× styled Vue': ratio(name, run, 'styled') }),
        ...(samples.vue && { '× bare Vue': ratio(name, run, 'vue') }),
      },
    ]),
  );
  console.log(`\n${size.replace('x', ' products × ')} fields`);
  console.table(Object.fromEntries(rows));
}

const { frames, shift } = await (await open(browser, server.url)).evaluate(() => window.slowTool());
console.log(
  `\nWith one tool 2 s slow: the rest show within ${frames} frame(s) of their reply; layout shift ${shift.toFixed(4)}`,
);
await browser.close();
await server.close();
