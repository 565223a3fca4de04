import { expect } from 'chai';
import { once } from 'node:events';
import { z } from 'zod';
import { bestProducts } from '../../src/comparison/rules/ranking.ts';
import { compareProducts } from '../../src/entries/core.ts';
import { createUcpClient } from '../../src/sources/ucp/index.ts';
import { LINKS, structured } from './mcp-servers.js';
import { failureOf, PRICE, shown, specs, stock, text } from './support.js';

const profile = 'https://agent.example/profile.json';
const usd = (amount) => ({ amount, currency: 'USD' });
const lamp = (id, variant, own) => ({
  id: `product-${id}`,
  title: 'Lamp',
  ...own,
  variants: [
    {
      id: 'v',
      price: usd(100 + Number(id)),
      availability: { available: true },
      inputs: [{ id, match: 'exact' }],
      ...variant,
    },
  ],
});
const ids = (count) => Array.from({ length: count }, (_, id) => `${id}`);

describe('createUcpClient', () => {
  for (const name of ['SDK 1 over HTTP', 'SDK 2 over HTTP']) {
    describe(name, () => {
      let link, client, requests, answer;
      beforeEach(async () => {
        requests = [];
        answer = ({ catalog }) => structured({ products: catalog.ids.map((id) => lamp(id)).reverse() });
        const run = (args, signal) => (requests.push(args), answer(args, signal));
        link = await LINKS[name]({ lookup_catalog: [z.looseObject({}), run] });
        client = createUcpClient(link.connection, { profile });
      });
      afterEach(() => link.close());

      it('sends 100 products in one batch, joins on the inputs, and asks anew the next time', async () => {
        const { products } = await compareProducts({ products: ids(100) }, { client, queryId: 'same' });
        expect(requests).to.eql([{ meta: { 'ucp-agent': { profile } }, catalog: { ids: ids(100) } }]);
        expect(products.map(({ cells }) => cells.price.value.amount)).to.eql(ids(100).map((id) => 100 + Number(id)));
        await compareProducts({ products: ids(100) }, { client, queryId: 'same' });
        expect(requests).to.have.length(2);
      });

      it('aborts the batch only when every caller has left', async () => {
        const started = new Promise((resolve) => (answer = (_, signal) => new Promise(() => resolve(signal))));
        const controllers = [new AbortController(), new AbortController()];
        const calls = controllers.map(({ signal }, id) => failureOf(stock(client, id, { signal })));
        const signal = await started;
        controllers[0].abort();
        await calls[0];
        await link.connection.listTools();
        expect(signal.aborted).to.equal(false);
        controllers[1].abort();
        await Promise.all([calls[1], once(signal, 'abort')]);
      });

      it('reports 403 as denied', async () => {
        link.status = 403;
        expect((await shown(client, '1')).price).to.equal('denied');
      });
    });
  }

  const clientOf = (answer) =>
    createUcpClient({ callTool: async (params) => answer(params.arguments.catalog.ids) }, { profile });
  const read = (reply, fields) =>
    shown(
      clientOf(() => structured(reply)),
      '1',
      fields,
    );
  const featured = { inputs: [{ id: '1', match: 'featured' }] };

  it('reads a variant', async () => {
    const variant = { title: 'Brass', options: [{ name: 'Finish', label: 'Brass' }], metadata: { watts: 9 } };
    const own = {
      url: 'https://shop.example/lamp',
      media: [
        { type: 'video', url: '/v' },
        { type: 'image', url: '/i' },
      ],
      metadata: { watts: 5, bulb: { socket: 'E27' } },
    };
    const fields = ['price', 'weightGrams', 'stock', text('Finish'), text('watts'), text('bulb.socket')];
    expect(await read({ products: [lamp('1', variant, own)] }, fields)).to.deep.include({
      name: 'Lamp, Brass',
      href: own.url,
      image: '/i',
      price: usd(101),
      weightGrams: 'missing',
      stock: { availability: 'in_stock' },
      Finish: 'Brass',
      watts: '9',
      'bulb.socket': 'E27',
    });
  });

  it('does not pass off a featured variant as the whole product', async () => {
    const soldOut = { ...featured, availability: { available: false } };
    expect(
      await read({ products: [lamp('1', soldOut, { price_range: { min: usd(90), max: usd(200) } })] }),
    ).to.deep.include({
      price: { ...usd(90), from: true },
      stock: 'missing',
    });
    expect((await read({ products: [lamp('1', soldOut)] })).stock).to.eql({ availability: 'out_of_stock' });
  });

  it('reads availability', async () => {
    for (const [availability, expected] of [
      [{ available: true, status: 'backorder' }, { availability: 'backorder' }],
      [{ status: 'preorder' }, { availability: 'preorder' }],
      [{ status: 'discontinued' }, { availability: 'out_of_stock' }],
      [{ available: false, status: 'in_stock' }, { availability: 'out_of_stock' }],
      [{ available: true, status: 'low_stock' }, { availability: 'in_stock' }],
      [{ available: true, status: 'Available' }, { availability: 'in_stock' }],
      [{ available: true, status: 'ships_in_24h' }, { availability: 'in_stock' }],
      [{ status: 'ships_in_24h' }, 'invalid-result'],
      [{ available: true, status: 'on_request' }, 'invalid-result'],
      [undefined, 'missing'],
    ]) {
      expect((await read({ products: [lamp('1', { availability })] })).stock).to.eql(expected);
    }
  });

  it('orders in whole units that are multiples of the increment', async () => {
    for (const [quantity_unit, orderStep] of [
      [{ unit: 'C62', increment: 6 }, 6],
      [{ unit: 'LBR', scale: 2, increment: 25 }, undefined],
      [{ unit: 'LBR', scale: 2, increment: '150' }, 3],
    ]) {
      const client = clientOf(() => structured({ products: [lamp('1', { quantity_unit })] }));
      expect((await stock(client, '1')).orderStep).to.equal(orderStep);
    }
  });

  it('gives a unit price', async () => {
    const unit_price = { ...usd(240), reference: { value: 1000, scale: 1, unit: 'MLT', display_text: 'ml' } };
    const client = clientOf(() => structured({ products: [lamp('1', { unit_price })] }));
    expect((await shown(client, '1')).price.unitPrice).to.eql({ amount: 240, per: '100 ml' });
  });

  it('gives a warning to the product or variant that it is about', async () => {
    const warning = (path, content, own) => ({ type: 'warning', presentation: 'disclosure', path, content, ...own });
    const url = 'https://shop.example/nuts';
    const messages = [
      warning('$.products[1]', '**Contains** [nuts](/nuts).', { content_type: 'markdown', url }),
      warning("$['products'][0]['variants'][1]", 'Another variant'),
      warning(undefined, 'Final sale'),
      { type: 'info', content: 'Thank you' },
    ];
    const client = clientOf(() => structured({ products: [lamp('1'), lamp('2')], messages }));
    const results = await Promise.all([specs(client, '1'), specs(client, '2')]);
    expect(results.map(({ notices }) => notices)).to.eql([
      [{ text: 'Final sale' }],
      [{ text: 'Contains nuts.', href: url }, { text: 'Final sale' }],
    ]);
  });

  it('sends the context with each lookup', async () => {
    const context = { address_country: 'DE' };
    let sent;
    const callTool = async (call) => ((sent = call.arguments), structured({ products: [lamp('1')] }));
    await stock(createUcpClient({ callTool }, { profile, context }), '1');
    expect(sent.catalog).to.eql({ ids: ['1'], context });
  });

  it('gives a price its basis, and ranks no price by weight against one for a bag', async () => {
    const pound = { unit: 'LBR', scale: 2, display_text: 'lb' };
    const products = [
      lamp('1', { price: usd(79), list_price: usd(99), quantity_unit: pound }),
      lamp('2', { price: usd(199), quantity_unit: { unit: 'C62', display_text: 'each' } }),
    ];
    const client = clientOf(() => structured({ products }));
    const table = await compareProducts({ products: ['1', '2'], fields: ['price'] }, { client });
    expect(table.products.map(({ cells }) => cells.price.value)).to.eql([{ ...usd(79), was: 99, per: 'lb' }, usd(199)]);
    expect(bestProducts(table.products, PRICE)).to.eql([]);
  });

  it('gives reviews on their own scale, and none for a count of 0', async () => {
    const rated = (rating) => read({ products: [lamp('1', {}, { rating })] }, ['reviews', text('rating')]);
    expect((await rated({ value: 8, scale_max: 10, count: 3 })).reviews).to.eql({ value: 8, max: 10, count: 3 });
    expect(await rated({ value: 0, count: 0 })).to.include({ reviews: 'missing', rating: 'missing' });
  });

  it('tells an absent product from a failed lookup', async () => {
    const error = (code) => ({ ucp: { status: 'error' }, messages: [{ type: 'error', code, content: 'No' }] });
    for (const [reply, reason] of [
      [{ products: [lamp('2')] }, 'not-found'],
      [{ products: [], messages: [{ type: 'info', code: 'not_found', content: '1' }] }, 'not-found'],
      [error('not_found'), 'not-found'],
      [error('unauthorized'), 'denied'],
      [error('version_unsupported'), 'failed'],
      [{ hello: 1 }, 'invalid-result'],
    ]) {
      expect((await read(reply)).price).to.equal(reason);
    }
  });

  it("does not take UCP's error codes for MCP's", async () => {
    for (const [code, message, reason] of [
      [-32001, 'UCP discovery failed', 'failed'],
      [-32000, 'Too many requests', 'failed'],
      [-32000, 'Unauthorized', 'denied'],
      [-32001, 'Request timed out', 'timeout'],
      [-32000, 'Connection closed', 'network'],
    ]) {
      const error = Object.assign(new Error(`MCP error ${code}: ${message}`), { code });
      expect(
        (
          await shown(
            clientOf(() => Promise.reject(error)),
            '1',
          )
        ).price,
        message,
      ).to.equal(reason);
    }
  });

  it('falls back to batches of ten where a server refuses more', async () => {
    const sizes = [];
    const client = clientOf((asked) => {
      sizes.push(asked.length);
      if (asked.length > 20) throw Object.assign(new Error('Too many ids'), { code: -32602 });
      return structured({ products: asked.map((id) => lamp(id)) });
    });
    const { calls } = await compareProducts({ products: ids(25) }, { client });
    expect(sizes).to.eql([25, 10, 10, 5]);
    expect(calls.filter(({ state }) => state === 'known')).to.have.length(50);
  });

  it('needs a profile, and has a key that follows it', () => {
    const connection = { callTool() {} };
    const key = (url) => createUcpClient(connection, { profile: url }).key;
    expect(() => createUcpClient(connection)).to.throw('profile');
    expect(key(profile))
      .to.equal(key(profile))
      .and.not.equal(key(`${profile}?2`));
  });
});
