// How a session's cost grows with its length: npm run bench -- session
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { createSessionStore } from '../../src/entries/core.ts';
import { agUi } from '../../src/chat/protocols/ag-ui/index.ts';
import { launch } from '../helpers/pages.js';
import { median } from './median.js';
import { checkedTurn, stream } from './session-events.js';

const MORE = ' It is a good bag for the way to work, and it keeps the rain out.'.repeat(4).split(/(?= )/);

const TURNS = [1, 10, 100];

const ROUNDS = 8;

/** Each chat is as wide as a launcher's panel. The first turn fills only the low one. */
const CHATS = [
  ['checked="false"', '40em'],
  ['', '40em'],
  ['widgets', '40em'],
  ['widgets', '12em'],
];

const typical = (values, digits = 1) => median(values).toFixed(digits);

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
    contents: `import './entries/define/agent-session.ts';
      export { createSessionStore } from './entries/core.ts';
      export { agUi } from './chat/protocols/ag-ui/index.ts';`,
    resolveDir: fileURLToPath(new URL('../../src', import.meta.url)),
  },
  bundle: true,
  write: false,
  globalName: 'kit',
});

/** It runs in the page. `play` puts each batch of events on the screen before it takes the next. */
function mount(attributes, height) {
  document.body.innerHTML = `<agent-session ${attributes}></agent-session>`;
  const panel = document.body.firstChild;
  Object.assign(panel.style, { width: '400px', height });
  const store = window.kit.createSessionStore(window.kit.agUi());
  store.subscribe((session) => (panel.session = session));
  window.reset = store.reset;
  window.play = async (batches) => {
    for (const events of batches) {
      for (const event of events) store.push(event);
      await panel.updateComplete;
      await new Promise(requestAnimationFrame);
    }
  };
  window.supported = () =>
    [...panel.shadowRoot.querySelectorAll('checked-text')]
      .at(-1)
      ?.shadowRoot.querySelectorAll('[data-verdict=supported]').length;
}

/** The main thread's CPU time for a token, with style and layout, in each of `TURNS`. */
async function measureTokens(page, attributes, height) {
  const cdp = await page.createCDPSession();
  await cdp.send('Performance.enable', { timeDomain: 'threadTicks' });
  const cpu = async () =>
    1000 * (await cdp.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const play = (batches) => page.evaluate((given) => window.play(given), batches);
  await page.evaluate('window.__name = (value) => value');
  await page.addScriptTag({ content: outputFiles[0].text });
  await page.evaluate(mount, attributes, height);

  async function costIn(turn) {
    const events = Array.from({ length: turn }, (_, n) => checkedTurn(n)).flat();
    const end = events.pop();
    const tokens = MORE.map((delta) => [{ ...events.at(-1), delta }]);
    await page.evaluate(() => window.reset());
    // The empty frames let the widgets settle.
    await play([events, ...Array(20).fill([])]);
    // What it took to fill the log at once is not the tokens' to collect.
    await cdp.send('HeapProfiler.collectGarbage');
    await play(Array(5).fill([]));
    const before = await cpu();
    await play(tokens);
    const cost = ((await cpu()) - before) / tokens.length;
    await play([[end], []]);
    const isChecked = attributes.includes('false') || (await page.evaluate(() => window.supported()));
    if (!isChecked) throw new Error('The answer was not checked');
    return cost;
  }

  // The first round warms the engine up.
  const rounds = [];
  while (rounds.length < ROUNDS) {
    rounds.push([]);
    for (const turn of TURNS) rounds.at(-1).push(await costIn(turn));
  }
  return TURNS.map((_, index) =>
    typical(
      rounds.slice(1).map((round) => round[index]),
      2,
    ),
  );
}

const browser = await launch();
try {
  for (const [attributes, height] of CHATS) {
    const page = await browser.newPage();
    await page.setViewport({ width: 1440, height: 900 });
    const costs = await measureTokens(page, attributes, height);
    console.log(
      `<agent-session ${attributes}>, ${height} high, a token: ${costs.join(', ')} ms in turns ${TURNS.join(', ')}`,
    );
    await page.close();
  }
} finally {
  await browser.close();
}
