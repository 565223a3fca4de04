import { fixture, waitUntil } from '@open-wc/testing';
import { createSessionStore, createToolClient } from '../../../src/entries/core.ts';
import '../../../src/entries/define/agent-session.ts';
import '../../../src/entries/define/tool-provider.ts';
import { createClock, flush, part, parts } from '../../helpers/elements.js';

const BAGS = { a: ['Metro', 7900, 620], b: ['Ridge', 12900, 780], c: ['Summit', 15900, 900], d: ['Trail', 19900, 990] };
export const specsOf = (id, amount = BAGS[id][1]) => ({
  name: BAGS[id][0],
  price: { amount, currency: 'USD' },
  weightGrams: BAGS[id][2],
});
const TOMORROW = {
  covered: true,
  earliestDate: '2026-11-09',
  cutoffAt: '2026-11-08T16:00:00+08:00',
  timeZone: 'Asia/Shanghai',
};

export const specs = (id, amount) => ['get_product_specs', { productId: id }, specsOf(id, amount)];
export const delivery = (productId, result = TOMORROW) => [
  ['get_stock', { productId, region: '200040' }, { quantity: 3 }],
  ['get_delivery', { productId, region: '200040' }, result],
];

export async function settle() {
  for (let round = 0; round < 3; round++) await new Promise((resolve) => setTimeout(resolve)).then(flush);
}

export async function mount(attributes = 'checked widgets', tools = {}, around = 'tool-provider') {
  const provider = await fixture(`<${around}><agent-session ${attributes}></agent-session></${around}>`);
  const panel = provider.firstElementChild;
  const clock = createClock();
  if (around !== 'tool-provider') panel.clock = clock;
  const asked = [];
  const live = {
    get_product_specs: ({ productId }) => specsOf(productId),
    get_stock: () => ({ quantity: 5 }),
    ...tools,
  };
  const client = createToolClient(live, { clock });
  const listeners = new Set();
  provider.toolClient = {
    ...client,
    call: (name, args, context) => (asked.push(`${name} ${args.productId}`), client.call(name, args, context)),
    subscribe: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
  };
  const store = createSessionStore(null, { clock });
  store.subscribe((session) => (panel.session = session));
  let count = 0;

  function begin(calls) {
    store.addUserMessage('Question');
    store.push({ type: 'run-start' });
    for (const [name, args, result] of calls) {
      store.push({ type: 'tool-start', id: ++count, name, args });
      if (result) store.push({ type: 'tool-result', id: count, result });
    }
  }
  async function turn(calls, text) {
    begin(calls);
    store.push({ type: 'message-text', text });
    store.push({ type: 'run-end' });
    await settle();
    // Widgets and their parts load on use.
    await panel.updateComplete;
    await Promise.all(all('[part~=widget], checked-text').map(({ updateComplete }) => updateComplete));
    await settle();
  }

  const all = (selector) => [...panel.shadowRoot.querySelectorAll(selector)];
  const verdicts = (index = -1) => parts(all('checked-text').at(index), 'span').map(({ dataset }) => dataset.verdict);
  const cell = (table, product, field) => part(table, 'cell', `[data-product="${product}"][data-field=${field}]`);
  const tell = (change) => (listeners.forEach((listener) => listener(change)), settle());

  await turn([specs('a')], 'Hello');
  await waitUntil(() => (!panel.checked || all('checked-text')[0]) && (!panel.widgets || all('.widgets')[0]), '', {
    timeout: 60_000,
  });
  await settle();
  store.reset();
  await settle();
  asked.length = 0;
  return { panel, provider, store, clock, asked, live, begin, turn, all, verdicts, cell, tell };
}
