import { fixture } from '@open-wc/testing';
import '../../../src/entries/define/delivery-check.ts';
import { createManualClient } from '../../../src/testing/index.ts';
import { createClock, flush, part, parts, stateOf, textOf } from '../../helpers/elements.js';

export const STOCK = { quantity: 12 };
export const DELIVERY = { covered: true, earliestDate: '2026-11-09', cutoffAt: '2026-11-08T16:00:00+08:00' };

// These tests settle calls by hand, so the code that loads on use is fetched first.
for (const inputs of ['cart remember regions="A"', 'region="A"']) {
  const parent = document.body.appendChild(document.createElement('div'));
  parent.innerHTML = `<delivery-check manual ${inputs}></delivery-check>`;
  await parent.firstChild.updateComplete;
  parent.remove();
}

/** A check of `SKU-01` for region A, with calls that wait. `answer` settles the last call to each tool. */
export async function mount(properties, start) {
  const clock = createClock(start);
  const client = createManualClient({ clock });
  const check = document.createElement('delivery-check');
  Object.assign(check, { productId: 'SKU-01', timeZone: 'Asia/Shanghai', toolClient: client, ...properties });
  if (!(properties && 'region' in properties)) check.region = 'A';
  (await fixture('<div></div>')).append(check);
  await flush();
  const last = (tool) => client.calls.findLast(({ name }) => name === tool);
  function answer(stock, delivery) {
    last('get_stock').resolve({ ...STOCK, ...stock });
    last('get_delivery').resolve({ ...DELIVERY, ...delivery });
    return flush();
  }
  return { check, client, clock, answer };
}

/** Such as `on-time`, or `unknown/stale`. */
export function verdictOf(check) {
  const { verdict, reason } = part(check, 'verdict').dataset;
  return [verdict, reason].filter(Boolean).join('/');
}

export const cardsOf = (check) => parts(check, 'evidence').map(stateOf);

/** The text of a part, or of the whole element. */
export const words = (check, name = 'base') => textOf(part(check, name));

/** Types or picks a region, and leaves the field. */
export function choose(check, region) {
  const field = part(check, 'region');
  field.value = region;
  field.dispatchEvent(new Event('change', { bubbles: true }));
  return flush();
}

/** Types into the postcode field, and stays there. */
export function type(check, text) {
  const field = part(check, 'region');
  field.value = text;
  field.dispatchEvent(new InputEvent('input', { bubbles: true }));
  return flush();
}
