// How a session's cost grows with its length: npm run bench:session
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { createSessionStore } from '../../src/core/index.ts';
import { agUi } from '../../src/sessions/ag-ui/index.ts';
import { launch } from '../helpers/pages.js';
import { median } from './median.js';
import { stream } from './session-events.js';

const typical = (values) => median(values).toFixed(1);

function measureStore(events) {
  globalThis.gc();
  const heap = process.memoryUsage().heapUsed;
  const began = performance.now();
  const store = createSessionStore(agUi());
  let session;
  store.subscribe((snapshot) => (session = snapshot));
  for (const event of events) store.push(event);
  if (session.tools.length !== events.length / 10) throw new Error('Calls were lost');
  const ms = performance.now() - began;
  globalThis.gc();
  return { ms, mb: (process.memoryUsage().heapUsed - heap) / 1e6, store };
}

for (const count of [10_000, 100_000]) {
  const events = stream(count);
  const runs = Array.from({ length: 9 }, () => (({ ms, mb }) => ({ ms, mb }))(measureStore(events)));
  console.log(
    `store, ${count} events: ${typical(runs.map(({ ms }) => ms))} ms, ${typical(runs.map(({ mb }) => mb))} MB`,
  );
}

const { outputFiles } = await build({
  stdin: {
    contents: `import './define/agent-session.ts';
      export { createSessionStore } from './core/index.ts';
      export { agUi } from './sessions/ag-ui/index.ts';`,
    resolveDir: fileURLToPath(new URL('../../src', import.meta.url)),
  },
  bundle: true,
  write: false,
  globalName: 'kit',
});
const browser = await launch();
try {
  const page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles[0].text });
  const [first, ...later] = await page.evaluate(async (events) => {
    const panel = document.body.appendChild(document.createElement('agent-session'));
    const store = window.kit.createSessionStore(window.kit.agUi());
    store.subscribe((session) => (panel.session = session));
    const times = [];
    for (const batch of [events.splice(0, 10_000), ...events.map((event) => [event])]) {
      await new Promise(requestAnimationFrame);
      const began = performance.now();
      for (const event of batch) store.push(event);
      await panel.updateComplete;
      panel.getBoundingClientRect();
      times.push(performance.now() - began);
    }
    return times;
  }, stream(10_200));
  console.log(`element, 10000 events at once: ${first.toFixed(0)} ms; each further event: ${typical(later)} ms`);
} finally {
  await browser.close();
}
