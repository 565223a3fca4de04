import { expect, fixture, html } from '@open-wc/testing';
import '../../../src/entries/define/compare-table.ts';

const fetched = () => performance.getEntriesByType('resource').some(({ name }) => name.includes('full-readers'));

describe('a table on a page that has only the plain readers', () => {
  it('fetches the full ones once a value needs them, and never calls that value unreadable', async () => {
    performance.clearResourceTimings();
    const results = {
      plain: { price: { amount: 2900, currency: 'USD' }, weightGrams: 620, quantity: 3 },
      unusual: { price: { amount: '2900', currency: 'usd', per: 'KG' }, weightGrams: '25 lb', availability: 'SoldOut' },
    };
    const toolClient = { call: (_, { productId }) => results[productId] };
    const table = await fixture(html`<compare-table manual fields="price, weightGrams, stock"></compare-table>`);
    const reasons = [];
    table.addEventListener('snapshot-change', ({ detail }) => {
      reasons.push(
        ...detail.products.flatMap(({ cells }) => Object.values(cells).flatMap(({ reason }) => reason ?? [])),
      );
    });
    async function shown(products) {
      await Object.assign(table, { products, toolClient }).refresh();
      await table.updateComplete;
      return [...table.shadowRoot.querySelectorAll('[part~=cell]')].map(({ textContent }) => textContent.trim());
    }
    expect([await shown('plain'), fetched()]).to.eql([['$29.00', '620 g', 'In stock 3 available'], false]);
    expect([await shown('unusual'), reasons]).to.eql([['$29.00/kg', '11.34 kg', 'Out of stock'], []]);
  });
});
