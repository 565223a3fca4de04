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

/** The most that the Store API puts in a list. */
const PAGE_SIZE = 100;
/** Without this, a shop that hides sold-out goods leaves them out of a list. */
const ANY_STOCK = 'stock_status=instock,outofstock,onbackorder';
const VARIATIONS = '&type=variation';

const isNumeric = (id: string): boolean => /^[1-9]\d*$/.test(id);
const childIds = (product: Data): string[] => objectsIn(product.variations).flatMap(({ id }) => toId(id) ?? []);
const parentIds = ({ parent }: Data): string[] => [`${toId(parent)}`].filter(isNumeric);

/** The variations of as many products as fit in a list. Those of one product help only if all of them come. */
function childrenThatFit(products: readonly Data[], room: number): string[] {
  const ids: string[] = [];
  for (const own of products.map(childIds)) if (ids.length + own.length <= room) ids.push(...own);
  return ids;
}

async function askOne(api: StoreApi, id: string): Promise<Data> {
  const reply = await api({ id: urlPart('productId', id) });
  return isData(reply) && reply.id != null ? reply : notAProduct(reply);
}

/** What the shop has answered so far: for each id, its product or the failure of the request for it. */
class Replies {
  readonly #api: StoreApi;
  readonly #byId = new Map<string | undefined, Data | Error>();

  constructor(api: StoreApi) {
    this.#api = api;
  }

  lacking(ids: readonly string[]): string[] {
    return [...new Set(ids)].filter((id) => isNumeric(id) && !this.#byId.has(id));
  }

  products(ids: readonly string[]): Data[] {
    return ids.map((id) => this.#byId.get(id)).filter((reply): reply is Data => !!reply && !(reply instanceof Error));
  }

  async askLists(ids: readonly string[], filter = ''): Promise<void> {
    const rest = this.lacking(ids);
    const pages = [];
    while (rest.length) pages.push(this.#askPage(rest.splice(0, PAGE_SIZE), filter));
    await Promise.all(pages);
  }

  /** A variation is still of use if its parent cannot be had. */
  async askParents(products: readonly Data[]): Promise<void> {
    const ids = this.lacking(products.flatMap(parentIds));
    if (ids.length > 1) await this.askLists(ids);
    await Promise.allSettled(this.lacking(ids).map(async (id) => this.#byId.set(id, await askOne(this.#api, id))));
  }

  familyOf(product: Data): Family {
    const ids = childIds(product);
    const children = this.products(ids);
    const isComplete = ids.length && children.length === ids.length;
    return { product, parent: this.products(parentIds(product))[0], children: isComplete ? children : undefined };
  }

  answerFor(id: string): Family | Error | undefined {
    const reply = this.#byId.get(id);
    return !reply || reply instanceof Error ? reply : this.familyOf(reply);
  }

  async #askPage(ids: string[], filter: string): Promise<void> {
    try {
      const reply = await this.#api({ query: `include=${ids}&per_page=${PAGE_SIZE}&${ANY_STOCK}${filter}` });
      for (const product of objectsIn(reply)) this.#byId.set(toId(product.id), product);
    } catch (error) {
      // An older release refuses a filter that it does not know, and still gives each product by itself.
      if (/^(invalid-arguments|not-found|too-large)$/.test(readThrown(error).reason)) return;
      for (const id of ids) this.#byId.set(id, error as Error);
    }
  }
}

/**
 * Loads products in three requests at most: products, then variations, then the variations' parents. There is no answer
 * for an id that the lists leave out, nor for one that is asked alone.
 */
export async function loadListed(api: StoreApi, ids: readonly string[]): Promise<(Family | Error | undefined)[]> {
  const replies = new Replies(api);
  if (replies.lacking(ids).length > 1) {
    await replies.askLists(ids);
    const children = childrenThatFit(replies.products(ids), PAGE_SIZE - replies.lacking(ids).length);
    await replies.askLists([...ids, ...children], VARIATIONS);
    await replies.askParents(replies.products(ids));
  }
  return ids.map((id) => replies.answerFor(id));
}

/** Loads one product by its own address, and then its parent or its variations. */
export async function loadOne(api: StoreApi, id: string): Promise<Family> {
  const replies = new Replies(api);
  const product = await askOne(api, id);
  await replies.askLists(childrenThatFit([product], PAGE_SIZE), VARIATIONS);
  await replies.askParents([product]);
  return replies.familyOf(product);
}
