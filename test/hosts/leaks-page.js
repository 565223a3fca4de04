// The page of leaks.test.js. Whatever an element could cling to (its client, target and session) outlives it here.
import { createCompareList, createSessionStore } from '../../src/entries/index.ts';
import { flush } from '../helpers/elements.js';

const timers = new Set();
for (const [set, clear] of [
  ['setTimeout', 'clearTimeout'],
  ['setInterval', 'clearInterval'],
  ['requestAnimationFrame', 'cancelAnimationFrame'],
]) {
  const [start, stop] = [window[set], window[clear]];
  window[set] = (callback, ...rest) => {
    const id = start((...args) => (set !== 'setInterval' && timers.delete(set + id), callback(...args)), ...rest);
    timers.add(set + id);
    return id;
  };
  window[clear] = (id) => (timers.delete(set + id), stop(id));
}

const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();
const RESULT = {
  price: { amount: 2900, currency: 'USD' },
  weightGrams: 780,
  quantity: 3,
  covered: true,
  earliestDate: inHours(24).slice(0, 10),
  cutoffAt: inHours(2),
  recordIds: ['r1'],
  rows: [{ id: 'r1', quantity: 3 }],
};
let hangs = false;
const toolClient = { call: () => (hangs ? new Promise(() => {}) : RESULT) };

const make = (tag, properties) => Object.assign(document.createElement(tag), properties);

// Its one field never expires, so it holds no timer of its own.
const target = make('compare-table', { id: 'target', queryId: 'q', products: 'a', fields: 'weightGrams', toolClient });
document.body.append(target);

createCompareList().add('a');

const store = createSessionStore();
store.push({ type: 'run-start', runId: 'r' });
store.push({ type: 'message-text', id: 'm', text: 'Let me check.' });
store.push({ type: 'tool-start', id: 't', name: 'get_stock', args: { productId: 'a' } });

const answer = { version: 1, queryId: 'q', claims: [{ kind: 'value', productId: 'a', field: 'weightGrams' }] };

/** How to make each element, and a part that it has once it shows its content. */
const ELEMENTS = {
  'compare-table': [{ products: 'a, b', showSources: true, toolClient }, '[data-state=known]'],
  'compare-toggle': [{ productId: 'a', max: 3 }, '[part~=toggle]'],
  'compare-tray': [{ max: 3 }, '[part~=item]'],
  'delivery-check': [
    { productId: 'a', region: 'A', deliverBy: 'any', timeZone: 'UTC', toolClient },
    '[data-verdict=on-time]',
  ],
  'record-lookup': [{ args: {}, fields: 'stock', toolClient }, '[data-record]'],
  'checked-text': [{ for: 'target', text: '{{weightGrams of a}}' }, '[data-verdict=supported]'],
  'checked-answer': [{ for: 'target', answer }, '[data-verdict=accepted]'],
  'tool-activity': [{ for: 'target' }, '[part~=call]'],
  'agent-session': [{ session: store.snapshot }, '[part~=tool]'],
  'tool-provider': [{ toolClient }, 'slot'],
};

let made = [];

/** Mounts and removes an element `count` times, every other time with its calls still in flight. */
export async function cycle(tag, count, afterMount) {
  const [properties, content] = ELEMENTS[tag];
  for (let round = 0; round < count; round++) {
    hangs = round % 2 === 1;
    const element = document.body.appendChild(make(tag, properties));
    if (tag === 'tool-provider') element.append(make('compare-table', { products: 'a' }));
    made.push(new WeakRef(element));
    afterMount?.(element);
    await flush();
    await element.updateComplete;
    // Now and then it is laid out and painted too, which is when observers report.
    if (round % 50 === 0) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      if (!element.shadowRoot.querySelector(content)) throw new Error(`<${tag}> shows no ${content}`);
    }
    element.remove();
  }
  await flush();
}

export const pendingTimers = () => timers.size;

/** How many of the elements made since the last call are still held by something. */
export function survivors() {
  const count = made.filter((reference) => reference.deref()).length;
  made = [];
  return count;
}
