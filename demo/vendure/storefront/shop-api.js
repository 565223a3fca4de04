const PRODUCT = `name slug description featuredAsset { preview } facetValues { code }
  variants { id name priceWithTax currencyCode }`;

const ORDER = `totalQuantity totalWithTax currencyCode
  lines { id quantity linePriceWithTax featuredAsset { preview } productVariant { id name product { slug } } }`;

/** What the pages need from Vendure's Shop API, for the visitor who made this request. */
export function shopApi(context) {
  async function ask(query, variables) {
    // The session is Vendure's own cookie, so that the delivery check reads the same cart from the browser.
    const response = await fetch(`http://127.0.0.1:${context.env.incoming.socket.localPort}/shop-api`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', cookie: context.req.header('cookie') ?? '' },
      body: JSON.stringify({ query, variables }),
    });
    for (const cookie of response.headers.getSetCookie()) context.header('set-cookie', cookie, { append: true });
    const { data, errors } = await response.json();
    if (errors) throw new Error(errors[0].message);
    return Object.values(data)[0];
  }

  return {
    products: async () => (await ask(`{ products { items { ${PRODUCT} } } }`)).items,
    product: (slug) => ask(`query ($slug: String) { product(slug: $slug) { ${PRODUCT} } }`, { slug }),
    cart: () => ask(`{ activeOrder { ${ORDER} } }`),
    /** Gives whether the cart took it. */
    async add(id) {
      const query = 'mutation ($id: ID!) { addItemToOrder(productVariantId: $id, quantity: 1) { __typename } }';
      return (await ask(query, { id })).__typename === 'Order';
    },
    remove: (id) => ask('mutation ($id: ID!) { removeOrderLine(orderLineId: $id) { __typename } }', { id }),
  };
}
