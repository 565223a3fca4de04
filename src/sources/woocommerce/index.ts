import { createHttp, type Data, dig, type Fetched, readNumber } from '../../core/adapting.js';
import { batched, type ClientSettings, type ToolClient } from '../../core/index.js';
import { plainText } from '../shared/html.js';
import { BASE_URL, readOptions } from '../shared/options.js';
import { shareRequests } from '../shared/requests.js';
import { createShopClient, type Product } from '../shared/shop.js';
import { common, joinText } from '../shared/values.js';
import { toGrams } from '../shared/weights.js';
import { createStoreApi, sitePath } from './api.js';
import { attributesOf, namesOf, variantsOf } from './attributes.js';
import { CART_SIGNS, readCart } from './cart.js';
import { type Family, loadListed, loadOne } from './catalogue.js';
import { priceOf } from './price.js';
import { isBoughtOnPage, stockOf } from './stock.js';

export interface WooCommerceOptions extends ClientSettings {
  /** The address of the WordPress site. Defaults to the page's own site. */
  baseUrl?: string;
}

function ownWeight({ weight, formatted_weight }: Data): unknown {
  // The figure is exact in `weight`. Only the formatted text, which is "N/A" for none, has the shop's unit.
  const [text, unit] = /^[\d.,\s]+(.*)/.exec(plainText(formatted_weight) ?? '') ?? [];
  return text && toGrams(readNumber(weight) ?? text, unit);
}

/** A variable product's own weight is only the default for its variations. */
const weightOf = ({ product, children = [] }: Family): unknown =>
  product.type === 'variable' || dig(product, 'variations', '0') ? common(children.map(ownWeight)) : ownWeight(product);

function readProduct(family: Family): Product {
  const { product, parent } = family;
  // Reviews and terms belong to a product, and not to its variations.
  const main = parent ?? product;
  // The average of no reviews is sent as "0".
  const rating = readNumber(main.average_rating) || undefined;
  return {
    specs: {
      name: joinText([plainText(product.name), plainText(product.variation)]),
      image: dig(product, 'images', '0', 'src') ?? dig(parent, 'images', '0', 'src'),
      href: product.permalink,
      price: priceOf(product),
      weightGrams: weightOf(family),
      reviews: { value: rating, max: 5, count: main.review_count },
      variants: variantsOf(main),
    },
    attributes: attributesOf(family),
    details: [
      ['sku', plainText(product.sku)],
      ['rating', rating],
      [
        'dimensions',
        /\d/.test(`${product.formatted_dimensions}`) ? plainText(product.formatted_dimensions) : undefined,
      ],
      ...['brands', 'categories', 'tags'].map((key) => [key, namesOf(main[key])] as const),
    ],
    stock: { ...stockOf(family), buyOnPage: isBoughtOnPage(family) || undefined },
  };
}

/** Reads WooCommerce's public Store API. A product id is the id of a product or of a variation. */
export function createWooCommerceClient(options: WooCommerceOptions = {}): ToolClient {
  const { settings, baseUrl = sitePath() } = readOptions(options, { baseUrl: BASE_URL });
  const http = createHttp(settings, { about: ['woocommerce', options], urlOf: () => baseUrl });
  const openApi = createStoreApi(baseUrl);

  const loadTogether = batched<string, Fetched<Family> | undefined>(async (ids, { signal }) => {
    const { value, storedAt } = await http.ask(({ json }) => loadListed(openApi(json, signal), ids));
    return value.map((family) => (!family || family instanceof Error ? family : { value: family, storedAt }));
  });
  // Only a request of its own tells a product that the lists hide from one that does not exist.
  const get = shareRequests(
    http.settings,
    async (id, signal) =>
      (await loadTogether(id, { signal })) ?? http.ask(({ json }) => loadOne(openApi(json, signal), id)),
  );

  return createShopClient(http.settings, {
    batched: true,
    product: (id, caller) =>
      get(id.trim(), caller).then(({ reply, checkedAt }) => ({ ...readProduct(reply), checkedAt })),
    cart: {
      ...CART_SIGNS,
      read: (signal) => http.ask(async ({ json }) => readCart(await openApi(json, signal)('cart'))),
    },
  });
}
