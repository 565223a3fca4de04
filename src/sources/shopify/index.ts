import {
  createHttp,
  type Data,
  dig,
  isBlank,
  isData,
  readBoolean,
  readInteger,
  readText,
  refuse,
  toId,
  urlPart,
} from '../../core/adapting.js';
import type { ClientSettings, ToolClient } from '../../core/index.js';
import { plainText } from '../shared/html.js';
import { BASE_URL, CURRENCY, malformed, readOptions } from '../shared/options.js';
import { lowestPrice, toPrice, withTerms } from '../shared/prices.js';
import { type Attribute, createShopClient, notFound, type Product, readItems, writeSpecs } from '../shared/shop.js';
import { bestStock, orderLimits, type ShopStock } from '../shared/stock.js';
import { measureName, toGrams } from '../shared/units.js';
import { common, joinText, listOf, objectsIn, onlyIfFalse, pluck, toUrl } from '../shared/values.js';

/** Shopify counts 100 to the unit in every currency, yen included. */
const PRICE_DIGITS = 2;
/** A reply lists no more variants than this, however many there are. */
const MAX_VARIANTS = 250;

/** Whether a variant is sold only by subscription, or on some other selling plan. */
const needsPlan = (...parts: Data[]): boolean => pluck(parts, 'requires_selling_plan').some(readBoolean);

/** The price in an offer, which is a variant or its allocation to a selling plan. */
function priceIn(offer: Data, { unit_price_measurement: measure }: Data, currency: unknown, plan?: string): unknown {
  const [price, was] = [offer.price, offer.compare_at_price].map((given) => toPrice(given, currency, PRICE_DIGITS));
  const amount = dig(toPrice(offer.unit_price, currency, PRICE_DIGITS, 'rounded'), 'amount');
  const per = measureName(dig(measure, 'reference_value'), readText(dig(measure, 'reference_unit')));
  return withTerms(price, { was, per: plan, unitPrice: isBlank(offer.unit_price) ? undefined : { amount, per } });
}

/** Nobody can pay a variant's own price where it needs a plan. The plan's name is then what its price buys. */
function pricesOf(product: Data, variant: Data, currency: unknown): unknown[] {
  if (!needsPlan(product, variant)) return [priceIn(variant, variant, currency)];
  const plans = pluck(product.selling_plan_groups, 'selling_plans').flatMap(objectsIn);
  const prices = objectsIn(variant.selling_plan_allocations).flatMap((offer) => {
    const name = readText(plans.find(({ id }) => toId(id) === toId(offer.selling_plan_id))?.name);
    if (!name) return { selling_plan_id: offer.selling_plan_id ?? null, name: null };
    // A plan may charge another price after its first orders.
    return [offer, ...objectsIn(offer.price_adjustments).slice(1)].map((each) =>
      priceIn(each, variant, currency, name),
    );
  });
  return prices.length ? prices : [{ requires_selling_plan: true, selling_plan_allocations: [] }];
}

function shelfOf({ available, inventory_management: tracker, inventory_quantity, inventory_policy }: Data): ShopStock {
  if (!readBoolean(available)) return readBoolean(available) === false ? { availability: 'out_of_stock' } : {};
  // `null` says that the stock is not tracked.
  if (!tracker) return { availability: 'in_stock', unlimited: tracker === null || undefined };
  const quantity = readInteger(inventory_quantity);
  const backorders = inventory_policy === 'continue' || undefined;
  if (quantity! > 0) return { quantity, availability: 'in_stock', backorders };
  if (!backorders) return { availability: 'in_stock' };
  // It sells below zero, so only a count can tell the shelf from a backorder.
  return quantity === undefined ? {} : { availability: 'backorder' };
}

function variantStock(product: Data, variant: Data): ShopStock {
  const { min, max, increment } = objectsIn(variant.quantity_rule)[0] ?? {};
  const terms = { ships: onlyIfFalse(variant.requires_shipping), buyOnPage: needsPlan(product, variant) || undefined };
  return { ...shelfOf(variant), ...orderLimits(min, max, increment), ...terms };
}

/** The product's own `available` covers the variants that the reply leaves out. */
function productStock(product: Data, variants: readonly Data[], isCut: boolean): ShopStock {
  const best = bestStock(variants.map((variant) => variantStock(product, variant)));
  const available = readBoolean(product.available);
  if (best.availability !== 'out_of_stock') return best;
  if (available) return { availability: 'in_stock' };
  return isCut && available === undefined ? {} : best;
}

