import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { expect } from 'chai';
import { checkDelivery, compareProducts, createHttpClient, lookupRecords } from '../../src/entries/core.ts';
import { createMcpClient } from '../../src/sources/mcp/index.ts';
import { createShop } from './shop.js';

describe('the example shop’s tools', () => {
  const connections = [];
  let shop;
  before(() => (shop = createShop()).start());
  after(async () => {
    await Promise.all(connections.map((connection) => connection.close()));
    await shop.remove();
  });

  async function connect(headers) {
    const connection = new Client({ name: 'test', version: '1.0.0' });
    await connection.connect(
      new StreamableHTTPClientTransport(new URL('/mcp', shop.url), { requestInit: { headers } }),
    );
    connections.push(connection);
    return connection;
  }

  for (const [transport, clientFor] of Object.entries({
    HTTP: (headers) => createHttpClient({ endpoint: `${shop.url}/tools`, headers }),
    MCP: async (headers) => createMcpClient(await connect(headers)),
  })) {
    describe(`over ${transport}`, () => {
      async function tickets(tenant, args) {
        const client = await clientFor(tenant && (await shop.signIn(tenant)));
        const { state, reason, recordIds } = await lookupRecords({ args, fields: [] }, { client });
        return reason ?? (state === 'zero' ? state : recordIds);
      }

      it('tell a value, none, unknown and not applicable apart', async () => {
        const fields = ['price', 'weightGrams', { key: 'laptopInches', type: 'number' }, 'stock'];
        const input = { products: ['weekender', 'sling', 'hat'], fields };
        const { products } = await compareProducts(input, { client: await clientFor() });
        expect(products[0].cells.price.value).to.eql({ amount: 52900, currency: 'CNY' });
        expect(products.map(({ cells }) => Object.values(cells).map((cell) => cell.reason ?? cell.state))).to.eql([
          ['known', 'missing', 'known', 'known'],
          ['known', 'known', 'not-applicable', 'zero'],
          Array(4).fill('not-found'),
        ]);
      });

      it('give a delivery verdict', async () => {
        const client = await clientFor();
        const verdicts = [];
        for (const [productId, region] of [
          ['tote', ' 200 040'],
          ['tote', '830000'],
          ['sling', '200040'],
        ]) {
          const { verdict, reason } = await checkDelivery({ productId, region, deliverBy: 'any' }, { client });
          verdicts.push(reason ?? verdict);
        }
        expect(verdicts).to.eql(['on-time', 'not-covered', 'out-of-stock']);
      });

      it('take the tenant from the login, whatever the arguments say', async () => {
        expect(await tickets('a', { tenant: 'b', tenantId: 'b' })).to.eql(['A-1042', 'A-1039', 'A-1027']);
        expect(await tickets('b', { status: 'open' })).to.eql(['B-2210', 'B-2198']);
        expect(await tickets(undefined, { tenant: 'a' })).to.equal('denied');
      });

      it('refuse another tenant’s record id, which is not the same as finding none', async () => {
        expect(await tickets('a', { recordIds: [' a-1039'] })).to.eql(['A-1039']);
        expect(await tickets('a', { recordIds: ['A-1039', 'B-2210'] })).to.equal('denied');
        expect(await tickets('b', { status: 'closed' })).to.equal('zero');
      });

      it('refuse arguments that they cannot read', async () => {
        expect(await tickets('a', { status: 'urgent' })).to.equal('invalid-arguments');
      });
    });
  }

  it('are listed over MCP as read-only, with no argument for a tenant', async () => {
    const { tools } = await (await connect()).listTools();
    expect(tools.map(({ name }) => name)).to.eql(['get_product_specs', 'get_stock', 'get_delivery', 'lookup_records']);
    expect(tools.map(({ annotations }) => annotations.readOnlyHint)).to.eql([true, true, true, true]);
    expect(tools[3].inputSchema.properties).to.have.keys('status', 'recordIds');
  });

  it('are the only ones that HTTP runs', async () => {
    for (const name of ['set_price', 'send_reminder', 'constructor']) {
      const response = await shop.post(`/tools/${name}`, {});
      expect([response.status, (await response.json()).reason]).to.eql([403, 'tool-not-allowed']);
    }
  });

  it('open a ticket only for its tenant, and do not tell which ids exist', async () => {
    const open = async (id, headers) => {
      const response = await fetch(`${shop.url}/api/tickets/${id}`, { headers });
      return [response.status, await response.text()];
    };
    const [a, b] = [await shop.signIn('a'), await shop.signIn('b')];
    expect((await open('B-2210', b))[1]).to.contain('The carrier is tracing them.');
    expect((await open('B-2210', a))[0]).to.equal(403);
    expect(await open('B-2210', a)).to.eql(await open('B-9999', a));
    expect((await open('B-2210'))[0]).to.equal(403);
  });

  it('take no login that the shop did not give', async () => {
    expect((await shop.post('/api/login', { tenant: 'c' })).status).to.equal(403);
    const [a, b] = [await shop.signIn('a'), await shop.signIn('b')];
    const cookie = `${b.cookie.split('; ')[0]}; ${a.cookie.split('; ')[1]}`;
    expect((await shop.post('/tools/lookup_records', {}, { cookie })).status).to.equal(403);
  });

  it('end a login on the server, when its owner signs out or changes company', async () => {
    for (const tenant of [null, 'b']) {
      const headers = await shop.signIn('a');
      const status = async () => (await shop.post('/tools/lookup_records', {}, headers)).status;
      expect(await status()).to.equal(200);
      await shop.post('/api/login', { tenant }, headers);
      expect(await status()).to.equal(403);
    }
  });

  it('give no tickets to a page that shows another account than the login’s', async () => {
    const headers = await shop.signIn('a');
    const asks = ['a', 'b', ''].map((shown) =>
      shop.post('/tools/lookup_records', {}, { ...headers, 'shown-account': shown }),
    );
    expect((await Promise.all(asks)).map(({ status }) => status)).to.eql([200, 403, 403]);
  });

  it('read a product with no stock row as unknown', async () => {
    shop.sql("DELETE FROM stock WHERE product_id = 'rolltop'");
    const client = createHttpClient({ endpoint: `${shop.url}/tools` });
    const { products } = await compareProducts({ products: ['rolltop'], fields: ['stock'] }, { client });
    expect(products[0].cells.stock).to.eql({ state: 'unknown', reason: 'missing' });
  });
});
