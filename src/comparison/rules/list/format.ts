import { type ChosenProduct, readProducts } from '../products.js';
import { freeze } from '../../../core/data.js';
import type { StoredFormat } from '../../../core/stored.js';

export type Products = readonly ChosenProduct[];

/** Each product once, with only its id, name, image and link: never a price or stock. It throws for one with no id. */
export const cleanProducts = (products: readonly unknown[]): Products =>
  freeze(readProducts(products, globalThis.location?.protocol));

/** Stored format 1. */
export const listFormat: StoredFormat<Products> = {
  empty: [],
  read({ products }) {
    try {
      return Array.isArray(products) ? cleanProducts(products) : undefined;
    } catch {
      return undefined;
    }
  },
  write: (products) => ({ products }),
};
