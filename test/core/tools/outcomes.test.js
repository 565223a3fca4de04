import { expect } from 'chai';
import { compareProducts, createToolClient, ToolError } from '../../../src/entries/core.ts';
import { NOW, stateOf } from '../../helpers/core.js';

async function ask(get_stock, options) {
  const client = createToolClient({ get_stock });
  const snapshot = await compareProducts(
    { products: ['a'], fields: ['stock'] },
    { client, clock: () => NOW, ...options },
  );
  return { cell: snapshot.products[0].cells.stock, call: snapshot.calls[0] };
}

describe('what a call becomes', () => {
  for (const [result, expected] of [
    [{ quantity: 3 }, 'known'],
    [{ ok: true, value: { quantity: 3 } }, 'known'],
    [{ ok: true, quantity: 3 }, 'known'],
    [{ ok: true, value: { quantity: 3, ok: false, error: 'its own' } }, 'known'],
    [{ quantity: 3, error: null }, 'known'],
    [{ ok: true, value: null }, 'unknown/not-found'],
    [{ ok: true, value: { status: 'timeout' } }, 'unknown/timeout'],
    [{ ok: false, quantity: 3 }, 'unknown/failed'],
    [{ ok: false, reason: 'denied' }, 'blocked/denied'],
    [{ success: false, quantity: 0 }, 'unknown/failed'],
    [{ success: false, reason: 'denied' }, 'blocked/denied'],
    [{ quantity: 3, checkedAt: NOW }, 'known'],
    [{ quantity: 3, checkedAt: NOW / 1000 }, 'known'],
    [{ quantity: 3, checkedAt: `${NOW / 1000 - 301}` }, 'unknown/stale'],
    [{ quantity: 3, checkedAt: '20261108' }, 'unknown/invalid-result'],
    [{ ok: false, reason: 'made-up' }, 'unknown/failed'],
    [{ error: 'boom', quantity: 0 }, 'unknown/failed'],
    [{ error: { reason: 'not-found' } }, 'unknown/not-found'],
    [{ status: 'timeout' }, 'unknown/timeout'],
    [null, 'unknown/not-found'],
    [undefined, 'unknown/invalid-result'],
    [[], 'unknown/invalid-result'],
    [0, 'unknown/invalid-result'],
    ['{"quantity":3}', 'unknown/invalid-result'],
    [{ productId: 'b', quantity: 3 }, 'unknown/invalid-result'],
    [{ productId: 'a', quantity: 3 }, 'known'],
    [{ ok: true, productId: 'b', value: { quantity: 3 } }, 'unknown/invalid-result'],
    [{ ok: true, productId: 'b', value: { productId: 'a', quantity: 3 } }, 'unknown/invalid-result'],
    [{ ok: true, productId: 'a', value: { quantity: 3 } }, 'known'],
    [{ quantity: 3, checkedAt: 'yesterday' }, 'unknown/invalid-result'],
    [{ quantity: 3, checkedAt: '2026-11-08T10:00:00' }, 'unknown/invalid-result'],
    [{ quantity: 3, checkedAt: new Date(NOW + 400) }, 'known'],
    [{ quantity: 3, checkedAt: new Date(NOW + 30_000) }, 'known'],
    [{ quantity: 3, checkedAt: new Date(NOW + 30_001) }, 'unknown/stale'],
    [{ quantity: 3, checkedAt: new Date(NOW - 300_000) }, 'known'],
    [{ quantity: 3, checkedAt: new Date(NOW - 300_001) }, 'unknown/stale'],
  ]) {
    it(`${JSON.stringify(result)} is ${expected}`, async () => {
      const { cell, call } = await ask(() => result);
      expect([stateOf(cell), stateOf(call)]).to.eql([expected, expected]);
    });
  }

  for (const [error, expected] of [
    [new ToolError('denied'), 'blocked/denied'],
    [{ reason: 'network', status: 404 }, 'unknown/network'],
    [{ status: 401 }, 'blocked/denied'],
    [{ status: '403' }, 'blocked/denied'],
    [{ status: 404 }, 'unknown/not-found'],
    [{ status: 400 }, 'unknown/invalid-arguments'],
    [{ status: 422 }, 'unknown/invalid-arguments'],
    [{ status: 408 }, 'unknown/timeout'],
    [{ status: 504 }, 'unknown/timeout'],
    [{ status: 500 }, 'unknown/failed'],
    [new TypeError('x is undefined'), 'unknown/failed'],
    ['text', 'unknown/failed'],
    [null, 'unknown/failed'],
  ]) {
    it(`throwing ${JSON.stringify(error)} is ${expected}`, async () => {
      expect(stateOf((await ask(() => Promise.reject(error))).cell)).to.equal(expected);
    });
  }

  it('times out a tool that ignores its signal, and aborts it', async () => {
    let signal;
    const { cell } = await ask((_, context) => new Promise(() => (signal = context.signal)), { timeout: 1 });
    expect(stateOf(cell)).to.equal('unknown/timeout');
    expect(signal.aborted).to.equal(true);
  });

  it('fails a result whose getter throws, and an error whose getter throws', async () => {
    const trap = (key) => Object.defineProperty({}, key, { enumerable: true, get: () => JSON.parse('{') });
    expect(stateOf((await ask(() => trap('quantity'))).cell)).to.equal('unknown/failed');
    expect(stateOf((await ask(() => Promise.reject(trap('reason')))).cell)).to.equal('unknown/failed');
  });

  it('keeps the raw message in the call and out of the cell', async () => {
    const { cell, call } = await ask(() => Promise.reject(new Error('ECONNRESET')));
    expect(cell).to.eql({ state: 'unknown', reason: 'failed' });
    expect(call.message).to.equal('ECONNRESET');
  });

  it('derives one source id for a success and a failure, and dates a result at its request', async () => {
    let now = NOW;
    const late = await ask(() => ((now += 5000), { quantity: 1 }), { clock: () => now });
    const failed = await ask(() => null);
    expect(late.call.sourceId)
      .to.match(/^get_stock:/)
      .and.equal(failed.call.sourceId);
    expect(late.call.checkedAt).to.equal('2026-11-08T02:00:00.000Z');
    expect((await ask(() => ({ quantity: 1, sourceId: 'wms-7' }))).call.sourceId).to.equal('wms-7');
  });
});