/** Reads one variant of a product, or with no `variantId`, what its variants offer together. */
function readProduct(product: Data, currency: unknown, handle: string, variantId?: string): Product {
  const listed = objectsIn(product.variants);
  const chosen = listed.find(({ id }) => variantId !== undefined && toId(id) === variantId);
  const isCut = !chosen && listed.length >= MAX_VARIANTS;
  if (variantId !== undefined && !chosen) {
    if (isCut) refuse(`Shopify lists only ${listed.length} variants, and not the one asked for`, 'missing');
    notFound(`${handle}:${variantId}`);
  }
  const variants = chosen ? [chosen] : listed;
  const agreed = (key: string): unknown => (isCut ? undefined : common(pluck(variants, key)));
  const options = listOf(product.options).map((option, index): Attribute => [
    dig(option, 'name') ?? option,
    isCut ? dig(option, 'values') : pluck(variants, `option${index + 1}`),
  ]);
  // A whole product's range also covers the variants that the reply leaves out.
  const range = chosen || needsPlan(product) ? [] : listOf([product.price_min, product.price_max]);
  const unlisted = range.filter((end) => !pluck(variants, 'price').map(readInteger).includes(readInteger(end)));
  const prices = variants.flatMap((variant) => pricesOf(product, variant, currency));
  const { vendor, type, tags } = product;
  return {
    name: plainText(chosen?.name ?? product.title),
    image: dig(chosen, 'featured_image', 'src') ?? product.featured_image,
    price: lowestPrice([...prices, ...unlisted.map((price) => priceIn({ price }, {}, currency))]),
    weightGrams: toGrams(agreed('weight'), 'g'),
    variants: listed.flatMap(({ id, title, option1, option2, option3 }) => {
      const label = joinText(isBlank(title) ? [option1, option2, option3] : [title]) || `${id}`;
      return toId(id) ? { id: `${handle}:${id}`, label } : [];
    }),
    // A product with no options has one all the same, called "Title".
    attributes: options.filter(([label, values]) => label !== 'Title' || `${values}` !== 'Default Title'),
    details: [...Object.entries({ vendor, type, tags, sku: agreed('sku'), barcode: agreed('barcode') }), ...options],
    stock: chosen ? variantStock(product, chosen) : productStock(product, variants, isCut),
  };
}

export interface ShopifyOptions extends ClientSettings {
  /** The storefront, with its locale if it has one. Defaults to the page's `Shopify.routes.root`, else `/`. */
  baseUrl?: string;
  /** The currency of the storefront's prices. Defaults to the shopper's, from the page or from `/cart.js`. */
  currency?: string;
}

/** Reads `/cart.js`. Shopify checks a cart's quantities and knows its address only at checkout, so it gives neither. */
const readCart = (reply: unknown): Data => ({
  items: readItems(dig(reply, 'items'), reply, ({ handle, variant_id, id, title, requires_shipping }) => ({
    productId: readText(handle) && toId(variant_id ?? id) && `${handle}:${variant_id ?? id}`,
    name: title,
    ships: onlyIfFalse(requires_shipping),
  })),
});

/** Reads a storefront's `/products/{handle}.js`. A product id is `handle` or `handle:variantId`. */
export function createShopifyClient(options: ShopifyOptions = {}): ToolClient {
  const { settings, baseUrl, currency } = readOptions(options, { baseUrl: BASE_URL, currency: CURRENCY });
  const http = createHttp(settings, { about: ['shopify', options], urlOf: () => baseUrl });
  // The page's own `Shopify` object says nothing about a storefront somewhere else.
  const onPage = (...keys: string[]): unknown => dig(baseUrl === undefined && globalThis, 'Shopify', ...keys);
  const root = (): string => baseUrl ?? BASE_URL[0](onPage('routes', 'root')) ?? '';

  return createShopClient(http.settings, {
    load: (url, signal) => http.ask(({ json }) => json(url, signal)),
    writeSpecs,
    async product(id, get, wantsSpecs) {
      const [handle, variantId] = id.split(/:(.*)/).map((part) => part.trim());
      const path = `${root()}/products/${urlPart('The handle', handle)}`;
      const known = currency ?? onPage('currency', 'active');
      // Without the cart only the price is lost, and the call's message says that it has no currency.
      const asking = wantsSpecs && known == null && get(`${root()}/cart.js`).catch(() => undefined);
      const [product, cart] = await Promise.all([get(`${path}.js`), asking]);
      if (!isData(product) || !Array.isArray(product.variants)) return malformed('a product', product);
      const href = toUrl(variantId ? `${path}?variant=${encodeURIComponent(variantId)}` : path);
      const found = readProduct(product, known ?? dig(cart, 'currency'), handle!, variantId);
      return { ...found, href, image: toUrl(found.image, href) };
    },
    cart: {
      load: (signal) => http.ask(({ json }) => json(`${root()}/cart.js`, signal).then(readCart)),
      isWrite: (url) => /\/cart\/(add|change|update|clear)\b/.test(url),
    },
  });
}
