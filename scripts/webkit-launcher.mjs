import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

/** WebDriver's code points for the keys that have a name. */
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Escape: '\uE00C',
  Space: ' ',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts the driver and a browser with one page. */
export async function startWebKit(executablePath) {
  const port = await freePort();
  // In a process group of its own, so that the browser ends with it.
  const driver = spawn(executablePath, [`--port=${port}`], {
    detached: true,
    stdio: 'ignore',
    env: { ...process.env, GDK_BACKEND: 'x11', WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1' },
  });
  const close = () => {
    process.off('exit', close);
    if (driver.exitCode === null && driver.signalCode === null) process.kill(-driver.pid);
  };
  process.on('exit', close);

  async function request(path, body) {
    const init = { signal: AbortSignal.timeout(90_000), ...(body && { method: 'POST', body: JSON.stringify(body) }) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, init);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
    return value;
  }

  for (let tries = 300; !(await request('status').catch(() => false)); await sleep(100)) {
    if (!tries-- || driver.exitCode !== null) throw new Error(`${executablePath} did not start.`);
  }
  const { sessionId } = await request('session', { capabilities: {} });
  return { close, page: pageOf((path, body) => request(`session/${sessionId}/${path}`, body)) };
}

/** The part of Puppeteer's page that the tests use. `send(path, body)` is a WebDriver command. */
function pageOf(send) {
  const act = (type, actions) => send('actions', { actions: [{ type, id: type, actions }] });
  const key = (type, name) => ({ type, value: KEYS[name] ?? name });
  const stroke = (name) => [key('keyDown', name), key('keyUp', name)];
  const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  const move = (x, y) => ({ type: 'pointerMove', x, y });
  const evaluate = (action, ...args) => send('execute/sync', { script: `return (${action})(...arguments)`, args });
  return {
    keyboard: {
      down: (name) => act('key', [key('keyDown', name)]),
      up: (name) => act('key', [key('keyUp', name)]),
      press: (name) => act('key', stroke(name)),
      type: (text) => act('key', [...text].flatMap(stroke)),
    },
    mouse: {
      move: (x, y) => act('pointer', [move(x, y)]),
      down: () => act('pointer', [down]),
      up: () => act('pointer', [up]),
      click: (x, y) => act('pointer', [move(x, y), down, up]),
    },
    goto: (url) => send('url', { url }),
    evaluate,
    /** WebDriver sizes the window, which has a toolbar, and is never narrower than that. */
    async setViewport({ width, height }) {
      const toolbar = (await send('window/rect')).height - (await evaluate(() => innerHeight));
      await send('window/rect', { width, height: height + toolbar });
    },
    screenshot: async () => Buffer.from(await send('screenshot'), 'base64'),
  };
}

/** A Web Test Runner launcher for WebKitGTK's WebDriver. It needs an X display, such as `xvfb-run` gives. */
export function webkitLauncher(executablePath) {
  let starting, page, active;
  return {
    name: 'WebKit',
    // The runner's input commands know a fixed list of launchers, and their WebDriver branch cannot hold a key down.
    type: 'puppeteer',
    concurrency: 1,
    getPage: () => page,
    isActive: (id) => id === active?.id,
    getBrowserUrl: () => active.url,
    async startSession(id, url) {
      active = { id, url };
      ({ page } = await (starting ??= startWebKit(executablePath)));
      // The last file may have left the window at a phone's size.
      await page.setViewport({ width: 1024, height: 730 });
      await page.goto(url);
    },
    async stopSession() {
      await page.goto('about:blank');
      active = undefined;
      return {};
    },
    async stop() {
      (await starting)?.close();
    },
  };
}
