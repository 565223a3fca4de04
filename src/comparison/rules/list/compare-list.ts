import { freeze, once, safely, toId } from '../../../core/data.js';
import type { Entries, ListedProduct, ProductInput } from '../types.js';
import { entryOf, namedList, readMax } from './named-list.js';

export interface CompareListOptions {
  /** How many products `add` lets in. Defaults to the `max` of a tray or toggle on the page, else 4. */
  max?: number;
}

/** The products that a visitor has chosen to compare. */
export interface CompareList {
  /** Frozen, in the order of choosing, and the same array until the list changes. */
  readonly products: readonly ListedProduct[];
  /** Returns whether the product is now in the list. A full list drops nothing. */
  add(product: ProductInput): boolean;
  remove(id: string | number): void;
  /** Puts another product, such as another colour, in the place of this one. It does nothing if this one is absent. */
  replace(id: string | number, product: ProductInput): void;
  clear(): void;
  /** Calls back after each change, another tab's too. Returns a function that unsubscribes. */
  subscribe(listener: (products: readonly ListedProduct[]) => void): () => void;
}

/** The entries as a host sees them. */
const productsOf = /* @__PURE__ */ once((entries: Entries): readonly ListedProduct[] =>
  freeze(entries.map(({ id, name, image, href }) => ({ id, name, image, href }))),
);

/**
 * Opens the list that toggles, trays and tables of this name share, across pages, reloads and tabs.
 * On a server, each call makes a list of its own, in memory.
 */
export function createCompareList(name?: string | true | null, options: CompareListOptions = {}): CompareList {
  const max = readMax(options.max);
  const list = namedList(name);
  return Object.freeze<CompareList>({
    get products() {
      return productsOf(list.value);
    },
    add: (product) => list.add(product, max),
    remove: (id) => list.remove(toId(id)),
    replace: (id, product) => list.replace(list.find(toId(id))?.id, entryOf(product)),
    clear: () => list.set([]),
    subscribe(listener) {
      let known = list.value;
      return list.subscribe(() => list.value === known || safely(() => listener(productsOf((known = list.value)))));
    },
  });
}
