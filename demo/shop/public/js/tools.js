import { headers } from './server.js';

const listeners = new Set();
const shown = new Map();

/** The shop's tools, with no agent in between, for the account that the page now shows. */
export const createTools = () =>
  window.GroundedElements.createHttpClient({
    endpoint: '/tools',
    headers: headers(),
    subscribe: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
  });

/** When one view learns of a new price or stock, every view asks again, so that the page never shows two. */
export function shareChanges({ kind, products, fields }) {
  if (kind !== 'comparison') return;
  for (const { id, cells } of products) {
    for (const { key, tool } of fields.filter(({ key }) => cells[key].value !== undefined)) {
      const [before, now] = [shown.get(`${id} ${key}`), JSON.stringify(cells[key].value)];
      shown.set(`${id} ${key}`, now);
      if (!before || before === now) continue;
      queueMicrotask(() => [...listeners].forEach((listener) => listener({ name: tool, args: { productId: id } })));
    }
  }
}
