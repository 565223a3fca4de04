import fc from 'fast-check';
import { comparisonQuery } from '../../../src/comparison/rules/query.ts';
import { bestProducts } from '../../../src/comparison/rules/ranking.ts';
import { makeProduct, mostly, productForms, replyOf } from '../replies.js';
import { cellWords, fieldLists, maxAgeOf, words } from './cells.js';

const planned = (name, productId) => ({ name, args: { productId } });
const PLANS = [
  [planned('get_stock', 'a'), planned('get_stock', 'a'), planned('get_product_specs', 'b'), planned('refund', 'a')],
  [...['a', 'b', '007', 'unchosen'].map((id) => planned('get_product_specs', id)), planned('get_stock', '7')],
];

const toolOf = ({ key }) => (key === 'stock' ? 'get_stock' : 'get_product_specs');
const chosen = ({ products }) => [...new Set(products)];

/** Lower is better for both price and weight, if all are known, in one currency, and not all equal. */
function winners(field, values) {
  const figures = values.map((value) => value?.figure);
  const comparable = field.key !== 'stock' && values.every((value) => value?.currency === values[0]?.currency);
  const least = Math.min(...figures);
  return figures.map((figure) => comparable && figure === least && Math.max(...figures) > least);
}

export const comparison = {
  name: 'comparison',
  query: comparisonQuery,
  inputs: {
    products: fc.array(fc.constantFrom('a', 'b', '7', '007'), { maxLength: 4 }),
    fields: fieldLists,
    plan: mostly(null, ...PLANS),
  },
  reply: replyOf(productForms),

  identity: (inputs) => [chosen(inputs), inputs.fields, inputs.plan],
  asksNothing: ({ products }) => !products.length,

  calls(inputs) {
    const { fields, plan } = inputs;
    return chosen(inputs)
      .flatMap((id) => [...new Set(fields.map(toolOf))].map((tool) => planned(tool, id)))
      .filter((call) => !plan || plan.some((entry) => JSON.stringify(entry) === JSON.stringify(call)))
      .map((call) => ({ ...call, maxAges: fields.filter((field) => toolOf(field) === call.name).map(maxAgeOf) }));
  },

  answer: (call, reply, n) => makeProduct(reply, n),

  expected(inputs, slots, isFresh) {
    const ids = chosen(inputs);
    const view = { products: ids.join() };
    for (const field of inputs.fields) {
      const cells = ids.map((id) => {
        const slot = slots?.find(({ name, args }) => name === toolOf(field) && args.productId === id);
        if (!slot) return { shows: slots ? 'blocked/not-planned' : 'idle' };
        const { answer, failure, pending } = slot;
        const cell = answer && isFresh(slot, maxAgeOf(field)) ? answer.values[field.key] : { shows: 'unknown/stale' };
        if (pending && cell.shows.startsWith('unknown')) return { shows: 'loading' };
        return failure && cell.shows.startsWith('unknown') ? { shows: failure } : cell;
      });
      const best = winners(field, cells);
      ids.forEach((id, index) => (view[`${id} ${field.key}`] = words(cells[index].shows, best[index] && 'best')));
    }
    return view;
  },

  viewOf({ products, fields }) {
    const view = { products: products.map(({ id }) => id).join() };
    for (const field of fields) {
      const best = bestProducts(products, field);
      for (const { id, cells } of products) {
        view[`${id} ${field.key}`] = words(cellWords(cells[field.key]), best.includes(id) && 'best');
      }
    }
    return view;
  },
};
