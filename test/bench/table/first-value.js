// The time from navigation to a table's first value, on a slow phone with an empty cache: npm run bench -- first-value
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createSecureServer } from 'node:http2';
import { json } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { launch, root } from '../../helpers/pages.js';
import { median } from '../median.js';
import { makeData } from './data.js';
import { productionScript } from './production.js';

const ROUNDS = Number(process.argv[2] ?? 9);

/** Lighthouse's figures for a phone on slow 4G. Chromium adds the latency to each request. */
const NETWORK = { latency: 150, download: 1_600_000 / 8, upload: 750_000 / 8 };
const CPU_SLOWDOWN = 4;
const SCREEN = { width: 390, height: 844, isMobile: true };

const { ids, fields, results } = makeData(4, 20);
const FIRST_VALUES = ids.map((id) => String(results[id][fields[0].key]));

const LOADER = '<script type="module" src="/dist/auto/index.js"></script>';
const PRELOADS = ['shared/provider', 'shared/tools', 'compare-table'].map(
  (name) => `<link rel="modulepreload" href="/dist/auto/${name}.js">`,
);
const table = (attributes = '') => `<tool-provider endpoint="/tools" ${attributes}>
  <compare-table products="${ids}" fields='${JSON.stringify(fields)}'></compare-table>
</tool-provider>`;
const evidence = ids.map((productId) => ({
  name: 'get_product_specs',
  args: { productId },
  result: results[productId],
  checkedAt: new Date(),
}));

const PAGES = {
  loader: LOADER + table(),
  'loader, preloaded': LOADER + PRELOADS.join('') + table(),
  'shop script': `<script defer src="/dist/grounded-elements.shop.js"></script>${table()}`,
  'loader, seeded': LOADER + table(`evidence='${JSON.stringify(evidence)}'`),
  'bare Vue': `<script defer src="/vue.js"></script><script>comparison = ${JSON.stringify({ ids, fields })}</script><main></main>`,
};
const HEAD = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
  <link rel="icon" href="data:,"><body style="font: 16px sans-serif"><h1>Shop</h1>`;
const vueScript = await productionScript('vue-page.js');

async function replyTo(request) {
  const path = decodeURI(request.url);
  if (path.startsWith('/tools/')) return ['application/json', JSON.stringify(results[(await json(request)).productId])];
  if (path.startsWith('/dist/')) return ['text/javascript', readFileSync(root + path)];
  return path === '/vue.js' ? ['text/javascript', vueScript] : ['text/html', HEAD + PAGES[path.slice(1)]];
}

// HTTP/2, as shops are served. A browser speaks it only over TLS.
const pem = execFileSync('openssl', 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout -'.split(' '), {
  stdio: 'pipe',
});
const server = createSecureServer({ key: pem, cert: pem }, async (request, response) => {
  const [type, body] = await replyTo(request);
  response.writeHead(200, { 'content-type': type, 'content-encoding': 'gzip' }).end(gzipSync(body));
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const browser = await launch(['--allow-insecure-localhost']);

/** It runs in the page, and notes the end of the first frame that shows one of `values`. */
function watchFor(values) {
  window.shown = new Promise((resolve) => {
    const look = () => {
      const cells = (document.querySelector('compare-table')?.shadowRoot ?? document).querySelectorAll('tbody td');
      const isShown = [...cells].some(({ textContent }) => values.includes(textContent.split(' ')[0]));
      if (isShown) setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(look);
    };
    look();
  });
}

async function measure(name) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport(SCREEN);
  await page.emulateNetworkConditions(NETWORK);
  await page.emulateCPUThrottling(CPU_SLOWDOWN);
  await page.evaluateOnNewDocument(watchFor, FIRST_VALUES);
  await page.goto(`https://127.0.0.1:${server.address().port}/${name}`);
  const ms = await page.evaluate(() => window.shown);
  const scripts = await page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .filter(({ name }) => name.endsWith('.js'))
      .map(({ encodedBodySize, responseEnd }) => ({ bytes: encodedBodySize, end: responseEnd })),
  );
  const asked = await page.evaluate(
    () => performance.getEntriesByType('resource').find(({ name }) => name.includes('/tools/'))?.startTime ?? 0,
  );
  await context.close();
  return {
    'first value, ms': ms,
    'last script, ms': Math.max(...scripts.map(({ end }) => end)),
    'first call, ms': asked,
    'script, kB': scripts.reduce((sum, { bytes }) => sum + bytes, 0) / 1000,
  };
}

try {
  const samples = Object.keys(PAGES).map((name) => [name, []]);
  for (let round = 0; round < ROUNDS; round++) for (const [name, runs] of samples) runs.push(await measure(name));
  const medians = (runs) =>
    Object.fromEntries(Object.keys(runs[0]).map((key) => [key, Math.round(median(runs.map((run) => run[key])))]));
  console.log(`${await browser.version()}; medians of ${ROUNDS}`);
  console.table(Object.fromEntries(samples.map(([name, runs]) => [name, medians(runs)])));
} finally {
  await browser.close();
  server.close();
}
