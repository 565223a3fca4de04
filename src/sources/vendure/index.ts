import { createHttp, type Fetched } from '../../core/adapting.js';
import { batched, type ToolClient } from '../../core/index.js';
import { reject } from '../shared/options.js';
import { dateOf } from '../shared/requests.js';
import { createShopClient, notFound } from '../shared/shop.js';
import { toUrl } from '../shared/values.js';
import { readCart } from './cart.js';
import { readStorefront, type VendureOptions } from './options.js';
import { type ProductId, readProduct } from './product.js';
import { findProducts, type Found, sender } from './shop-api.js';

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

/** A parameter that tells the source's own requests from the page's. A fragment would not do, as Safari reports none. */
const OWN_MARK = 'grounded-elements';

/** Reads a Vendure shop through its Shop API. A product id is `slug` or `slug:variantId`. */
export function createVendureClient(options: VendureOptions = {}): ToolClient {
  const storefront = readStorefront(options);
  const { url, settings } = storefront;
  // The client's key may be shown, so it has only a digest of the headers.
  const http = createHttp(settings, { about: ['vendure', { ...options, headers: undefined }], urlOf: () => url });

  // Requests are marked only once the cart is followed.
  let address = url;

  // Both tools share this, so a table's prices and stock come in one request.
  const find = batched<string, Fetched<Found>>(async (slugs, { signal }) => {
    const distinct = [...new Set(slugs)];
    const { value: found, storedAt } = await http.ask(({ json }) =>
      findProducts(sender(json, address, signal), distinct),
    );
    return slugs.map((slug) => ({ value: found[distinct.indexOf(slug)]!, storedAt }));
  });

  return createShopClient(http.settings, {
    batched: true,
    async product(id, { signal, clock = http.settings.clock }) {
      const productId = readId(id);
      const { value, storedAt } = await find(productId.slug, { signal });
      if (value instanceof Error) throw value;
      return { ...readProduct(value ?? notFound(id), productId, storefront), checkedAt: dateOf(storedAt, clock) };
    },
    cart: {
      read(signal) {
        if (globalThis.document) address = url + (url.includes('?') ? '&' : '?') + OWN_MARK;
        return http.ask(({ json }) => readCart(sender(json, address, signal), storefront));
      },
      // Queries and mutations have one address, so any request of the page's may have changed the cart.
      isWrite: (other) => !other.endsWith(OWN_MARK) && other.split('?')[0] === toUrl(url)!.split('?')[0],
    },
  });
}
