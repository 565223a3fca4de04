import { isData, toId } from '../../../core/data.js';
import { MAX_PRODUCTS } from '../../../core/limits.js';
import type { StoredFormat } from '../../../core/stored.js';
import { readIdentity } from '../header.js';
import type { ProductHeader } from '../types.js';

export interface ListedProduct extends ProductHeader {
  readonly id: string;
}

export interface Entry extends ListedProduct {
  /** The product that the visitor ticked, where they have picked this variant of it since. */
  readonly variantOf?: string;
}

export type Entries = readonly Entry[];

/** Each product that has an id, once, with its name, image and link: never a price or stock. */
export function readEntries(products: readonly unknown[]): Entries {
  const entries = new Map<string, Entry>();
  for (const product of products) {
    const given = isData(product) ? product : { id: product };
    const id = toId(given.id);
    if (!id || entries.has(id) || entries.size === MAX_PRODUCTS) continue;
    const { name, image, href } = readIdentity(given, globalThis.location?.protocol);
    entries.set(id, { id, name, image, href, variantOf: toId(given.variantOf) });
  }
  return [...entries.values()];
}

/** The opening of the list, and all the entries after it that are whole. */
const WHOLE_ENTRIES = /^[^[]*\[([\s,]*{("[^"\\]*(\\.[^"\\]*)*"|[^"}])*})*/;

/** Stored format 1. */
export const listFormat: StoredFormat<Entries> = {
  empty: [],
  read: ({ products }) => (Array.isArray(products) ? readEntries(products) : undefined),
  write: (products) => ({ products }),
  mend: (text) => `${WHOLE_ENTRIES.exec(text)?.[0]}]}`,
};
