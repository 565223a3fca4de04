import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { AiSdkTranscript } from '../../src/chat/rules/connection/ai-sdk.ts';
import { ChatConnection } from '../../src/chat/rules/connection/connection.ts';

const MAIN = fileURLToPath(new URL('../../demo/shop/server/main.js', import.meta.url));
const Database = createRequire(MAIN)('better-sqlite3');

export const protocol = AiSdkTranscript;

const SELECTION = { products: ['commuter', 'tote'], productId: 'commuter', region: '200040' };

/** The example shop as a process of its own, on a new database. It comes back on the same port after `kill`. */
export function createShop(env = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'shop-'));
  const file = join(folder, 'shop.db');
  let child, closed;

  const shop = {
    /** All that it has printed. */
    output: '',

    async start(...nodeOptions) {
      const from = shop.output.length;
      const own = { SHOP_DB: file, PORT: shop.url ? new URL(shop.url).port : '0' };
      const noModel = { SHOP_MODEL: '', SHOP_MODEL_URL: '', SHOP_MODEL_KEY: '' };
      child = spawn(process.execPath, [...nodeOptions, MAIN], { env: { ...process.env, ...noModel, ...own, ...env } });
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
    resume: () => child.kill('SIGCONT'),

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

    /** A conversation with the agent, held by the kit's own connection. */
    chat: ({ headers, ...selection } = {}, history = []) =>
      new ChatConnection({
        protocol,
        history,
        request: () => ({ url: `${shop.url}/api/chat`, headers, body: { selection: { ...SELECTION, ...selection } } }),
      }),

    /** Asks one question, or several in a row, and gives what came for the last. */
    async ask(questions, options) {
      const chat = shop.chat(options);
      for (const question of [questions].flat()) await chat.send(question);
      const { messages, tools, errors, runId } = chat.session;
      const own = (items) => items.filter((item) => item.runId === runId);
      return {
        raw: JSON.stringify(chat.messages),
        calls: own(tools),
        results: own(tools).map(({ result }) => result),
        said: own(messages)
          .map(({ text }) => text)
          .join('\n\n'),
        errors: own(errors).map(({ message }) => message),
      };
    },
  };
  return shop;
}
