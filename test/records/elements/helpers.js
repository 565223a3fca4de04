import { fixture, html } from '@open-wc/testing';
import '../../../src/entries/define/record-lookup.ts';
import { flush, part, parts, stateOf } from '../../helpers/elements.js';

export const fields = [
  { key: 'subject', type: 'text', label: 'Subject' },
  { key: 'total', type: 'money', currency: 'USD', label: 'Total' },
];

export const result = (ids, more) => ({
  recordIds: ids,
  snapshotAt: new Date().toISOString(),
  rows: ids.map((id) => ({ id, subject: `About ${id}`, total: 8.2 })),
  ...more,
});

export async function mount(properties) {
  const box = await fixture(html`<div></div>`);
  const element = Object.assign(document.createElement('record-lookup'), { fields }, properties);
  box.append(element);
  await flush();
  return element;
}

/** An element that shows an agent's result. */
export async function showing(given, properties) {
  const element = await mount({ manual: true, ...properties });
  element.applyResult(given, element.beginQuery());
  await flush();
  return element;
}

export const shownIds = (element) => parts(element, 'row').map((row) => row.dataset.record);
export const listState = (element) => stateOf(part(element, 'status'));
