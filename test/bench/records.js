// Times <record-lookup> from applyResult(), and from a turn of the page, to layout: npm run bench:records
import { build } from 'esbuild';
import { launch, root } from '../helpers/pages.js';
import { median } from './median.js';

/** It runs in the page. */
async function measure(count) {
  const fields = [
    { key: 'subject', type: 'text' },
    { key: 'status', type: 'text' },
    { key: 'openedOn', type: 'date' },
    { key: 'replies', type: 'number' },
    { key: 'total', type: 'money', currency: 'USD' },
  ];
  const rows = Array.from({ length: count }, (_, id) => ({
    id,
    subject: `Ticket ${id}`,
    status: 'Open',
    openedOn: '2026-11-06',
    replies: id % 9,
    total: id / 4,
  }));
  const result = { recordIds: rows.map(({ id }) => id), snapshotAt: new Date(), rows };
  const list = Object.assign(document.createElement('record-lookup'), { manual: true, fields });
  document.body.replaceChildren(list);

  async function time(action) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    action();
    await list.updateComplete;
    list.getBoundingClientRect();
    return performance.now() - start;
  }
  const queryId = list.beginQuery();
  const show = await time(() => list.applyResult(result, queryId));
  const turn = await time(() => list.shadowRoot.querySelector('[part~=next]').click());
  const first = list.shadowRoot.querySelector('[part~=row]')?.dataset.record;
  if (list.snapshot.rows.length !== count || first !== `${list.pageSize}`)
    throw new Error('The second page is not on show');
  return { show, turn };
}

const { outputFiles } = await build({
  entryPoints: [`${root}src/define/record-lookup.ts`],
  bundle: true,
  write: false,
});
const browser = await launch();
try {
  const page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles[0].text });
  for (const count of [1000, 10_000]) {
    const runs = [];
    while (runs.length < 9) runs.push(await page.evaluate(measure, count));
    const ms = (key) => Math.round(median(runs.map((run) => run[key])));
    console.log(`${count} records of 5 fields: ${ms('show')} ms to show, ${ms('turn')} ms to turn a page`);
  }
} finally {
  await browser.close();
}
