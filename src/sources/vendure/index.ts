import { createHttp, type Fetched, toIso } from '../../core/adapting.js';
import { batched, type ToolClient } from '../../core/index.js';
import { onClock } from '../../core/tools/clock.js';
import { readSettings, reject } from '../shared/options.js';
import { createShopClient, notFound } from '../shared/shop.js';
import { OPTION_NAMES, readStorefront, type VendureOptions } from './options.js';
import { type ProductId, readProduct } from './product.js';
import { findProducts, type Found } from './shop-api.js';

export type { VendureOptions };

/** The width of Vendure's column. A far longer slug would make the shop refuse the whole batch. */
const MAX_SLUG_LENGTH = 255;

function readId(id: string): ProductId {
  const [slug, variantId] = id.split(/:(.*)/s).map((part) => part.trim());
  if (!slug || slug.length > MAX_SLUG_LENGTH || variantId === '') {
    return reject('productId', 'a slug, or slug:variantId', id);
  }
  return { slug, variantId };
}

/** Reads a Vendure shop through its Shop API. A product id is `slug` or `slug:variantId`. */
export function createVendureClient(options: VendureOptions = {}): ToolClient {
  const settings = readSettings(options, ...OPTION_NAMES);
  const storefront = readStorefront(options);
  const { url, headers } = storefront;
  const http = createHttp({ ...settings, headers }, { about: ['vendure', options], urlOf: () => url });

  // Both tools share this, so a table's prices and stock come in one request.
  const find = batched<string, Fetched<Found>>(async (slugs, { signal }) => {
    const distinct = [...new Set(slugs)];
    const { value: found, storedAt } = await http.ask(({ json }) =>
      findProducts((request) => json(url, signal, request), distinct),
    );
    return slugs.map((slug) => ({ value: found[distinct.indexOf(slug)]!, storedAt }));
  });

  return createShopClient({ ...http.settings, batches: () => true }, async (id, caller) => {
    const productId = readId(id);
    const { value: product, storedAt } = await find(productId.slug, caller);
    if (product instanceof Error) throw product;
    return {
      ...readProduct(product ?? notFound(id), productId, storefront),
      checkedAt: storedAt === undefined ? undefined : toIso(onClock(caller.clock ?? http.settings.clock, storedAt)),
    };
  });
}
