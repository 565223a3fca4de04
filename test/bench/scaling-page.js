// Each workload takes a factor, 1 or 10, makes its data, and returns the work. What the work returns is kept as its memory.
import { checkText, compareProducts, createSessionStore, lookupRecords } from '../../src/entries/index.ts';
import { agUi } from '../../src/chat/protocols/ag-ui/index.ts';
import { painted } from '../faults/elements/limits.js';
import { stream } from './session-events.js';
import './table/page.js';

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const numberFields = (count) => many(count, (index) => ({ key: `f${index}`, type: 'number', better: 'lower' }));
const valuesOf = (fields, id) => Object.fromEntries(fields.map(({ key }, index) => [key, id * 7 + index]));

async function show(tag, properties) {
  const element = document.body.appendChild(Object.assign(document.createElement(tag), properties));
  await painted();
  return element;
}

function cellsInCore(productCount, fieldCount) {
  const fields = numberFields(fieldCount);
  const results = many(productCount, (id) => valuesOf(fields, id));
  const client = { call: (_, { productId }) => results[productId] };
  return () => compareProducts({ products: many(productCount, String), fields }, { client });
}

/** The table benchmark's own run, in which each product's reply comes in its own task. */
async function cellsOnPage(productCount, fieldCount) {
  await window.prepare('kit', productCount, fieldCount);
  return window.run;
}

function recordsOf(count) {
  const fields = numberFields(5);
  const result = { recordIds: many(count, Number), rows: many(count, (id) => ({ id, ...valuesOf(fields, id) })) };
  return { args: {}, fields, toolClient: { call: () => result } };
}

function sessionOf(events) {
  const store = createSessionStore(agUi());
  for (const event of events) store.push(event);
  return store;
}

const SENTENCES = 'The Metro weighs 780 g. It is lighter than the Ridge. Everybody loves it. ';
const textOf = (length) => SENTENCES.repeat(length / SENTENCES.length);
const WEIGHTS = { Metro: 780, Ridge: 1150 };

export const workloads = {
  'core: 10 products × 50 fields, more products': (factor) => cellsInCore(10 * factor, 50),
  'core: 10 products × 50 fields, more fields': (factor) => cellsInCore(10, 50 * factor),
  'page: 10 products × 50 fields, more products': (factor) => cellsOnPage(10 * factor, 50),
  'page: 10 products × 50 fields, more fields': (factor) => cellsOnPage(10, 50 * factor),
  'core: 1,000 records'(factor) {
    const inputs = recordsOf(1000 * factor);
    return () => lookupRecords(inputs, { client: inputs.toolClient });
  },
  'page: 1,000 records'(factor) {
    const inputs = recordsOf(1000 * factor);
    return () => show('record-lookup', inputs);
  },
  'core: 10,000 session events'(factor) {
    const events = stream(10_000 * factor);
    return () => sessionOf(events);
  },
  'page: 10,000 session events'(factor) {
    const events = stream(10_000 * factor);
    return () => show('agent-session', { session: sessionOf(events).snapshot });
  },
  'core: 20,000 characters of text'(factor) {
    const text = textOf(20_000 * factor);
    const subjects = Object.entries(WEIGHTS).map(([name, value]) => ({
      name,
      facts: [{ label: 'weight', value, unit: 'g' }],
    }));
    return () => checkText(text, subjects);
  },
  async 'page: 1,990 characters of an answer'(factor) {
    const toolClient = { call: (_, { productId }) => ({ weightGrams: WEIGHTS[productId] }) };
    const target = await show('compare-table', { products: 'Metro, Ridge', fields: 'weightGrams', toolClient });
    const answer = { version: 1, queryId: target.queryId, claims: [], text: textOf(1990 * factor) };
    return async () => {
      const { result } = await show('checked-answer', { target, answer, showText: true });
      if (result.verdict !== 'accepted') throw new Error(result.message);
    };
  },
};

const current = {};

export async function prepare(name, factor) {
  document.body.replaceChildren();
  current.kept = undefined;
  current.work = await workloads[name](factor);
}

export async function run() {
  current.kept = await current.work();
}
