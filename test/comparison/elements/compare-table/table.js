import { fixture, html } from '@open-wc/testing';
import '../../../../src/entries/define/compare-table.ts';
import { createBagTools, createMockClient } from '../../../../src/testing/index.ts';
import { part, parts, settled, textOf } from '../../../helpers/elements.js';

export const cell = (table, product, field) =>
  part(table, 'cell', `[data-product="${product}"][data-field="${field}"]`);
export const row = (table, field) => parts(table, 'cell', `[data-field="${field}"]`).map(textOf);
export const fieldsShown = (table) => [...new Set(parts(table, 'cell').map(({ dataset }) => dataset.field))];

/** A settled table of the three bags. */
export async function bagTable({ faults, ...properties } = {}) {
  const parent = await fixture(html`<div></div>`);
  const toolClient = createMockClient(createBagTools(), { faults });
  const table = Object.assign(
    document.createElement('compare-table'),
    { products: 'bag-01, bag-02, bag-03', toolClient },
    properties,
  );
  return settled(parent.appendChild(table));
}

/** A settled table with one field `v`, and a product for each value. */
export const valueTable = (field, values, properties) =>
  bagTable({
    products: values.map((_, index) => index),
    fields: [{ key: 'v', label: 'Value', ...field }],
    toolClient: { call: (_, { productId }) => ({ v: values[productId] }) },
    ...properties,
  });
