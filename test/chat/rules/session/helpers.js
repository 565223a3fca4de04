import { createSessionStore } from '../../../../src/entries/core.ts';

export const NOW = Date.parse('2026-11-09T08:00:00Z');

export function storeWith(events, reader) {
  const time = { now: NOW };
  const store = createSessionStore(reader, { clock: () => time.now });
  const push = (...more) => more.flat().forEach((event) => store.push(event));
  push(events);
  return { store, push, time };
}

export const start = (runId) => ({ type: 'run-start', runId });
export const end = (more) => ({ type: 'run-end', ...more });
export const say = (id, text) => ({ type: 'message-text', id, text });
export const call = (id, name = 'get_stock', args = { productId: 'a' }) => ({ type: 'tool-start', id, name, args });
export const result = (id, value, more) => ({ type: 'tool-result', id, result: value, ...more });

export const statuses = (store) => store.snapshot.tools.map((tool) => tool.status);
export const texts = (store) => store.snapshot.messages.map((message) => message.text);

/** Lets every promise that can settle do so. */
export const flush = () => new Promise((resolve) => setImmediate(resolve));

/** What a client says now: its result, the reason why it has none, or `waiting`. */
export async function ask(client, name = 'get_stock', args = { productId: 'a' }) {
  const controller = new AbortController();
  const answer = client.call(name, args, { signal: controller.signal, queryId: 'q' }).catch((error) => error.reason);
  const first = await Promise.race([answer, flush().then(() => 'waiting')]);
  controller.abort();
  return first;
}
