import { build } from 'esbuild';
import { open, root, serve } from './pages.js';

/**
 * Serves a blank page with one module, bundled from the sources, whose exports are `window.subject`.
 * `handle(request, response)` gets every other request.
 */
export async function serveModule(path, handle = (request, response) => response.writeHead(404).end()) {
  const { outputFiles } = await build({
    entryPoints: [`${root}${path}`],
    alias: { 'grounded-elements/compare-table': `${root}src/define/compare-table.ts` },
    define: { 'process.env.NODE_ENV': '"production"' },
    bundle: true,
    // Test modules are not in the package's list of side effects.
    ignoreAnnotations: true,
    globalName: 'subject',
    write: false,
  });
  const files = {
    '/': '<!doctype html><html lang="en"><meta charset="utf-8"><body><script src="/subject.js"></script>',
    '/subject.js': outputFiles[0].text,
  };
  return serve((request, response) =>
    files[request.url] ? response.end(files[request.url]) : handle(request, response),
  );
}

/** Opens a page in Chromium, with gauges from the DevTools protocol. */
export async function openGauged(browser, url) {
  const page = await open(browser, url);
  const session = await page.createCDPSession();
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return {
    page,
    session,
    /** The main thread's CPU time so far, in milliseconds. */
    async cpu() {
      const { metrics } = await session.send('Performance.getMetrics');
      return 1000 * metrics.find(({ name }) => name === 'ThreadTime').value;
    },
    /** What survives a collection. `bytes` counts the script heap and the DOM's. */
    async retained() {
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
      for (let pass = 0; pass < 2; pass++) await session.send('HeapProfiler.collectGarbage');
      const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
      const { usedSize, embedderHeapUsedSize } = await session.send('Runtime.getHeapUsage');
      return { nodes, listeners: jsEventListeners, scriptBytes: usedSize, bytes: usedSize + embedderHeapUsedSize };
    },
  };
}
