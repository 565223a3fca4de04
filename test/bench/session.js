// How a session's cost grows with its length: npm run bench:session
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { createSessionStore } from '../../src/entries/core.ts';
import { agUi } from '../../src/chat/protocols/ag-ui/index.ts';
import { launch } from '../helpers/pages.js';
import { median } from './median.js';
import { checkedTurn, stream } from './session-events.js';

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

/** It runs in the page. `play` resolves when the events are on the screen. */
function mount(attributes) {
  document.body.innerHTML = `<agent-session ${attributes}></agent-session>`;
  const panel = document.body.firstChild;
  const store = window.kit.createSessionStore(window.kit.agUi());
  store.subscribe((session) => (panel.session = session));
  window.play = async (events) => {
    for (const event of events) store.push(event);
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  };
  window.supported = () =>
    [...panel.shadowRoot.querySelectorAll('checked-text')]
      .at(-1)
      ?.shadowRoot.querySelectorAll('[data-verdict=supported]').length;
}

const turns = (from, count) => Array.from({ length: count }, (_, n) => checkedTurn(from + n)).flat();

/** The main thread's CPU time, with style and layout, for a session at once and then for each event of five more turns. */
async function measureElement(page, attributes, count) {
  const cdp = await page.createCDPSession();
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  const cpu = async () =>
    1000 * (await cdp.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  await page.evaluate('window.__name = (value) => value');
  await page.addScriptTag({ content: outputFiles[0].text });
  await page.evaluate(mount, attributes);
  const times = [];
  for (const events of [turns(0, count / 20), ...turns(count / 20, 5).map((event) => [event])]) {
    const before = await cpu();
    await page.evaluate((batch) => window.play(batch), events);
    times.push((await cpu()) - before);
  }
  if (attributes && (await page.evaluate(() => window.supported())) !== 2)
    throw new Error('The answer was not checked');
  return times;
}

const browser = await launch();
try {
  for (const attributes of ['', 'checked', 'checked widgets']) {
    for (const count of [1000, 10_000]) {
      const page = await browser.newPage();
      const [first, ...later] = await measureElement(page, attributes, count);
      const each = `median ${typical(later)} ms, worst ${Math.max(...later).toFixed(0)} ms`;
      console.log(
        `<agent-session ${attributes}>, ${count} events at once: ${first.toFixed(0)} ms; each further: ${each}`,
      );
      await page.close();
    }
  }
} finally {
  await browser.close();
}
