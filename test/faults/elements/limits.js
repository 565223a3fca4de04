// Each limit, with a way to put an element at any distance from it. The limits benchmark uses these too.
import '../../../src/entries/index.ts';
import { flush, part } from '../../helpers/elements.js';

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const answering = (result) => ({ toolClient: { call: () => result } });
const products = (count) => many(count, (index) => `p${index}`);
const fields = (count) => many(count, (index) => ({ key: `f${index}`, type: 'text' }));
const plan = (count) => many(count, (index) => ({ name: 'get_stock', args: { productId: `p${index}` } }));

const TABLE = { products: 'p0', fields: 'stock', ...answering({ quantity: 1 }) };
const table = (limit, inputs) => ({
  limit,
  tag: 'compare-table',
  hook: 'status',
  inputs: (n) => ({ ...TABLE, ...inputs(n) }),
});

/** The smallest answer has about 60 characters. */
function answerOf(length) {
  const answer = { version: 1, queryId: 'q', claims: [], text: '' };
  return { ...answer, text: 'x'.repeat(length - JSON.stringify(answer).length) };
}
const answer = (form) => ({
  limit: 20_000,
  tag: 'checked-answer',
  hook: 'answer',
  inputs: (length) => ({ answer: form(answerOf(length)), for: 'evidence' }),
});

/** `hook` is the part that says `too-large`. */
export const LIMITS = {
  products: table(100, (count) => ({ products: products(count) })),
  'products, as a comma list': table(100, (count) => ({ products: products(count).join() })),
  fields: table(500, (count) => ({ fields: fields(count) })),
  'planned calls': table(1000, (count) => ({ plan: plan(count) })),
  'planned calls, as JSON': table(1000, (count) => ({ plan: JSON.stringify(plan(count)) })),
  records: {
    limit: 10_000,
    tag: 'record-lookup',
    hook: 'status',
    inputs: (count) => ({ args: { count }, ...answering({ recordIds: many(count, Number), rows: [] }) }),
  },
  'characters in an answer': answer((object) => object),
  'characters in an answer, as JSON': answer(JSON.stringify),
  'characters in a value': {
    ...table(2000, (length) => ({
      products: `p${length}`,
      fields: fields(1),
      ...answering({ f0: 'x'.repeat(length) }),
    })),
    hook: 'cell',
  },
};

/** Puts an element with no inputs in `parent`, beside the table that an answer is about. */
export async function mount(parent, tag) {
  const evidence = Object.assign(document.createElement('compare-table'), TABLE, { id: 'evidence', queryId: 'q' });
  const element = document.createElement(tag);
  parent.replaceChildren(element, evidence);
  await painted();
  return element;
}

export async function painted() {
  await flush();
  await new Promise(requestAnimationFrame);
  await flush();
}

export const refusalOf = (element, hook) => part(element, hook, '[data-reason=too-large]');
