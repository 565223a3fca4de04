import { type Data, isData, quote, toId } from '../../core/data.js';
import { MAX_PRODUCTS, MAX_VALUE_CHARS, MAX_VARIANTS } from '../../core/limits.js';
import { checkLimit, readList, refuse } from '../../core/query/input.js';
import { readText } from '../../core/values/scalars.js';
import { safeUrl } from '../../core/values/url.js';
import type { ProductHeader, ProductVariant } from './types.js';

export type ChosenProduct = ProductHeader & { readonly id: string };

/** A name or label that is neither blank nor too long to show. */
export function readName(value: unknown): string | undefined {
  const text = readText(value);
  return text && text.length <= MAX_VALUE_CHARS ? text : undefined;
}

/** Reads the header of a product, from the host or from a tool. What is unreadable or unsafe is left out. */
export function readHeader({ name, image, href }: Data, pageProtocol?: string): ProductHeader {
  return {
    name: readName(name),
    image: safeUrl(image, 'image', pageProtocol),
    href: safeUrl(href, 'href', pageProtocol),
  };
}

/** A result's `variants`, each once. One with no id or no label is left out, and past the limit all are. */
export function readVariants({ variants }: Data, report: (problem: string) => void): ProductVariant[] | undefined {
  if (!Array.isArray(variants)) return;
  if (variants.length > MAX_VARIANTS) {
    report(`variants: ${variants.length} is more than the limit of ${MAX_VARIANTS}`);
    return;
  }
  const found = new Map<string, ProductVariant>();
  for (const variant of variants.filter(isData)) {
    const id = toId(variant.id);
    const label = readName(variant.label);
    if (id && label && !found.has(id)) found.set(id, { id, label });
  }
  return found.size ? [...found.values()] : undefined;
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
