// The gzipped script that each kind of page fetches: npm run size
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import resolve from '@rollup/plugin-node-resolve';
import { build } from 'esbuild';
import { rollup } from 'rollup';
import { minifier } from '../../scripts/classic-script.mjs';
import { WATCH } from '../helpers/engines.js';
import { chat, delivery, LISTING, LOADER, onHttp, onRules, SHOP_FILES, shows, table } from '../helpers/loader.js';
import { launch, open, root, serve } from '../helpers/pages.js';

let visit;
const server = await serve(({ url }, response, next) => {
  if (url.startsWith('/dist/')) visit.files.push(readFileSync(root + url));
  const body = url === '/' ? visit.page : SHOP_FILES[url];
  return body
    ? response.writeHead(200, { 'content-type': 'text/html', 'cache-control': 'no-store' }).end(body)
    : next();
});
const browser = await launch();

/** Every file that a browser fetches for a page, once the element `tag` shows `text` and the network is idle. */
const throughLoader = (markup, tag, text) => async () => {
  visit = { page: `<!doctype html><html lang="en"><script>${WATCH}</script>${LOADER}${markup}`, files: [] };
  const context = await browser.createBrowserContext();
  const page = await open(context, server.url);
  if (!(await shows(page, tag, text))) throw new Error(`<${tag}> does not show “${text}”.`);
  await page.waitForNetworkIdle({ idleTime: 100 });
  await context.close();
  return visit.files;
};

const entryOf = (tag) => fileURLToPath(import.meta.resolve(`grounded-elements/${tag}`));

/** The code of the first chunk and of all that it imports, but for what loads on use. */
function upFront(chunks) {
  const reached = new Set([chunks.find(({ isFirst }) => isFirst)]);
  for (const { imports } of reached) for (const name of imports) reached.add(chunks.find((one) => one.name === name));
  return [...reached].map(({ code }) => code).join('');
}

const withRollup = (tag) => async () => {
  const bundle = await rollup({
    input: entryOf(tag),
    logLevel: 'silent',
    plugins: [resolve({ browser: true }), minifier],
  });
  const { output } = await bundle.generate({ format: 'es' });
  return [
    upFront(
      output.map(({ fileName, isEntry, imports, code }) => ({ name: fileName, isFirst: isEntry, imports, code })),
    ),
  ];
};

const withEsbuild = (tag) => async () => {
  const options = { bundle: true, splitting: true, minify: true, format: 'esm', metafile: true, write: false };
  const { metafile, outputFiles } = await build({ ...options, entryPoints: { first: entryOf(tag) }, outdir: 'out' });
  const chunks = Object.entries(metafile.outputs).map(([name, { imports }], index) => ({
    name,
    isFirst: name === 'out/first.js',
    imports: imports.filter(({ kind }) => kind === 'import-statement').map(({ path }) => path),
    code: outputFiles[index].text,
  }));
  return [upFront(chunks)];
};

const script = (name) => () => [readFileSync(`${root}dist/${name}`)];

const PRODUCT_PAGE = `<tool-provider source="woocommerce">${LISTING}${onRules(delivery())}</tool-provider>`;

const CALL = { type: 'tool-find', toolCallId: 'c', state: 'output-available', input: { query: 'jug' } };
const TURN = [
  { ...CALL, output: { name: 'Jug', price: 8.2, currency: 'USD', weight_g: 450 } },
  { type: 'text', text: 'The **Jug** costs $8.20 and weighs 450 g.' },
];
const WRONG = { type: 'text', text: 'Two cost $17.40. Your order has shipped.' };
const shopChat = (parts) =>
  `<agent-session history='${JSON.stringify([{ id: 'a', role: 'assistant', parts }])}' endpoint="/chat" account="" launcher remember open></agent-session>`;

/** Each case, its files, and a ceiling on their gzipped bytes. */
const CEILINGS = [
  ['loader: toggles and an empty tray', throughLoader(LISTING, 'compare-toggle', 'Compare'), 16_400],
  ['loader: the same in a provider', throughLoader(onHttp(LISTING), 'compare-toggle', 'Compare'), 18_400],
  ['loader: a closed launcher', throughLoader(chat('launcher'), 'agent-session', ''), 16_300],
  ['loader: a comparison on HTTP tools', throughLoader(onHttp(table()), 'compare-table', '$8.20'), 45_700],
  [
    'loader: a delivery check on HTTP tools',
    throughLoader(onHttp(delivery('region="A"')), 'delivery-check', 'Jan 2'),
    43_200,
  ],
  [
    'loader: a record list on HTTP tools',
    throughLoader(onHttp('<record-lookup tool="search" args="{}"></record-lookup>'), 'record-lookup', 'T-1'),
    48_000,
  ],
  ['loader: a WooCommerce product page', throughLoader(PRODUCT_PAGE, 'delivery-check', 'Deliver to'), 64_100],
  ['loader: a plain chat', throughLoader(chat('checked="false"'), 'agent-session', 'Welcome'), 36_000],
  ['loader: a checked chat', throughLoader(chat(), 'agent-session', 'Welcome'), 89_200],
  ['loader: a shop’s chat with a call', throughLoader(shopChat(TURN), 'agent-session', '450 g'), 93_600],
  [
    'loader: the same with a refused sum and status',
    throughLoader(shopChat([...TURN, WRONG]), 'agent-session', 'not confirmed'),
    105_600,
  ],
  ['<compare-table> under Rollup', withRollup('compare-table'), 37_800],
  ['<compare-table> under esbuild', withEsbuild('compare-table'), 40_900],
  ['<checked-answer> under Rollup', withRollup('checked-answer'), 32_800],
  ['<checked-answer> under esbuild', withEsbuild('checked-answer'), 34_400],
  ['grounded-elements.shop.js', script('grounded-elements.shop.js'), 105_000],
  ['grounded-elements.js', script('grounded-elements.js'), 242_600],
];

try {
  for (const [name, fetchFiles, ceiling] of CEILINGS) {
    const files = await fetchFiles();
    const size = files.reduce((sum, code) => sum + gzipSync(code, { level: 9 }).length, 0);
    console.log(`${name}: ${size} bytes gzipped in ${files.length}, ${size > ceiling ? 'OVER' : 'within'} ${ceiling}`);
    if (size > ceiling) process.exitCode = 1;
  }
} finally {
  await Promise.all([browser.close(), server.close()]);
}
