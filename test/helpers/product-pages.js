/**
 * Made-up product pages in the shapes that shop platforms give them, for Node's parser and for a browser's.
 * Each entry is a name, the page's path, its HTML, and what a table should show.
 */

const usd = (amount, own) => ({ amount, currency: 'USD', ...own });
const IN_STOCK = { availability: 'in_stock' };
const SOLD_OUT = { availability: 'out_of_stock' };

const block = (data) => `<script type="application/ld+json">${JSON.stringify(data)}</script>`;
const scope = (type, property) =>
  `${property ? `itemprop="${property}" ` : ''}itemscope itemtype="http://schema.org/${type}"`;
const meta = (name, content) => `<meta itemprop="${name}" content="${content}">`;
const USD = meta('priceCurrency', 'USD');
const offerTag = (inside) => `<div ${scope('Offer', 'offers')}>${inside}</div>`;
const item = (name, inside) => `<div ${scope('Product')}><b itemprop="name">${name}</b>${inside}</div>`;
const priced = (price) => offerTag(meta('price', price) + USD);
const card = (name, price) => item(name, `<a itemprop="url" href="/${name}">More</a>${priced(price)}`);
const offer = (price, own) => ({ '@type': 'Offer', price, priceCurrency: 'USD', availability: 'InStock', ...own });
const product = (name, offers, own) => ({ '@type': 'Product', name, offers, ...own });
const openGraph = (price) => `<meta property="og:title" content="Lamp | Shop">
  <meta property="product:price:amount" content="${price}"><meta property="product:price:currency" content="USD">`;

const teeOffers = [
  offer(20, { url: 'https://shop.example/products/tee?variant=1' }),
  offer(30, { url: 'https://shop.example/products/tee?variant=2', availability: 'OutOfStock' }),
];
const TEE = block(product('Tee', teeOffers, { url: 'https://shop.example/products/tee' }));
const TEE_GROUP = block({
  '@type': 'ProductGroup',
  name: 'Tee',
  hasVariant: teeOffers.map((each, index) => product(`Tee ${'SL'[index]}`, each)),
});
const TEE_VARIANTS = [
  { id: '/products/tee?variant=1', label: 'Tee S' },
  { id: '/products/tee?variant=2', label: 'Tee L' },
];

