/** A made-up WooCommerce shop, for Node and for browsers. */

export const wooProduct = (id, own) => ({
  id,
  parent: 0,
  type: 'simple',
  name: `Pan ${id}`,
  variation: '',
  prices: { price: '1850', regular_price: '1850', price_range: null, currency_code: 'GBP', currency_minor_unit: 2 },
  price_html: '',
  is_purchasable: true,
  is_in_stock: true,
  is_on_backorder: false,
  low_stock_remaining: null,
  stock_availability: { text: '', class: 'in-stock' },
  add_to_cart: { minimum: 1, maximum: 9999, multiple_of: 1 },
  attributes: [],
  variations: [],
  ...own,
});

const terms = (...names) => names.map((name) => ({ name, slug: name.toLowerCase().replace(/\W+(amp;\W+)?/g, '-') }));
const choice = (id, size, colour) => ({
  id,
  attributes: [
    { name: 'Size', value: size },
    { name: 'Colour', value: colour },
  ],
});

/** A variable product with the id `id`, and its two variations, which follow it. The first comes in any colour. */
export const wooFamily = (id, small, large) => [
  wooProduct(id, {
    type: 'variable',
    name: 'Wok',
    weight: '9',
    formatted_weight: '9 kg',
    average_rating: '4.50',
    review_count: 2,
    attributes: [
      { name: 'Size', has_variations: true, terms: terms('S', 'L') },
      { name: 'Colour', has_variations: true, terms: terms('Red', 'Salt &amp; pepper') },
      { name: 'Max. heat', has_variations: false, terms: terms('260 °C') },
    ],
    variations: [choice(id + 1, 's', null), choice(id + 2, 'l', 'salt-pepper')],
  }),
  ...[
    { variation: 'Size: S', weight: '1', formatted_weight: '1 kg', ...small },
    { variation: 'Size: L, Colour: Salt &amp; pepper', weight: '2', formatted_weight: '2 kg', ...large },
  ].map((own, index) => wooProduct(id + 1 + index, { type: 'variation', parent: id, name: 'Wok', ...own })),
];

/** A shipping rate with 20% tax, and a cart's line for a product. */
export const wooRate = (rate_id, name, price, own) => ({
  rate_id,
  name,
  method_id: rate_id.split(':')[0],
  price: `${price}`,
  taxes: `${price / 5}`,
  currency_code: 'GBP',
  currency_minor_unit: 2,
  ...own,
});
export const wooLine = (id, quantity, own) => ({ key: `key-${id}`, id, quantity, name: `Pan ${id}`, ...own });

/** A cart whose lines go to London in one package. */
export const wooCart = (items, rates, own) => ({
  items,
  errors: [],
  needs_shipping: true,
  shipping_address: { postcode: 'SW1A 1AA', country: 'GB' },
  shipping_rates: [{ items, shipping_rates: rates }],
  ...own,
});

/** Answers a URL as the Store API does: with a body, or with `undefined` for a 404. */
export function storeApi(products, { addresses = ['path', 'query'], unlisted = [], cart } = {}) {
  return (url) => {
    const { pathname, searchParams: query } = new URL(url, 'http://shop.example');
    if (!addresses.includes(query.has('rest_route') ? 'query' : 'path')) return '<!doctype html><title>Home</title>';
    if ((query.get('rest_route') ?? pathname).endsWith('/cart')) return cart;
    const id = /\/products\/(.+)/.exec(query.get('rest_route') ?? pathname)?.[1];
    if (id) return products.find((product) => `${product.id}` === id);
    return products
      .filter(({ id }) => query.get('include').split(',').includes(`${id}`) && !unlisted.includes(id))
      .filter(({ type }) => (type === 'variation') === (query.get('type') === 'variation'))
      .slice(0, query.get('per_page') ?? 10);
  };
}
