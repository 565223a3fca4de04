import { text } from 'node:stream/consumers';
import { expect } from 'chai';
import { compareProducts, createHttpClient } from '../../../src/entries/core.ts';
import { stateOf } from '../../helpers/core.js';
import { serve } from '../../helpers/pages.js';

describe('createHttpClient', () => {
  let server, requests, answer;
  const context = { signal: new AbortController().signal, queryId: 'q' };
  const stockClient = (options) =>
    createHttpClient({ routes: { get_stock: `${server.url}/stock/{productId}` }, ...options });
  const stockCall = async (client = stockClient(), productId = 'a') =>
    (await compareProducts({ products: [productId], fields: ['stock'] }, { client })).calls[0];

  before(async () => {
    server = await serve(async (request, response) => {
      requests.push({ method: request.method, url: request.url, headers: request.headers, body: await text(request) });
      answer(response);
    });
  });
  after(() => server.close());
  beforeEach(() => {
    requests = [];
    answer = (response) => response.end('{"quantity":"3"}');
  });

  it('posts the arguments to the endpoint, with its headers and past any cache', async () => {
    await stockCall(createHttpClient({ endpoint: `${server.url}/tools/?v=2`, headers: { 'x-shop': '7' } }));
    expect(requests[0]).to.include({ method: 'POST', url: '/tools/get_stock?v=2', body: '{"productId":"a"}' });
    expect(requests[0].headers).to.include({
      'x-shop': '7',
      'content-type': 'application/json',
      'cache-control': 'no-cache',
    });
  });

  it('keeps arguments as text in the path and the query string', async () => {
    const client = createHttpClient({ routes: { find: `${server.url}/p/{id}?v=1` } });
    await client.call('find', { id: '../a?b#c', region: 'A&B=1', tags: ['x', 'y'], none: null }, context);
    expect(requests[0].url).to.equal('/p/..%2Fa%3Fb%23c?v=1&region=A%26B%3D1&tags=x&tags=y');
  });

  for (const id of [undefined, null, '', '.', '..']) {
    it(`refuses the placeholder ${JSON.stringify(id)} with no request`, async () => {
      const error = await stockClient()
        .call('get_stock', { productId: id }, context)
        .catch((thrown) => thrown);
      expect(error.reason).to.equal('invalid-arguments');
      expect(requests).to.eql([]);
    });
  }

  it('maps a reply, and has only the tools that it has routes for', async () => {
    const client = createHttpClient({
      routes: { get_stock: { url: server.url, map: (body, args) => [body.quantity, args.id] } },
    });
    expect(await client.call('get_stock', { id: 1 }, context)).to.eql(['3', 1]);
    expect(['get_stock', 'get_delivery', 'constructor'].map(client.has)).to.eql([true, false, false]);
  });

  for (const [status, body, expected] of [
    [200, '\uFEFF{"quantity":1}', 'known'],
    [200, '<html>Log in</html>', 'unknown/invalid-result'],
    [204, '', 'unknown/invalid-result'],
    [403, '[]', 'blocked/denied'],
    [404, '', 'unknown/not-found'],
    [500, '{"quantity":0}', 'unknown/failed'],
  ]) {
    it(`reads ${status} ${body} as ${expected}`, async () => {
      answer = (response) => response.writeHead(status).end(body);
      expect(stateOf(await stockCall())).to.equal(expected);
    });
  }

  it('calls a lost connection network, before the reply or within it', async () => {
    answer = (response) => response.destroy();
    expect(stateOf(await stockCall())).to.equal('unknown/network');
    answer = (response) => response.write('{"quan', () => response.destroy());
    expect(stateOf(await stockCall())).to.equal('unknown/network');
  });

  it('cuts off an endless body', async () => {
    const closed = new Promise((resolve) => {
      answer = (response) => {
        const pour = () => response.destroyed || response.write(' '.repeat(65_536), pour);
        response.on('close', resolve);
        pour();
      };
    });
    expect(stateOf(await stockCall())).to.equal('unknown/too-large');
    await closed;
  });

  for (const skew of [3_600_000, -3_600_000]) {
    for (const stamped of [true, false]) {
      it(`trusts a server ${skew} ms off this device, ${stamped ? 'with' : 'without'} a stamp`, async () => {
        const there = new Date(Date.now() + skew);
        answer = (response) =>
          response
            .setHeader('date', there.toUTCString())
            .end(JSON.stringify({ quantity: 1, checkedAt: stamped ? there : undefined }));
        const client = stockClient();
        const call = await stockCall(client);
        expect(call.state).to.equal('known');
        expect(Date.parse(call.checkedAt)).to.be.closeTo(there.getTime(), 20_000);
        expect(client.clock()).to.be.closeTo(there.getTime(), 20_000);
      });
    }
  }

  for (const [cache, behind] of [
    ["keeps the origin's date", 7_200_000],
    ['writes its own date', 0],
  ]) {
    it(`leaves a right clock alone behind a cache that ${cache}`, async () => {
      const date = new Date(Date.now() - behind).toUTCString();
      answer = (response) => response.writeHead(200, { date, age: 7200 }).end('{"quantity":1}');
      const client = stockClient();
      await stockCall(client);
      expect(client.clock()).to.be.closeTo(Date.now(), 20_000);
    });
  }
});
