import { UnauthorizedError } from '@modelcontextprotocol/sdk/client/auth.js';
import { InsufficientScopeError } from '@modelcontextprotocol/client';
import { expect } from 'chai';
import { once } from 'node:events';
import { z } from 'zod';
import { createMcpClient } from '../../src/sources/mcp/index.ts';
import { linkAiSdk, LINKS, structured } from './mcp-servers.js';
import { ask, failureOf, shown, stock } from './support.js';

const texts = (...parts) => ({ content: parts.map((text) => ({ type: 'text', text })) });

describe('createMcpClient', () => {
  for (const [name, connect] of Object.entries(LINKS)) {
    describe(name, () => {
      let link, client, answer;
      beforeEach(async () => {
        answer = () => structured({ quantity: 3 });
        link = await connect({ get_stock: [z.object({ productId: z.string() }), (...args) => answer(...args)] });
        client = createMcpClient(link.connection);
      });
      afterEach(() => link.close());
      const cell = async (result) => {
        if (result) answer = () => result;
        return (await shown(client, 'a', ['stock'])).stock;
      };

      it('reads structured content before text, and JSON in any text part', async () => {
        expect(await cell({ ...texts('{"quantity":1}'), structuredContent: { quantity: 2 } })).to.include({
          quantity: 2,
        });
        expect(await cell(texts('Here you are:', '{"quantity":1}'))).to.include({ quantity: 1 });
        expect(await cell(texts('null'))).to.equal('not-found');
        expect(await cell(texts('Plenty left'))).to.equal('invalid-result');
        expect(await cell(texts())).to.equal('invalid-result');
      });

      it("unwraps the results of Python's SDK, and leaves a tool's own `result` alone", async () => {
        const wrapped = (result) => ({ ...texts(JSON.stringify(result)), structuredContent: { result } });
        expect(await cell(wrapped({ quantity: 3 }))).to.include({ quantity: 3 });
        expect(await cell(structured({ result: '{"quantity":4}' }))).to.include({ quantity: 4 });
        expect(await cell(wrapped({ ok: false, reason: 'denied' }))).to.equal('denied');
        expect(await cell(wrapped(null))).to.equal('not-found');
        const own = { result: { quantity: 3 } };
        answer = () => ({ ...texts(JSON.stringify(own)), structuredContent: own });
        expect(await stock(client, 'a')).to.eql(own);
      });

      it('never takes an error for data', async () => {
        expect(await cell({ ...structured({ quantity: 2 }), isError: true })).to.equal('failed');
        expect(await cell({ ...texts('{"ok":false,"reason":"denied"}'), isError: true })).to.equal('denied');
        answer = () => Promise.reject(new Error('The database is down'));
        expect(await failureOf(stock(client, 'a'))).to.include({ reason: 'failed', message: 'The database is down' });
      });

      it('names bad arguments and an unknown tool', async () => {
        expect(await failureOf(stock(client, 5))).to.include({ reason: 'invalid-arguments' });
        expect(await failureOf(ask(client, 'get_nothing', {}))).to.include({ reason: 'no-client' });
      });

      it('passes an abort on to the server', async () => {
        const controller = new AbortController();
        const started = new Promise((resolve) => (answer = (_, signal) => new Promise(() => resolve(signal))));
        const failed = failureOf(stock(client, 'a', { signal: controller.signal }));
        const aborted = once(await started, 'abort');
        controller.abort();
        expect(await failed).to.include({ reason: 'cancelled' });
        await aborted;
      });

      it('reports a server that has gone as network', async () => {
        await link.stop();
        expect(await cell()).to.equal('network');
      });

      if (name.includes('HTTP')) {
        for (const [status, reason] of [
          [401, 'denied'],
          [403, 'denied'],
          [404, 'failed'],
          [500, 'failed'],
          [504, 'timeout'],
        ]) {
          it(`reports HTTP ${status} as ${reason}`, async () => {
            link.status = status;
            expect(await cell()).to.equal(reason);
          });
        }
      } else {
        it('reports a connection that closes during a call as network', async () => {
          answer = () => new Promise(() => link.stop());
          expect(await cell()).to.equal('network');
        });
      }
    });
  }

  describe("the AI SDK's client", () => {
    let link, client;
    beforeEach(async () => {
      const count = ({ productId }) => structured({ quantity: productId.length });
      link = await linkAiSdk({ get_stock: [z.object({ productId: z.string() }), count] });
      client = createMcpClient(link.connection);
    });
    afterEach(() => link.close());

    it('sends the arguments', async () => {
      expect(await stock(client, 'four')).to.eql({ quantity: 4 });
    });

    it('names its failures', async () => {
      expect(await failureOf(stock(client, 5))).to.include({ reason: 'invalid-arguments' });
      expect(await failureOf(ask(client, 'get_nothing', {}))).to.include({ reason: 'no-client' });
      expect(await failureOf(stock(client, 'a', { signal: AbortSignal.abort() }))).to.include({ reason: 'cancelled' });
      link.status = 403;
      expect(await failureOf(stock(client, 'a'))).to.include({ reason: 'denied' });
      link.stop();
      expect(await failureOf(stock(client, 'a'))).to.include({ reason: 'network' });
    });
  });

  it("reports the SDKs' own authorisation errors as denied", async () => {
    for (const error of [new UnauthorizedError(), new InsufficientScopeError({ requiredScope: 'stock' })]) {
      const client = createMcpClient({ callTool: () => Promise.reject(error) });
      expect(await failureOf(stock(client, 'a'))).to.include({ reason: 'denied' });
    }
  });

  it('has a key for each connection, and the tools that it is told of', () => {
    const [first, second] = [{ callTool() {} }, { callTool() {} }];
    expect(createMcpClient(first).key).to.equal(createMcpClient(first).key).and.not.equal(createMcpClient(second).key);
    expect(createMcpClient(first).has('anything')).to.equal(true);
    expect(['a', 'b'].map(createMcpClient(first, { tools: ['a'] }).has)).to.eql([true, false]);
    expect(() => createMcpClient({})).to.throw('client');
  });
});
