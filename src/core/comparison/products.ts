import { type Data, isData, quote, toId } from '../data.js';
import { MAX_PRODUCTS, MAX_VALUE_CHARS } from '../limits.js';
import { checkLimit, readList, refuse } from '../query/input.js';
import { readText } from '../values/scalars.js';
import { safeUrl } from '../values/url.js';
import type { ProductHeader } from './types.js';

export type ChosenProduct = ProductHeader & { readonly id: string };

/** Reads the header of a product, from the host or from a tool. What is unreadable or unsafe is left out. */
export function readHeader({ name, image, href }: Data, pageProtocol?: string): ProductHeader {
  const text = readText(name);
  return {
    name: text && text.length <= MAX_VALUE_CHARS ? text : undefined,
    image: safeUrl(image, 'image', pageProtocol),
    href: safeUrl(href, 'href', pageProtocol),
  };
}

/** The products that the user chose, in order and each once. */
export function readProducts(input: unknown, pageProtocol?: string): ChosenProduct[] {
  const products = new Map<string, ChosenProduct>();
  const list = readList('products', input);
  for (const item of list) {
    const id = toId(isData(item) ? item.id : item) ?? refuse(`products: ${quote(item)} has no id`);
    if (!products.has(id)) products.set(id, { id, ...(isData(item) && readHeader(item, pageProtocol)) });
    if (products.size > MAX_PRODUCTS) checkLimit('products', list.length, MAX_PRODUCTS);
  }
  return [...products.values()];
}
