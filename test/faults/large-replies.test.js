import { expect } from 'chai';
import { compareProducts, createHttpClient } from '../../src/entries/core.ts';
import { stateOf } from '../helpers/core.js';
import { serve } from '../helpers/pages.js';
import { createLargeReplies } from './large-replies.js';

describe('a large HTTP reply, in the core', () => {
  const replies = createLargeReplies();
  let server;
  before(async () => (server = await serve(replies.handle)));
  after(() => server.close());

  for (const [reply, state, timeout] of [
    ['at-limit', 'known'],
    ['past-limit', 'unknown/too-large'],
    ['packed', 'unknown/too-large'],
    ['endless', 'unknown/too-large'],
    ['endless-error', 'unknown/failed'],
    ['stalled', 'unknown/timeout', 200],
  ]) {
    it(`is ${state} where it is ${reply}, and is not left open`, async () => {
      const client = createHttpClient({ routes: { get_stock: `${server.url}/stock/{productId}` } });
      const { products } = await compareProducts({ products: reply, fields: 'stock' }, { client, timeout });
      expect(stateOf(products[0].cells.stock)).to.equal(state);
      await replies.closed;
    });
  }
});
