import { type Data, isBlank, isData, quote, toId } from '../../core/data.js';
import { MAX_FIELDS, MAX_PRODUCTS, MAX_VARIANTS } from '../../core/limits.js';
import { checkLimit, readList, refuse } from '../../core/query/input.js';
import { readName } from '../../core/values/extras.js';
import { DEFAULT_KEYS } from '../../core/values/fields.js';
import type { Report } from '../../core/values/read-cell.js';
import { readBoolean, readText } from '../../core/values/scalars.js';
import { readIdentity } from './header.js';
import type { ComparedProduct, ListedProduct, ProductHeader, ProductVariant } from './types.js';

/** What a result says of the product as a whole. */
export function readHeader(result: Data, report: Report): Partial<ComparedProduct> {
  const notices = [result.notices].flat().flatMap((notice) => {
    const given = isData(notice) ? notice : { text: notice };
    const text = readText(given.text);
    const { image, href } = readIdentity(given);
    return text ? { text, image, href } : [];
  });
  return {
    ...readIdentity(result),
    variants: readVariants(result, report),
    buyOnPage: readBoolean(result.buyOnPage) || undefined,
    notices: notices.length ? notices : undefined,
  };
}

export interface ChosenProduct extends ListedProduct {
  /** What a compare list stored of it, which shows only until a result says otherwise. */
  readonly stored?: ProductHeader;
}

/** A result's `variants`, each once. One with no id or no label is left out, and past the limit all are. */
function readVariants({ variants }: Data, report: Report): ProductVariant[] | undefined {
  if (!Array.isArray(variants)) return;
  const { length } = variants;
  if (length > MAX_VARIANTS) return void report(`variants: ${length} is more than the limit of ${MAX_VARIANTS}`);
  const found = new Map<string, ProductVariant>();
  for (const variant of variants.filter(isData)) {
    const id = toId(variant.id);
    const label = readName(variant.label);
    if (id && label && !found.has(id)) found.set(id, { id, label });
  }
  return found.size ? [...found.values()] : undefined;
}

/** The products that the user chose, in order and each once. */
export function readProducts(input: unknown): ChosenProduct[] {
  const products = new Map<string, ChosenProduct>();
  const list = readList('products', input);
  for (const item of list) {
    const id = toId(isData(item) ? item.id : item) ?? refuse(`products: ${quote(item)} has no id`);
    const given = isData(item) ? item : {};
    const stored = isData(given.stored) ? readIdentity(given.stored) : undefined;
    if (!products.has(id)) products.set(id, { id, ...readIdentity(given), stored });
    if (products.size > MAX_PRODUCTS) checkLimit('products', list.length, MAX_PRODUCTS);
  }
  return [...products.values()];
}

/** A table's `fields` as a list, each still as the host gave it. */
export const listedFields = (input: unknown): readonly unknown[] =>
  isBlank(input) ? DEFAULT_KEYS : readList('fields', input, MAX_FIELDS);

export const isWildcard = (item: unknown): boolean =>
  isData(item) ? item.key === '*' && item.type == null : typeof item === 'string' && item.trim() === '*';
