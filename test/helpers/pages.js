import { once } from 'node:events';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import puppeteer from 'puppeteer-core';
import sirv from 'sirv';
import { chromeArgs, ensureChrome } from '../../scripts/browser.mjs';

export const root = fileURLToPath(new URL('../..', import.meta.url));

export const launch = async (args = []) =>
  puppeteer.launch({ executablePath: await ensureChrome(), args: [...chromeArgs, ...args] });

/** Serves a folder on loopback. `handle(request, response, next)` gets each request first. */
export async function serve(handle = (request, response, next) => next(), folder = root) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => handle(request, response, () => files(request, response)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}

/** Opens a page. `page.problems` collects its uncaught errors, and its console's errors and warnings. */
export async function open(browser, url, { width = 1440, height = 900, dark = false } = {}) {
  const page = await browser.newPage();
  page.problems = [];
  page.on('pageerror', (error) => page.problems.push(error.message));
  page.on('console', (message) => {
    const isNoise = message.location().url?.endsWith('/favicon.ico');
    if (['error', 'warn'].includes(message.type()) && !isNoise) page.problems.push(message.text());
  });
  // tsx wraps named functions in `__name`, also in those that are sent to the page.
  await page.evaluateOnNewDocument('window.__name = (value) => value');
  await page.setViewport({ width, height });
  await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: dark ? 'dark' : 'light' }]);
  await page.goto(url);
  return page;
}

/** Waits until the querying element at `selector` has settled, and returns its snapshot. */
export async function settledSnapshot(page, selector) {
  const handle = await page.waitForFunction(
    (at) => {
      const snapshot = document.querySelector(at)?.snapshot;
      return snapshot?.status === 'settled' && snapshot;
    },
    {},
    selector,
  );
  return handle.jsonValue();
}

export async function axeViolations(page, within = 'html') {
  await page.evaluate(createRequire(import.meta.url)('axe-core').source);
  const { violations } = await page.evaluate((at) => window.axe.run(at, { preload: false }), within);
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}

export const overflows = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);
