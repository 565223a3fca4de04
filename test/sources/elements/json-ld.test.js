import { expect } from '@open-wc/testing';
import { compareProducts } from '../../../src/entries/core.ts';
import { createJsonLdClient } from '../../../src/sources/json-ld/index.ts';
import { createShippingRulesClient } from '../../../src/sources/shipping-rules/index.ts';

const mug = (price) =>
  JSON.stringify({
    '@type': 'Product',
    sku: 'MUG',
    name: 'Mug',
    offers: { price, priceCurrency: 'EUR', availability: 'https://schema.org/InStock' },
  });

describe('sources in a page', () => {
  const blocks = [];
  const addBlock = (textContent) => {
    const script = Object.assign(document.createElement('script'), { type: 'application/ld+json', textContent });
    blocks.push(document.head.appendChild(script));
    return script;
  };
  afterEach(() => blocks.splice(0).forEach((script) => script.remove()));
  const compare = (id, options) => compareProducts({ products: [id] }, { client: createJsonLdClient(), ...options });

  it("reads the page's JSON-LD past a broken block, and follows a change to it", async () => {
    addBlock('{ "@type": ');
    const script = addBlock(mug('8.20'));
    expect((await compare('MUG')).products[0].cells.price.value).to.eql({ amount: 820, currency: 'EUR' });
    script.textContent = mug('9.00');
    expect((await compare('MUG')).products[0].cells.price.value.amount).to.equal(900);
  });

  it('dates it by the page, however late the client is made', async () => {
    addBlock(mug(1));
    const { calls } = await compare('MUG');
    expect(Date.parse(calls[0].checkedAt)).to.be.closeTo(performance.timeOrigin, 20);
    const later = await compare('MUG', { clock: () => performance.timeOrigin + 301_000 });
    expect(later.products[0].cells.stock.reason).to.equal('stale');
  });

  it('fetches a product page on the same origin', async () => {
    const { products } = await compare('/test/sources/elements/jug.html');
    expect(products[0]).to.include({ name: 'Jug', image: `${location.origin}/test/helpers/picture.svg` });
    expect(products[0].cells.weightGrams.value).to.equal(1100);
  });

  it("gives a date from shipping rules in this browser's Intl", async () => {
    const client = createShippingRulesClient({
      timeZone: 'Australia/Lord_Howe',
      cutoff: '16:00',
      regions: [{ match: ['A'], transitDays: 1 }],
      clock: () => Date.parse('2026-10-02T16:00+10:30'),
    });
    expect(await client.call('get_delivery', { region: 'A' }, {})).to.include({
      earliestDate: '2026-10-06',
      cutoffAt: '2026-10-05T05:00:00.000Z',
    });
  });
});
