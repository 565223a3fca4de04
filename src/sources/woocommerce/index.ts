import { type Data, dig, isData } from '../../core/data.js';
import { createHttp, urlPart } from '../../core/tools/http.js';
import type { ClientSettings, ToolClient } from '../../core/tools/types.js';
import { readBoolean, readInteger, readNumber } from '../../core/values/scalars.js';
import { readSettings } from '../shared/options.js';
import { shareRequests } from '../shared/requests.js';
import { createShopClient, notAProduct, readBaseUrl } from '../shared/shop.js';
import { plainText } from '../shared/html.js';
import { lowestPrice, toPrice } from '../shared/prices.js';
import { type ShopStock } from '../shared/stock.js';
import { joinValues, objectsIn } from '../shared/values.js';
import { toGrams } from '../shared/weights.js';

export interface WooCommerceOptions extends ClientSettings {
  /** Where WordPress is: what comes before `/wp-json`. Defaults to the page's origin. */
  baseUrl?: string;
}

const names = (terms: unknown): unknown => joinValues(objectsIn(terms).map(({ name }) => plainText(name)));

function priceOf({ prices, is_purchasable }: Data): unknown {
  if (!isData(prices)) return;
  const { price, price_range: range, currency_code, currency_minor_unit } = prices;
  // A product whose price nobody entered costs "0" and cannot be bought.
  if (!range && readNumber(price) === 0 && !readBoolean(is_purchasable)) return;
  const amounts = isData(range) ? [range.min_amount, range.max_amount] : [price];
  return lowestPrice(amounts.map((amount) => toPrice(amount, currency_code, readInteger(currency_minor_unit) ?? NaN)));
}

function weightOf({ weight, formatted_weight }: Data): unknown {
  // The figure is exact in `weight`. Only the formatted text, which is "N/A" for none, has the shop's unit.
  const [text, unit] = /^[\d.,\s]+(.*)/.exec(plainText(formatted_weight) ?? '') ?? [];
  return text && toGrams(readNumber(weight) ?? text, unit);
}

function stockOf(product: Data): ShopStock {
  if (
    readBoolean(product.is_on_backorder) ||
    dig(product, 'stock_availability', 'class') === 'available-on-backorder'
  ) {
    return { availability: 'backorder' };
  }
  const inStock = readBoolean(product.is_in_stock);
  if (!inStock) return inStock === false ? { availability: 'out_of_stock' } : {};
  return { quantity: readInteger(product.low_stock_remaining) || undefined, availability: 'in_stock' };
}

/** Reads WooCommerce's public Store API. A product id is the id of a product or of a variation. */
export function createWooCommerceClient(options: WooCommerceOptions = {}): ToolClient {
  const settings = readSettings(options, 'baseUrl');
  const products = `${readBaseUrl(options.baseUrl) ?? ''}/wp-json/wc/store/v1/products/`;
  const http = createHttp(settings, { about: ['woocommerce', options], urlOf: () => products });
  const get = shareRequests(http.settings, (url, signal) => http.ask(({ json }) => json(url, signal)));

  return createShopClient(http.settings, async (id, caller) => {
    const { reply: product, checkedAt } = await get(products + urlPart('productId', id.trim()), caller);
    if (!isData(product) || product.id == null) return notAProduct(product);
    const variation = plainText(product.variation);
    return {
      specs: {
        name: joinValues([plainText(product.name), variation]),
        image: dig(product, 'images', '0', 'src'),
        href: product.permalink,
        price: priceOf(product),
        weightGrams: weightOf(product),
      },
      attributes: [
        ['sku', plainText(product.sku)],
        // The average of no reviews is sent as "0".
        ['rating', readNumber(product.average_rating) || undefined],
        ...['brands', 'categories', 'tags'].map((key) => [key, names(product[key])] as const),
        ...objectsIn(product.attributes).map(({ name, terms }) => [plainText(name), names(terms)] as const),
      ],
      stock: stockOf(product),
      checkedAt,
    };
  });
}
