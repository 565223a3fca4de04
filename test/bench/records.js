// Times a long list with no DOM, and <record-lookup> from applyResult(), a turn and a sort to layout: npm run bench:records
// KIT=<folder> times another checkout of the kit.
import { build } from 'esbuild';
import { launch, root } from '../helpers/pages.js';
import { median } from './median.js';

const SIZES = [
  { count: 1000, width: 5, runs: 9 },
  { count: 10_000, width: 5, runs: 9 },
  { count: 10_000, width: 500, runs: 3 },
];

/** It runs in the page. */
async function measure(count, width) {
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
  const list = Object.assign(document.createElement('record-lookup'), { manual: true, fields });
  document.body.replaceChildren(list);

  async function time(action) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    await action();
    await list.updateComplete;
    list.getBoundingClientRect();
    return performance.now() - start;
  }
  const client = { call: () => result, timeout: Infinity };
  const read = await time(() => window.kit.lookupRecords({ args: {}, fields }, { client }));
  const queryId = list.beginQuery();
  const show = await time(() => list.applyResult(result, queryId));
  const turn = await time(() => list.shadowRoot.querySelector('[part~=next]').click());
  const first = list.shadowRoot.querySelector('[part~=row]')?.dataset.record;
  if (list.snapshot.rows.length !== count || first !== `${list.pageSize}`)
    throw new Error('The second page is not on show');
  const sort = await time(() => list.shadowRoot.querySelector('[part~=sort]')?.click());
  return { read, show, turn, sort };
}

const { outputFiles } = await build({
  entryPoints: [`${process.env.KIT ?? root}/src/index.ts`],
  nodePaths: [`${root}node_modules`],
  globalName: 'kit',
  bundle: true,
  write: false,
});
const browser = await launch();
try {
  const page = await browser.newPage();
  await page.addScriptTag({ content: `${outputFiles[0].text};window.kit = kit` });
  for (const { count, width, runs } of SIZES) {
    const times = [];
    while (times.length < runs) times.push(await page.evaluate(measure, count, width));
    const ms = (key) => `${Math.round(median(times.map((run) => run[key])))} ms`;
    console.log(
      `${count} records of ${width} fields: ${ms('read')} with no DOM, ${ms('show')} to show,`,
      `${ms('turn')} to turn a page, ${ms('sort')} to sort`,
    );
  }
} finally {
  await browser.close();
}
