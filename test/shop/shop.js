import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../../demo/shop/server/main.js', import.meta.url));
const Database = createRequire(MAIN)('better-sqlite3');

export const SELECTION = { products: ['commuter', 'tote'], productId: 'commuter', region: '200040' };

/** The example shop as a process of its own, on a new database. It comes back on the same port after `kill`. */
export function createShop(env = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'shop-'));
  const file = join(folder, 'shop.db');
  let child, closed;

  const shop = {
    /** All that it has printed. */
    output: '',

    async start() {
      const from = shop.output.length;
      const own = { SHOP_DB: file, PORT: shop.url ? new URL(shop.url).port : '0' };
      const noModel = { SHOP_MODEL: '', SHOP_MODEL_URL: '', SHOP_MODEL_KEY: '' };
      child = spawn(process.execPath, [MAIN], { env: { ...process.env, ...noModel, ...own, ...env } });
      closed = once(child, 'close');
      for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (shop.output += text));
      [, shop.url] = await shop.prints(/is at (\S+)\/\n/, from);
      return shop;
    },

    /** Waits for a pattern in the output. */
    async prints(pattern, from = 0) {
      const ended = closed.then(() => 'ended');
      while (!pattern.test(shop.output.slice(from))) {
        if ((await Promise.race([once(child.stdout, 'data'), ended])) === 'ended') throw new Error(shop.output);
      }
      return pattern.exec(shop.output.slice(from));
    },

    /** Freezes the process, so that requests stay open. */
    pause: () => child.kill('SIGSTOP'),

    async kill() {
      child?.kill('SIGKILL');
      await closed;
    },

    async remove() {
      await shop.kill();
      rmSync(folder, { recursive: true });
    },

    sql: (statement) => void new Database(file).exec(statement).close(),

    post: (path, body, headers, signal) =>
      fetch(shop.url + path, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...headers },
        body: typeof body === 'string' ? body : JSON.stringify(body),
        signal,
      }),

    /** The headers of somebody who is signed in. */
    async signIn(tenant) {
      const { headers } = await shop.post('/api/login', { tenant });
      const cookies = headers.getSetCookie().map((cookie) => cookie.split(';')[0]);
      return { cookie: cookies.join('; ') };
    },

    /** Asks the agent, and gives its whole stream. */
    async ask(question, { headers, ...selection } = {}) {
      const body = { queryId: 'q1', question, selection: { ...SELECTION, ...selection } };
      const raw = await (await shop.post('/api/chat', body, headers)).text();
      const chunks = [...raw.matchAll(/^data: (\{.*)/gm)].map(([, json]) => JSON.parse(json));
      const all = (type) => chunks.filter((chunk) => chunk.type === type);
      const outputOf = ({ toolCallId }) => all('tool-output-available').find((c) => c.toolCallId === toolCallId).output;
      return {
        raw,
        results: all('tool-input-available').map(outputOf),
        answers: all('data-answer').map(({ data }) => data.answer),
        said: all('text-delta').map(({ delta }) => delta)[0],
        errors: all('error').map(({ errorText }) => errorText),
      };
    },
  };
  return shop;
}
