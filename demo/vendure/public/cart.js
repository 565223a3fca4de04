// What the shopper's choices do, which is the storefront's business: a picked variant replaces its product, and a
// bought one goes into Vendure's own cart.
const ORDER = `... on Order {
  totalQuantity totalWithTax currencyCode lines { quantity linePriceWithTax productVariant { name } }
}`;

const byId = (id) => document.getElementById(id);
const element = (tag, ...children) => {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
};

async function askShop(query, variables) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch('/shop-api', { method: 'POST', headers, body: JSON.stringify({ query, variables }) });
  const { data, errors } = await response.json();
  if (errors) throw new Error(errors[0].message);
  return data;
}

async function showCart() {
  const { activeOrder: order } = await askShop(`{ activeOrder { ${ORDER} } }`);
  const money = (cents) => (cents / 100).toLocaleString('en', { style: 'currency', currency: order.currencyCode });
  const lines = (order?.lines ?? []).map(({ quantity, productVariant, linePriceWithTax }) =>
    element('li', element('span', `${quantity} × ${productVariant.name}`), money(linePriceWithTax)),
  );
  byId('cart-count').textContent = order?.totalQuantity ?? 0;
  byId('cart-lines').replaceChildren(...lines);
  byId('cart-total').textContent = lines.length ? `Total ${money(order.totalWithTax)}` : 'Nothing here yet';
}

/** Gives the words to show to the shopper. */
async function addToCart(productId) {
  const [slug, variantId] = productId.split(':');
  const { product } = await askShop('query ($slug: String) { product(slug: $slug) { name variants { id } } }', {
    slug,
  });
  if (!variantId && product.variants.length > 1) return `Choose which ${product.name} you would like first.`;
  const { result } = await askShop(
    `mutation ($id: ID!) {
      result: addItemToOrder(productVariantId: $id, quantity: 1) { ... on ErrorResult { message } }
    }`,
    { id: variantId ?? product.variants[0].id },
  );
  await showCart();
  return result.message ?? `Added ${product.name}.`;
}

document.addEventListener('product-buy', async ({ detail }) => {
  const message = await addToCart(detail.productId).catch(() => 'The shop did not answer. Check your cart later.');
  byId('cart').showPopover();
  byId('cart-message').textContent = message;
});

document.addEventListener('product-change', ({ target: table, detail: { productId, nextProductId } }) => {
  table.products = table.snapshot.products.map(({ id }) => (id === productId ? nextProductId : id));
});

await showCart();
