import { type Data, isData, readThrown, toId, urlPart } from '../../core/adapting.js';
import { notAProduct } from '../shared/shop.js';
import { objectsIn } from '../shared/values.js';
import type { StoreApi } from './api.js';

/** A product, with the relatives that know the rest about it. */
export interface Family {
  readonly product: Data;
  /** A variation's product. */
  readonly parent?: Data;
  /** A variable product's variations, if every one of them came. */
  readonly children?: readonly Data[];
}

/** What the shop has answered so far: for each id, its product or the failure of the request for it. */
type Replies = Map<string | undefined, Data | Error>;

/** The most that the Store API puts in a list. */
const PAGE_SIZE = 100;
/** Without this, a shop that hides sold-out goods leaves them out of a list. */
const ANY_STOCK = 'stock_status=instock,outofstock,onbackorder';

const childIds = (product: Data): string[] => objectsIn(product.variations).flatMap(({ id }) => toId(id) ?? []);

/** The ids that a list could give, and that have no reply yet. */
const lacking = (replies: Replies, ids: readonly string[]): string[] =>
  [...new Set(ids)].filter((id) => /^[1-9]\d*$/.test(id) && !replies.has(id));

const productsIn = (replies: Replies, ids: readonly string[]): Data[] =>
  ids.map((id) => replies.get(id)).filter((reply): reply is Data => !!reply && !(reply instanceof Error));

async function askOne(api: StoreApi, id: string): Promise<Data> {
  const reply = await api(`products/${urlPart('productId', id)}`);
  return isData(reply) && reply.id != null ? reply : notAProduct(reply);
}

async function askLists(api: StoreApi, replies: Replies, ids: readonly string[], filter = ''): Promise<void> {
  const rest = lacking(replies, ids);
  const pages = Array.from({ length: Math.ceil(rest.length / PAGE_SIZE) }, () => rest.splice(0, PAGE_SIZE));
  const askPage = async (page: string[]): Promise<void> => {
    try {
      const reply = await api('products', `include=${page}&per_page=${PAGE_SIZE}&${ANY_STOCK}${filter}`);
      for (const product of objectsIn(reply)) replies.set(toId(product.id), product);
    } catch (error) {
      // An older release refuses a filter that it does not know, and still gives each product by itself.
      if (/^(invalid-arguments|not-found|too-large)$/.test(readThrown(error).reason)) return;
      for (const id of page) replies.set(id, error as Error);
    }
  };
  await Promise.all(pages.map(askPage));
}

/** Asks for those of `ids` that may be variations, and for the variations of the others; then for the parents. */
async function askRelatives(api: StoreApi, replies: Replies, ids: readonly string[]): Promise<void> {
  const variations = lacking(replies, ids);
  // The variations of one product help only if all of them fit in the list.
  for (const own of productsIn(replies, ids).map(childIds)) {
    if (variations.length + own.length <= PAGE_SIZE) variations.push(...own);
  }
  await askLists(api, replies, variations, '&type=variation');

  const parents = productsIn(replies, ids).map(({ parent }) => `${toId(parent)}`);
  if (lacking(replies, parents).length > 1) await askLists(api, replies, parents);
  // A variation is still of use if its parent cannot be had.
  await Promise.allSettled(lacking(replies, parents).map(async (id) => replies.set(id, await askOne(api, id))));
}

function familyOf(replies: Replies, product: Data): Family {
  const ids = childIds(product);
  const children = productsIn(replies, ids);
  const [parent] = productsIn(replies, [`${toId(product.parent)}`]);
  return { product, parent, children: ids.length && children.length === ids.length ? children : undefined };
}

/**
 * Loads products in three requests at most: products, then variations, then the variations' parents. There is no answer
 * for an id that the lists leave out, nor for one that is asked alone.
 */
export async function loadListed(api: StoreApi, ids: readonly string[]): Promise<(Family | Error | undefined)[]> {
  const replies: Replies = new Map();
  if (lacking(replies, ids).length > 1) {
    await askLists(api, replies, ids);
    await askRelatives(api, replies, ids);
  }
  return ids.map((id) => {
    const reply = replies.get(id);
    return !reply || reply instanceof Error ? reply : familyOf(replies, reply);
  });
}

/** Loads one product by its own address, and then its parent or its variations. */
export async function loadOne(api: StoreApi, id: string): Promise<Family> {
  const product = await askOne(api, id);
  const replies: Replies = new Map([[id, product]]);
  await askRelatives(api, replies, [id]);
  return familyOf(replies, product);
}
