import { expect } from 'chai';
import sinon from 'sinon';
import { compareProducts } from '../../src/entries/core.ts';
import { createVendureClient } from '../../src/sources/vendure/index.ts';
import { shown, specs, stock } from '../sources/support.js';
import { liveShop } from './live-shop.js';

describe('the source, on a live Vendure', () => {
  let shop;
  before(async () => (shop = await liveShop()));
  afterEach(() => sinon.restore());

  const client = (options) => createVendureClient({ endpoint: `${shop.url}/shop-api`, ...options });
  const updateProduct = (input) =>
    shop.admin('mutation ($input: UpdateProductInput!) { updateProduct(input: $input) { id } }', { input });
  const named = (name) => [{ languageCode: 'en', name }];

  it('agrees with the admin API on every variant of the catalogue, in two requests', async () => {
    const { items } = await shop.admin('{ productVariants { items { id name priceWithTax product { slug } } } }');
    const ids = items.map(({ id, product }) => `${product.slug}:${id}`);
    const fetches = sinon.spy(globalThis, 'fetch');
    const table = await compareProducts(
      { products: ids, fields: ['price', 'stock'] },
      { client: client(), timeout: 60_000 },
    );
    expect(items).to.have.length.above(80);
    expect(table.products.map(({ name, cells }) => [name, cells.price.value?.amount])).to.eql(
      items.map(({ name, priceWithTax }) => [name, priceWithTax]),
    );
    expect(table.calls.filter(({ state }) => state === 'unknown')).to.eql([]);
    expect(fetches.callCount).to.equal(2);
  });

  it('reads a product’s lowest price, facets, options, variants and picture', async () => {
    const { variants } = await shop.product('hard-drive');
    const result = await specs(client(), 'hard-drive');
    const amount = Math.min(...variants.map(({ priceWithTax }) => priceWithTax));
    expect(result.price).to.eql({ amount, currency: 'USD', from: true, tax: 'included' });
    expect(result.attributes.map(({ label }) => label)).to.have.members(['category', 'brand', 'HDD']);
    expect(result.category).to.have.members(['Electronics', 'Computers']);
    expect(result.variants).to.eql(
      variants.map(({ id, name }) => ({ id: `hard-drive:${id}`, label: name.replace('Hard Drive ', '') })),
    );
    expect((await fetch(result.image)).headers.get('content-type')).to.equal('image/jpeg');
  });

  it('follows the stock from plenty to none', async () => {
    const [{ id }] = (await shop.product('tripod')).variants;
    const levels = [];
    for (const stockOnHand of [50, 2, 0]) {
      await shop.updateVariant({ id, stockOnHand });
      const { availability, low = false } = await stock(client(), 'tripod');
      levels.push([availability, low]);
    }
    expect(levels).to.eql([
      ['in_stock', false],
      ['in_stock', true],
      ['out_of_stock', false],
    ]);
  });

  it('offers nothing that the shop has disabled', async () => {
    const [{ id }] = (await shop.product('tent')).variants;
    await shop.updateVariant({ id, enabled: false });
    expect(await shown(client(), `tent:${id}`)).to.include({ price: 'not-found', stock: 'not-found' });
    expect(await shown(client(), 'tent')).to.include({ price: 'missing' });
    expect(await stock(client(), 'tent')).to.include({ purchasable: false });

    await updateProduct({ id: (await shop.product('football')).id, enabled: false });
    expect(await shown(client(), 'football')).to.include({ price: 'not-found' });
  });

  it('takes an id with quotes and braces as a slug', async () => {
    const products = ['") { id } #', 'orchid'];
    const table = await compareProducts({ products, fields: ['price'] }, { client: client() });
    expect(table.products.map(({ cells }) => cells.price.reason)).to.eql(['not-found', undefined]);
  });

  it('keeps an id working in another language', async () => {
    const translations = [{ languageCode: 'zh_Hans', name: '盆景', slug: 'penjing', description: '' }];
    await updateProduct({ id: (await shop.product('bonsai-tree')).id, translations });
    const chinese = client({ languageCode: 'zh-Hans', productUrl: '/p/{slug}' });
    expect(await specs(chinese, 'bonsai-tree')).to.include({ name: '盆景', href: '/p/penjing' });
  });

  it('reads a channel that sells in yen', async () => {
    const zone = (await shop.admin('{ zones { items { id } } }')).items[0].id;
    const { id: channelId } = await shop.admin(
      `mutation ($zone: ID!) { createChannel(input: {
        code: "japan", token: "japan", defaultLanguageCode: en, defaultCurrencyCode: JPY, pricesIncludeTax: true,
        defaultTaxZoneId: $zone, defaultShippingZoneId: $zone
      }) { ... on Channel { id } } }`,
      { zone },
    );
    const { id, variants } = await shop.product('aloe-vera');
    await shop.admin(
      'mutation ($input: AssignProductsToChannelInput!) { assignProductsToChannel(input: $input) { id } }',
      {
        input: { channelId, productIds: [id] },
      },
    );
    await shop.admin(
      'mutation ($id: ID!) { updateProductVariants(input: [{ id: $id, price: 120000 }]) { id } }',
      { id: variants[0].id },
      'japan',
    );

    const japan = client({ channelToken: 'japan' });
    expect((await specs(japan, 'aloe-vera')).price).to.eql({ amount: 1200, currency: 'JPY', tax: 'included' });
    await shop.admin(`mutation { updateChannel(input: { id: ${channelId}, pricesIncludeTax: false }) { __typename } }`);
    await shop.admin(
      'mutation ($id: ID!) { updateProductVariants(input: [{ id: $id, price: 123400 }]) { id } }',
      { id: variants[0].id },
      'japan',
    );
    expect((await specs(japan, 'aloe-vera')).price.amount, '¥1,234 with 20% tax').to.equal(1481);
    expect(await shown(japan, 'orchid')).to.include({ price: 'not-found' });
    expect(await shown(client({ channelToken: 'nowhere' }), 'orchid')).to.include({ price: 'failed' });
    expect((await shown(client({ currencyCode: 'CHF' }), 'orchid')).messages).to.include('CHF');
  });

  it('finds the lowest price behind the first 100 variants', async () => {
    const { id: productId } = await shop.admin(
      'mutation ($input: CreateProductInput!) { createProduct(input: $input) { id } }',
      { input: { translations: [{ languageCode: 'en', name: 'Bolt', slug: 'bolt', description: '' }] } },
    );
    const lengths = Array.from({ length: 105 }, (_, index) => `${index + 1}mm`);
    const group = await shop.admin(
      'mutation ($input: CreateProductOptionGroupInput!) { createProductOptionGroup(input: $input) { id options { id code } } }',
      {
        input: {
          code: 'length',
          translations: named('Length'),
          options: lengths.map((code) => ({ code, translations: named(code) })),
        },
      },
    );
    await shop.admin(
      'mutation ($productId: ID!, $id: ID!) { addOptionGroupToProduct(productId: $productId, optionGroupId: $id) { id } }',
      { productId, id: group.id },
    );
    const input = group.options.map(({ id, code }, index) => ({
      productId,
      sku: code,
      price: 1140 - index * 10,
      optionIds: [id],
      translations: named(`Bolt ${code}`),
    }));
    await shop.admin(
      'mutation ($input: [CreateProductVariantInput!]!) { createProductVariants(input: $input) { id } }',
      {
        input,
      },
    );

    const { price, variants } = await specs(client({ tax: 'excluded' }), 'bolt');
    expect(price).to.eql({ amount: 100, currency: 'USD', from: true, tax: 'excluded' });
    expect(variants.map(({ label }) => label)).to.have.members(lengths);
  });
});
