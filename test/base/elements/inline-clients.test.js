import { expect } from '@open-wc/testing';
import { createHttpClient } from '../../../src/entries/core.ts';
import { createJsonLdClient } from '../../../src/sources/json-ld/index.ts';
import { createClock, settled, stateOf } from '../../helpers/elements.js';
import { bagTable, cell } from '../../comparison/elements/compare-table/table.js';

const stockOf = (table) => stateOf(cell(table, 'a', 'stock'));

describe('a client that is made anew on each render', () => {
  const { fetch } = window;
  const { now } = Date;
  afterEach(() => {
    window.fetch = fetch;
    Date.now = now;
  });

  for (const hours of [2, -2]) {
    it(`keeps the time of a server that is ${hours} hours ahead`, async () => {
      const there = new Date(Date.now() + hours * 3_600_000);
      window.fetch = async () =>
        Response.json({ quantity: 3, checkedAt: there }, { headers: { date: there.toUTCString() } });
      const make = () => createHttpClient({ endpoint: '/tools' });
      const table = await bagTable({ products: 'a', fields: 'stock', toolClient: make() });
      await settled(Object.assign(table, { toolClient: make() }));
      expect(table.toolClient.clock()).to.be.closeTo(there.getTime(), 20_000);
      expect(stockOf(table)).to.equal('known');
    });
  }

  it('makes the same JSON-LD no younger, and takes other data as new', async () => {
    const clock = (Date.now = createClock(new Date().toISOString()));
    const make = (availability) =>
      createJsonLdClient({ data: { '@type': 'Product', sku: 'a', offers: { availability } } });
    const table = await bagTable({ products: 'a', fields: 'stock', toolClient: make('InStock') });
    await clock.jump(200_000);
    await settled(Object.assign(table, { toolClient: make('InStock') }));
    await clock.jump(200_000);
    expect(stockOf(await settled(table))).to.equal('unknown/stale');
    await settled(Object.assign(table, { toolClient: make('SoldOut') }));
    expect(stockOf(table)).to.equal('zero');
  });
});
