// Runs suites of tests, two at a time: npm run suite -- <names>
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { ensureChrome } from './browser.mjs';

const IN_PAGES = 'mocha --exit --timeout 120000';
const OTHER_ENGINES = 'ENGINES=firefox,webkit xvfb-run -a';

const SUITES = {
  rules: 'mocha "test/**/*.test.js" --ignore "test/*/elements/**" --ignore "test/{hosts,demo,package,shop,vendure}/**"',
  elements: 'web-test-runner --port 8310',
  hosts: `${IN_PAGES} "test/hosts/*.test.js"`,
  demo: `${IN_PAGES} "test/demo/*.test.js"`,
  firefox: 'ENGINES=firefox xvfb-run -a web-test-runner --port 8320',
  webkit: 'ENGINES=webkit xvfb-run -a web-test-runner --port 8330',
  'engine-scripts': `${OTHER_ENGINES} ${IN_PAGES} test/hosts/loading.test.js test/hosts/loader.test.js test/hosts/csp.test.js`,
  package: 'mocha --exit --timeout 900000 "test/package/*.test.js"',
  shop: `node demo/shop/install.js && ${IN_PAGES} "test/shop/*.test.js"`,
  vendure: `npm --prefix demo/vendure install --loglevel=error && ${IN_PAGES} "test/vendure/*.test.js"`,
  guards: 'node test/faults/break-guards.js',
};

const names = process.argv.slice(2);
if (!names.length || !names.every((name) => Object.hasOwn(SUITES, name))) {
  console.error(`Name one or more of these suites: ${Object.keys(SUITES).join(', ')}`);
  process.exit(2);
}

/** The output of suites that run side by side is printed when each ends. */
async function run(name, isAlone) {
  const began = Date.now();
  const child = spawn(`(${SUITES[name]}) 2>&1`, {
    shell: true,
    stdio: ['ignore', isAlone ? 'inherit' : 'pipe', 'inherit'],
  });
  const [output, [status]] = await Promise.all([isAlone ? '' : text(child.stdout), once(child, 'close')]);
  console.log(
    `${output}\n${name}: ${status === 0 ? 'passed' : 'FAILED'} in ${Math.round((Date.now() - began) / 1000)} s`,
  );
  if (status !== 0) process.exitCode = 1;
}

// Two suites must not install it at once.
await ensureChrome();
const waiting = [...names];
await Promise.all(
  [1, 2].map(async () => {
    while (waiting.length) await run(waiting.shift(), names.length === 1);
  }),
);
