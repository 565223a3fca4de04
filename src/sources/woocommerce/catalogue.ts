import { type Data, isData, readThrown, toId, urlPart } from '../../core/adapting.js';
import { malformed } from '../shared/options.js';
import { objectsIn } from '../shared/values.js';

/** Asks the Store API for a route such as `products/12`, or for a list with a query string. */
export type StoreApi = (route: string, query?: string) => Promise<unknown>;

/** A product, with the relatives that know the rest about it. */
export interface Family {
  readonly product: Data;
  /** A variation's product, and its entry in that product's `variations`. */
  readonly parent?: Data;
  readonly entry?: Data;
  /** A variable product's variations, if every one of them came. */
  readonly children?: readonly Data[];
}

/** The most that the Store API puts in a list. */
const PAGE_SIZE = 100;
/** Without this, a shop that hides sold-out goods leaves them out of a list. */
const ANY_STOCK = 'stock_status=instock,outofstock,onbackorder';

const childIds = (product: Data): string[] => objectsIn(product.variations).flatMap(({ id }) => toId(id) ?? []);

/**
 * Loads products in three requests at most: products, then variations, then the variations' parents. One alone is asked
 * for by its own address. Of several, one that the lists leave out is `undefined`.
 */
export async function loadFamilies(api: StoreApi, ids: readonly string[]): Promise<(Family | Error | undefined)[]> {
  const products = new Map<unknown, Data>();
  const failures = new Map<string, Error>();
  const loaded = (wanted: readonly string[]): Data[] => objectsIn(wanted.map((id) => products.get(id)));
  const lacking = (wanted: readonly string[]): string[] =>
    [...new Set(wanted)].filter((id) => /^[1-9]\d*$/.test(id) && !products.has(id) && !failures.has(id));

  async function askOne(id: string): Promise<void> {
    const reply = await api(`products/${urlPart('productId', id)}`);
    products.set(id, isData(reply) && reply.id != null ? reply : malformed('a product', reply));
  }

  async function askList(wanted: readonly string[], filter = ''): Promise<void> {
    const rest = lacking(wanted);
    if (!rest.length) return;
    const page = rest.splice(0, PAGE_SIZE);
    const fail = (error: Error): void => {
      // An older release refuses a filter that it does not know, and still gives each product by itself.
      if (/^(invalid-arguments|not-found|too-large)$/.test(readThrown(error).reason)) return;
      for (const id of page) failures.set(id, error);
    };
    const query = `include=${page}&per_page=${PAGE_SIZE}&${ANY_STOCK}${filter}`;
    const [reply] = await Promise.all([api('products', query).catch(fail), askList(rest, filter)]);
    for (const product of objectsIn(reply)) products.set(toId(product.id), product);
  }

  await (ids.length > 1 ? askList(ids) : askOne(ids[0]!));
  // What the first list lacks may be a variation. Those of one product help only if all of them fit in the list.
  const variations = lacking(ids);
  for (const own of loaded(ids).map(childIds)) if (variations.length + own.length <= PAGE_SIZE) variations.push(...own);
  await askList(variations, '&type=variation');
  const parents = loaded(ids).map(({ parent }) => `${toId(parent)}`);
  if (lacking(parents).length > 1) await askList(parents);
  // A variation is still of use if its parent cannot be had.
  await Promise.allSettled(lacking(parents).map(askOne));

  return ids.map((id) => {
    const product = products.get(id);
    if (!product) return failures.get(id);
    const parent = products.get(`${toId(product.parent)}`);
    const entry = objectsIn(parent?.variations).find((each) => toId(each.id) === toId(product.id));
    const children = loaded(childIds(product));
    const isWhole = children.length > 0 && children.length === childIds(product).length;
    return { product, parent, entry, children: isWhole ? children : undefined };
  });
}
