// The main thread's CPU time for a tick on a listing, and for opening the tray's dialog: npm run bench -- tray
import { json } from 'node:stream/consumers';
import { launch, open, serve } from '../../helpers/pages.js';
import { median } from '../median.js';
import { makeData } from './data.js';

const ROUNDS = Number(process.argv[2] ?? 5);

/** Cards on the page, products in the list, and fields. */
const SIZES = [
  [24, 4, 20],
  [500, 12, 60],
];

let data, markup;
const server = await serve(async (request, response, next) => {
  if (request.url.startsWith('/tools/')) response.end(JSON.stringify(data.results[(await json(request)).productId]));
  else if (request.url === '/') response.setHeader('content-type', 'text/html').end(markup);
  else next();
});
const browser = await launch();

/** It runs in the page, and resolves after the frame that shows a step's result. */
async function perform(step, productCount) {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const part = (name) => document.querySelector('compare-tray').shadowRoot?.querySelector(`[part=${name}]`);
  const tick = (index) => document.querySelectorAll('compare-toggle')[index].shadowRoot.querySelector('input').click();
  if (step === 'prepare') {
    await customElements.whenDefined('compare-toggle').then(frame);
    for (let index = 1; index < productCount; index++) tick(index);
  } else if (step === 'tick') tick(0);
  else part(step).click();
  do await frame();
  while (step === 'open' ? part('table')?.snapshot.status !== 'settled' : !part('open'));
  await frame();
}

async function measure(productCount) {
  const context = await browser.createBrowserContext();
  const page = await open(context, server.url);
  const session = await page.createCDPSession();
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async () =>
    1000 * (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  async function time(step) {
    const before = await spent();
    await page.evaluate(perform, step, productCount);
    return (await spent()) - before;
  }
  await time('prepare');
  const times = { 'a tick': await time('tick'), 'first opening': await time('open') };
  await time('close');
  times['second opening'] = await time('open');
  await context.close();
  return times;
}

const rows = {};
for (const [cards, productCount, fieldCount] of SIZES) {
  data = makeData(productCount, fieldCount);
  const toggles = Array.from({ length: cards }, (_, at) => `<compare-toggle product-id="p${at}"></compare-toggle>`);
  markup = `<!doctype html><html lang="en"><script type="module" src="/dist/auto/index.js"></script>
    <tool-provider endpoint="/tools">${toggles.join('')}
      <compare-tray max="${productCount}" fields='${JSON.stringify(data.fields)}'></compare-tray>
    </tool-provider>`;
  const runs = [];
  while (runs.length < ROUNDS) runs.push(await measure(productCount));
  rows[`${cards} cards, ${productCount} × ${fieldCount}`] = Object.fromEntries(
    Object.keys(runs[0]).map((step) => [step, Math.round(median(runs.map((run) => run[step])))]),
  );
}
console.log(`${await browser.version()}; medians of ${ROUNDS}, in ms`);
console.table(rows);
await browser.close();
await server.close();