export const PAGES = [
  [
    'Magento 2, whose body is the product',
    '/lamp.html',
    `<body ${scope('Product')}><h1><span itemprop="name">Caf&eacute; lamp</span></h1>
      <div ${scope('AggregateRating', 'aggregateRating')}><span itemprop="ratingValue">88
        </span>% of <span itemprop="bestRating">100</span><span itemprop="reviewCount">3</span></div>
      <span ${scope('Offer', 'offers')}><span class="price">$45.00</span>${meta('price', 45)}${USD}</span>
      <ol><li ${scope('Review', 'review')}><div itemprop="name">Bright</div><li>Next</ol>`,
    { name: 'Café lamp', price: usd(4500), stock: 'missing', reviews: { value: 88, max: 100, count: 3 } },
  ],
  [
    'Magento 1, with an offer in two halves',
    '/lamp',
    item('Lamp', offerTag('<link itemprop="availability" href="http://schema.org/InStock">') + priced('45.0000')),
    { price: usd(4500), stock: IN_STOCK },
  ],
  [
    'Shopware, with a weight and no count',
    '/lamp',
    `<main ${scope('WebPage')}>${item(
      'Lamp',
      meta('weight', '1.5 kg') +
        offerTag(
          `${meta('price', 45)}${USD}<link itemprop="availability" href="http://schema.org/LimitedAvailability">`,
        ),
    )}</main>`,
    { price: usd(4500), weightGrams: 1500, stock: 'missing' },
  ],
  [
    'PrestaShop 1.6, with accessories inside the product',
    '/lamp',
    `<div ${scope('Product')}><h1 itemprop="name">Lamp</h1>
      ${offerTag(`<span itemprop="price" content="45">$45.00</span>${USD}`)}${card('Bulb', 3)}${card('Shade', 9)}</div>`,
    { name: 'Lamp', price: usd(4500) },
  ],
  [
    'BigCommerce, with a net price in a specification',
    '/lamp',
    item(
      'Lamp',
      offerTag(`${meta('availability', 'InStock')}<div ${scope('PriceSpecification', 'priceSpecification')}>
        ${meta('price', 45)}${USD}${meta('valueAddedTaxIncluded', 'false')}</div>`),
    ),
    { price: usd(4500, { tax: 'excluded' }), stock: IN_STOCK },
  ],
  [
    'an old WooCommerce theme, with both prices in the text',
    '/lamp',
    item('Lamp', offerTag(`<p itemprop="price"><del>$60.00</del> <ins><i>$</i>45.00</ins></p>${USD}`)),
    { price: usd(4500) },
  ],
  [
    'a price with raised cents',
    '/lamp',
    item('Lamp', offerTag(`<p itemprop="price">$45<sup>99</sup></p>${USD}`)),
    { price: 'invalid-result' },
  ],
  ['a price on the product itself', '/lamp', item('Lamp', meta('price', 45) + USD), { price: usd(4500) }],
  [
    'an offer with no itemprop',
    '/lamp',
    item('Lamp', `<p ${scope('Offer')}>${meta('price', 45)}${USD}</p>`),
    { price: usd(4500) },
  ],
  [
    'an offer elsewhere, by itemref',
    '/lamp',
    `<div ${scope('Product')} itemref="buy"></div><div id="buy">${priced(45)}</div>`,
    { price: usd(4500) },
  ],
  [
    'two prices in one offer',
    '/lamp',
    item('Lamp', offerTag(meta('price', 45) + meta('price', 3) + USD)),
    { price: 'invalid-result' },
  ],
  ['a list of products', '/all', `<h1>All</h1>${card('Bulb', 3)}${card('Shade', 9)}`, { price: 'not-found' }],
  ["only another product's card", '/lamp', `<h1>Lamp</h1>${card('Bulb', 3)}`, { price: 'not-found' }],
  [
    'a review widget in JSON-LD, and the price in microdata',
    '/lamp',
    block(product('Lamp', undefined, { aggregateRating: { ratingValue: 4 } })) + item('Lamp', priced(45)),
    { price: usd(4500), reviews: { value: 4, max: 5 } },
  ],
  [
    "a product with no price, and another's in microdata",
    '/lamp',
    block(product('Lamp')) + item('Bulb', priced(3)),
    { name: 'Lamp', price: 'missing' },
  ],
  [
    'a product described by the theme and by two apps',
    '/lamp',
    block([
      product('Lamp', offer(45)),
      product('Lamp', offer('45.00')),
      product('Lamp', undefined, { aggregateRating: { ratingValue: 4 } }),
    ]),
    { price: usd(4500), reviews: { value: 4, max: 5 } },
  ],
  [
    'several products, one under the heading',
    '/lamp',
    `<h1>Lamp</h1>${block([product('Bulb', offer(3)), product('Lamp', offer(45))])}`,
    { price: usd(4500) },
  ],
  [
    'several products, one with the canonical URL',
    '/sale/lamp',
    `<link rel="canonical" href="/lamp">${block([product('Bulb', offer(3)), product('Lamp', offer(45), { url: '/lamp' })])}`,
    { price: usd(4500) },
  ],
  [
    'an offer that names its product',
    '/lamp',
    block(offer(45, { itemOffered: product('Lamp') })),
    { name: 'Lamp', price: usd(4500) },
  ],
  [
    'one id for the page and its product',
    '/lamp',
    block([{ '@type': 'WebPage', '@id': '/lamp' }, product('Lamp', offer(45), { '@id': '/lamp' })]),
    { price: usd(4500) },
  ],
  [
    "only another product's JSON-LD",
    '/lamp',
    `<h1>Lamp</h1>${block(product('Bulb', offer(3), { url: '/bulb' }))}`,
    { price: 'not-found' },
  ],
  [
    'an unpriced product beside a priced accessory',
    '/lamp',
    `<h1>Lamp</h1>${item('Lamp', '')}${item('Bulb', priced(3))}`,
    { name: 'Lamp', price: 'missing' },
  ],
  [
    'several products, one in the title',
    '/p/1',
    `<title>Acme Lamp | Shop</title>${item('Bulb', priced(3))}${item('Lamp', priced(45))}`,
    { price: usd(4500) },
  ],
  [
    'a list under the name of one of its cards',
    '/all',
    `<h1>Bulb sale</h1>${card('Bulb', 3)}${card('Shade', 9)}`,
    { price: 'not-found' },
  ],
  [
    'a product inside its review',
    '/lamp',
    `<h1>Lamp</h1>${block({ '@type': 'Review', itemReviewed: product('Lamp', offer(45)) })}`,
    { price: usd(4500) },
  ],
  [
    'breadcrumbs and cards that have no scope',
    '/lamp',
    `<div ${scope('Product')}><a itemprop="name">Home</a><h1><b itemprop="name">Lamp</b></h1>${priced(45)}
      <ul><li><a itemprop="name">Bulb</a>${priced(3)}</ul></div>`,
    { name: 'Lamp', price: usd(4500) },
  ],
  [
    'a name that is an item of its own',
    '/lamp',
    item('Lamp', `${priced(45)}<p ${scope('Brand', 'name')}>${meta('name', 'Acme')}</p>${priced(3)}`),
    { name: 'Lamp', price: usd(4500) },
  ],
  [
    'a set, whose parts have names and offers',
    '/set',
    item('Set', meta('name', 'Lamp') + priced(45) + meta('name', 'Bulb') + priced(3)),
    { price: usd(300, { from: true }) },
  ],
  ['an offer outside its product', '/lamp', item('Lamp', '') + priced(45), { price: usd(4500) }],
  ['two offers outside the product', '/lamp', item('Lamp', '') + priced(45) + priced(3), { price: 'missing' }],
  [
    'a price outside its offer',
    '/lamp',
    item('Lamp', meta('price', 45) + USD + offerTag(meta('availability', 'InStock'))),
    { price: usd(4500), stock: IN_STOCK },
  ],
  ['a currency outside the product', '/lamp', USD + item('Lamp', offerTag(meta('price', '$45'))), { price: usd(4500) }],
  [
    'a 0 in JSON-LD, and the price in microdata',
    '/lamp',
    block(product('Lamp', offer(0))) + item('Lamp', priced(45)),
    { price: usd(4500) },
  ],
  ['a 0 in Open Graph', '/lamp', openGraph('0.00') + block(product('Lamp')), { price: 'missing' }],
  ['keys without their @', '/lamp', block({ type: 'Product', name: 'Lamp', offers: offer(45) }), { price: usd(4500) }],
  [
    "a template's bare quotation mark and empty value",
    '/lamp',
    block(product('NAME', offer(45), { sku: 'SKU' }))
      .replace('NAME', '12" lamp')
      .replace('"SKU"', ''),
    { name: '12" lamp', price: usd(4500) },
  ],
  [
    'a comma missing after a line',
    '/lamp',
    block(product('Lamp', offer(45))).replace(',"offers"', '\n "offers"'),
    { price: usd(4500) },
  ],
  [
    'the shop itself as a rated product',
    '/p/1',
    `<title>Lamp | Acme</title><h1>Acme</h1>${block([product('Acme'), product('Lamp', offer(45))])}`,
    { price: usd(4500) },
  ],
  ['only Open Graph', '/lamp', openGraph(45), { price: usd(4500), stock: 'missing' }],
  [
    'a currency that only Open Graph names',
    '/lamp',
    openGraph(45) + block(product('Lamp', offer(45, { priceCurrency: '' }))),
    { name: 'Lamp', price: usd(4500), stock: IN_STOCK },
  ],
  [
    'an expired price, which Open Graph repeats',
    '/lamp',
    openGraph(45) + block(product('Lamp', offer(45, { priceValidUntil: '2020-01-01' }))),
    { price: 'invalid-result' },
  ],
  [
    'a product with variants, from an advert',
    '/products/tee?utm_source=ad',
    TEE,
    { price: usd(2000, { from: true }), stock: IN_STOCK },
  ],
  [
    "a variant's offer, under another path",
    '/collections/all/products/tee?variant=2',
    TEE,
    { price: usd(3000), stock: SOLD_OUT },
  ],
  [
    "a group's variant, from an advert",
    '/products/tee?utm_source=ad&variant=2',
    TEE_GROUP,
    { name: 'Tee L', price: usd(3000), stock: SOLD_OUT, variants: TEE_VARIANTS },
  ],
  ['a variant that the page does not list', '/products/tee?variant=3', TEE + openGraph(20), { price: 'not-found' }],
  ["a variant by a shop's own parameter", '/tee?v=2', TEE.replaceAll('variant=', 'v='), { price: usd(3000) }],
  [
    "an unlisted variant by a shop's own parameter",
    '/tee?v=3',
    TEE.replaceAll('variant=', 'v='),
    { price: 'not-found' },
  ],
  [
    'a variant that every offer echoes',
    '/tee?variant=2',
    TEE.replace('variant=1', 'variant=2'),
    { price: 'not-found' },
  ],
  [
    "a WooCommerce variation's own page",
    '/tee/?attribute_size=L&attribute_fit=Slim+cut',
    block(product('Tee', offer(30, { url: '/tee/?attribute_fit=Slim%20cut&amp;attribute_size=L' }), { url: '/tee/' })),
    { price: usd(3000) },
  ],
  [
    'a WooCommerce variation whose page has only the range',
    '/tee/?attribute_size=L',
    block(product('Tee', offer(undefined, { lowPrice: 20, highPrice: 30, url: '/tee/' }))),
    { price: 'not-found' },
  ],
];

export const PAGE_FIELDS = ['price', 'weightGrams', 'stock', 'reviews'];
