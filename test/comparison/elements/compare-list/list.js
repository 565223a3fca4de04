import { fixture, html } from '@open-wc/testing';
import { createCompareList } from '../../../../src/entries/index.ts';
import { createBagTools, createMockClient } from '../../../../src/testing/index.ts';
import { flush } from '../../../helpers/elements.js';

export const KEY = 'grounded-elements:list:compare';
export const list = createCompareList('compare', { max: 100 });
export const ids = (products = list.products) => products.map(({ id }) => id);

const ADDRESS = location.href;

export function visitLink(...products) {
  const url = new URL(ADDRESS);
  for (const id of products) url.searchParams.append('compare', id);
  history.replaceState({ own: 'state' }, '', url);
}

/** Each test starts with nothing stored, and no link in the address. */
export function useEmptyList() {
  beforeEach(() => {
    localStorage.clear();
    list.clear();
  });
  afterEach(() => history.replaceState(null, '', ADDRESS));
}

/** The three bags, and a tee in two colours. */
function tools() {
  const bags = createBagTools();
  const variants = ['red', 'blue'].map((label) => ({ id: `tee:${label}`, label }));
  const tee = (colour) => ({ name: `Tee, ${colour}`, href: `/tee?colour=${colour}`, variants });
  return {
    get_product_specs: (args) =>
      args.productId.startsWith('tee:') ? tee(args.productId.slice(4)) : bags.get_product_specs(args),
    get_stock: () => ({ quantity: 3 }),
  };
}

/** Renders `content` inside a provider. `find(tag)` gives an element of it. */
export async function page(content, faults = []) {
  const client = createMockClient(tools(), { faults, timeout: Infinity });
  const root = await fixture(html`<tool-provider .toolClient=${client}>${content}</tool-provider>`);
  await shown();
  return { root, client, find: (selector) => root.querySelector(selector) };
}

/** Waits for the code that elements load on use, and for what they then show. */
export async function shown(root = document) {
  await flush();
  for (const element of root.querySelectorAll('compare-table, compare-tray')) {
    await element.updateComplete;
    await shown(element.shadowRoot);
  }
}

export async function click(element) {
  element.focus();
  element.click();
  await shown();
}
