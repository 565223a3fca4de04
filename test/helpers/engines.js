import puppeteer from 'puppeteer-core';
import { engines } from '../../scripts/engines.mjs';
import { startWebKit } from '../../scripts/webkit-launcher.mjs';
import { serve } from './pages.js';

/** It runs first in each page, as not every driver can listen to the console. */
function watch() {
  const problems = (window.problems = []);
  for (const level of ['log', 'info', 'warn', 'error']) console[level] = (...args) => problems.push(args.join(' '));
  addEventListener('error', ({ message }) => problems.push(message));
  addEventListener('unhandledrejection', ({ reason }) => problems.push(`${reason}`));
  addEventListener('securitypolicyviolation', (event) => problems.push(`${event.effectiveDirective} ${event.sample}`));
  window.until = async (isDone) => {
    for (const end = Date.now() + 15_000; !isDone() && Date.now() < end;) await new Promise(requestAnimationFrame);
  };
}

/** tsx wraps named functions in `__name`, also in those that are sent to the page. */
export const WATCH = `window.__name = (value) => value; (${watch})()`;

async function start({ name, options }) {
  if (name === 'webkit') return startWebKit((await options()).executablePath);
  const browser = await puppeteer.launch(await options());
  return { page: await browser.newPage(), close: () => browser.close() };
}

/**
 * A suite for each engine in `ENGINES`, which is given `visit` and the engine's name.
 * `visit(body, { files, headers, intercept })` opens a page beside the repository's
 * files and the given ones. `intercept(request, response, next)` returns true for a request that it takes over.
 * In it, `problems` lists errors and console output, and `until(isDone)` waits.
 */
export function inEachEngine(title, suite) {
  for (const engine of engines) {
    describe(`${title}, in ${engine.name}`, () => {
      let server, browser, site;
      before(async () => {
        server = await serve((request, response, next) => {
          if (site.intercept?.(request, response, next)) return;
          const body = site.files[request.url];
          if (body === undefined) return next();
          const type = `text/${request.url.endsWith('.js') ? 'javascript' : 'html'}; charset=utf-8`;
          response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store', ...site.headers }).end(body);
        });
        browser = await start(engine);
      });
      after(() => Promise.all([browser?.close(), server.close()]));

      suite(async (body, { files, headers, intercept } = {}) => {
        const page = `<!doctype html><html lang="en"><title>Test</title><script src="/watch.js"></script><body>${body}`;
        site = { headers, intercept, files: { ...files, '/': page, '/watch.js': WATCH, '/favicon.ico': '' } };
        await browser.page.goto(server.url);
        return browser.page;
      }, engine.name);
    });
  }
}
