// The main thread's time for a delivery check in a page, from one product to a full cart: npm run bench -- delivery
import { launch, open, serve } from '../helpers/pages.js';
import { median } from './median.js';

const ROUNDS = Number(process.argv[2] ?? 7);

/** Each case's number of checks, lines in each cart, and delivery options in each reply. */
const CASES = {
  'one product': [1, 0, 0],
  '48 compact checks': [48, 0, 0],
  'a cart of 10 lines, 3 options': [1, 10, 3],
  'a cart of 100 lines': [1, 100, 0],
  'a cart of 100 lines, 3 options': [1, 100, 3],
};

/** It runs in the page. Each reply comes in a task of its own, as it would over a network. */
async function check([checks, lines, methods]) {
  const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
  const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();
  const terms = (days) => ({ earliestDate: inDays(days).slice(0, 10), cutoffAt: inDays(0.1) });
  const options = times(methods, (index) => ({ id: `m${index}`, kind: 'shipping', ...terms(2 + index) }));
  const reply = { quantity: 5, covered: true, timeZone: 'Europe/Berlin', ...terms(2), options };
  const toolClient = { call: () => new Promise((resolve) => setTimeout(resolve, 0, reply)) };
  const elements = times(checks, (index) =>
    Object.assign(document.createElement('delivery-check'), {
      ...(lines ? { items: times(lines, (line) => `p${line}`) } : { productId: `p${index}` }),
      toolClient,
      compact: checks > 1,
      region: '10115',
      deliverBy: 'any',
    }),
  );
  const settled = elements.map((one) => new Promise((resolve) => one.addEventListener('query-settled', resolve)));
  document.body.replaceChildren(...elements);
  await Promise.all(settled);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  if (elements.some(({ snapshot }) => snapshot.verdict !== 'on-time')) throw new Error('A check has no date.');
}

const PAGE = '<!doctype html><html lang="en"><script src="/dist/grounded-elements.shop.js"></script><body>';
const server = await serve(({ url }, response, next) =>
  url === '/' ? response.writeHead(200, { 'content-type': 'text/html' }).end(PAGE) : next(),
);
const browser = await launch();
try {
  const page = await open(browser, server.url);
  const session = await page.createCDPSession();
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  for (const [name, sizes] of Object.entries(CASES)) {
    const runs = [];
    for (let round = 0; round < ROUNDS; round++) {
      const before = await busy();
      await page.evaluate(check, sizes);
      runs.push((await busy()) - before);
    }
    console.log(`${name}: ${median(runs).toFixed(1)} ms`);
  }
} finally {
  await Promise.all([browser.close(), server.close()]);
}
