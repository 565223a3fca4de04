import { bagTable } from './table.js';

export const PICTURE = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>';

const usd = (amount, more) => ({ amount, currency: 'USD', ...more });
const TEES = [
  { id: 'tee:s', label: 'Small' },
  { id: 'tee:m', label: 'Medium' },
  { id: 'tee:l', label: 'Large' },
];
const tee = (size, amount) => ({ name: `Tee ${size}`, price: usd(amount), variants: TEES, attributes: { Size: size } });

const SPECS = {
  tee: { name: 'Tee', price: usd(2000, { from: true }), variants: TEES },
  'tee:s': tee('S', 2000),
  'tee:m': tee('M', 2200),
  'tee:l': tee('L', 2400),
  cap: { name: 'Cap', price: usd(1500, { was: 1900, tax: 'included' }), attributes: { Size: 'S', Colour: 'Red' } },
  mug: { name: 'Mug', price: usd(900), attributes: { 'Dishwasher safe': true } },
};

export const shopTools = {
  get_product_specs: ({ productId }) => ({ ...SPECS[productId], image: PICTURE, href: `#${productId}` }),
  get_stock: ({ productId }) => ({ quantity: productId === 'mug' ? 0 : 4 }),
};

/** A settled table that sells a tee in three sizes, a cap and a sold-out mug. */
export const shopTable = (properties) =>
  bagTable({
    products: 'tee:s, cap, mug',
    fields: 'price, stock, *',
    pickable: true,
    buyable: true,
    toolClient: { call: (name, args) => shopTools[name](args) },
    ...properties,
  });

/** Makes a table's host remove and change products, as a page would. */
export function actAsHost(table) {
  const replace = (id, ...others) =>
    (table.products = table.snapshot.products.flatMap((product) => (product.id === id ? others : product.id)));
  table.addEventListener('product-remove', ({ detail }) => replace(detail.productId));
  table.addEventListener('product-change', ({ detail }) => replace(detail.productId, detail.nextProductId));
  return table;
}
