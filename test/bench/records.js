// The main thread's CPU time for a long list: read with no DOM, then shown, turned and sorted in <record-lookup>.
// npm run bench -- records. With KIT=<folder>, another checkout of the kit takes turns with this one.
import { build } from 'esbuild';
import { launch, root } from '../helpers/pages.js';
import { median } from './median.js';

const SIZES = [
  { count: 100, width: 5, runs: 5 },
  { count: 10_000, width: 5, runs: 5 },
  { count: 10_000, width: 500, runs: 3 },
];
const STEPS = { read: 'with no DOM', show: 'to show', turn: 'to turn a page', sort: 'to sort' };

/** It runs in the page, and leaves the steps there. */
function prepare(count, width) {
  const kinds = [
    [{ type: 'text' }, (id) => `Ticket ${id}`],
    [{ type: 'text' }, () => 'Open'],
    [{ type: 'date' }, () => '2026-11-06'],
    [{ type: 'number' }, (id) => id % 9],
    [{ type: 'money', currency: 'USD' }, (id) => id / 4],
  ];
  const fields = Array.from({ length: width }, (_, x) => ({ key: `f${x}`, sortable: x === 3, ...kinds[x % 5][0] }));
  const rows = Array.from({ length: count }, (_, id) =>
    Object.fromEntries([['id', id], ...fields.map(({ key }, x) => [key, kinds[x % 5][1](id)])]),
  );
  const result = { recordIds: rows.map(({ id }) => id), snapshotAt: new Date(), rows };
  const list = Object.assign(document.createElement('record-lookup'), { manual: true, timeout: Infinity, fields });
  document.body.replaceChildren(list);
  const part = (name) => list.shadowRoot.querySelector(`[part~=${name}]`);

  const steps = {
    read: () => window.kit.lookupRecords({ args: {}, fields }, { client: { call: () => result, timeout: Infinity } }),
    show: () => list.applyResult(result, list.beginQuery()),
    turn: () => part('next').click(),
    sort: () => part('sort')?.click(),
  };
  window.run = async (name) => {
    // The browser counts only the page's own tasks.
    await new Promise(requestAnimationFrame);
    await steps[name]();
    await list.updateComplete;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    if (name === 'turn' && part('row').dataset.record !== `${list.pageSize}`) throw new Error('No second page');
  };
}

async function bundle(folder) {
  const { outputFiles } = await build({
    entryPoints: [`${folder}/src/entries/index.ts`],
    nodePaths: [`${root}node_modules`],
    globalName: 'kit',
    bundle: true,
    write: false,
  });
  return `${outputFiles[0].text};window.kit = kit`;
}

/** Each step's milliseconds, in a new page. */
async function measure(browser, script, count, width) {
  const page = await browser.newPage();
  await page.setViewport({ width: 1440, height: 900 });
  await page.addScriptTag({ content: script });
  await page.evaluate(prepare, count, width);
  const session = await page.createCDPSession();
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async () =>
    1000 * (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const times = {};
  for (const step of Object.keys(STEPS)) {
    const before = await spent();
    await page.evaluate((name) => window.run(name), step);
    times[step] = (await spent()) - before;
  }
  await page.close();
  return times;
}

const folders = [root, process.env.KIT].filter(Boolean);
const scripts = await Promise.all(folders.map(bundle));
const browser = await launch();
try {
  for (const { count, width, runs } of SIZES) {
    const times = folders.map(() => []);
    for (let run = 0; run < runs; run++) {
      for (const [index, script] of scripts.entries()) times[index].push(await measure(browser, script, count, width));
    }
    for (const [index, folder] of folders.entries()) {
      const ms = (step) => Math.round(median(times[index].map((run) => run[step])));
      const figures = Object.entries(STEPS).map(([step, words]) => `${ms(step)} ms ${words}`);
      console.log(`${folder}: ${count} records of ${width} fields: ${figures.join(', ')}`);
    }
  }
} finally {
  await browser.close();
}
