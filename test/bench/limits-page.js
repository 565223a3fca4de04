import { createHttpClient } from '../../src/entries/core.ts';
import { LIMITS, mount, refusalOf } from '../faults/elements/limits.js';
import { flush } from '../helpers/elements.js';

export const limits = Object.fromEntries(Object.entries(LIMITS).map(([name, { limit }]) => [name, limit]));

const httpReply = {
  tag: 'compare-table',
  hook: 'cell',
  inputs: (reply) => ({
    products: reply,
    fields: 'stock',
    toolClient: createHttpClient({ routes: { get_stock: '/stock/{productId}' } }),
  }),
};

let next;

/** Makes the inputs and an empty element, outside the measurement. With no `name`, `size` names an HTTP reply. */
export async function prepare(name, size) {
  const { tag, hook, inputs } = name ? LIMITS[name] : httpReply;
  next = { hook, inputs: inputs(size), element: await mount(document.body, tag) };
}

/** The milliseconds from setting the inputs until the refusal is laid out. */
export async function run() {
  const { element, inputs, hook } = next;
  const began = performance.now();
  Object.assign(element, inputs);
  await flush();
  while (!refusalOf(element, hook)) await new Promise(requestAnimationFrame);
  element.getBoundingClientRect();
  return performance.now() - began;
}
