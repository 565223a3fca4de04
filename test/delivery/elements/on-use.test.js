import { expect, fixture } from '@open-wc/testing';
import { createToolClient } from '../../../src/entries/core.ts';
import '../../../src/entries/define/delivery-check.ts';
import { createClock, part, parts, record } from '../../helpers/elements.js';

const DATES = { earliestDate: '2026-11-09', cutoffAt: null };

const fetched = () =>
  ['options', 'evidence', 'cart', 'memory', 'pickers'].filter((name) =>
    performance.getEntriesByType('resource').some((entry) => entry.name.includes(`/delivery/elements/${name}.`)),
  );

// One test, as a page fetches each part once.
it('<delivery-check> fetches each part when it is first used, and shows no wrong state meanwhile', async () => {
  performance.clearResourceTimings();
  const toolClient = createToolClient({
    get_stock: () => ({ quantity: 1 }),
    get_delivery: ({ region }) => ({
      covered: true,
      timeZone: 'Asia/Shanghai',
      ...(region === 'A' ? DATES : { options: [{ id: 'air', kind: 'shipping', ...DATES }] }),
    }),
  });
  const check = await fixture('<delivery-check product-id="mug" collapsed></delivery-check>');
  const settled = record(check, 'query-settled');
  async function change(properties) {
    const { verdict } = await Object.assign(check, properties).refresh();
    await check.updateComplete;
    expect([verdict, part(check, 'verdict').dataset.verdict]).to.eql(['on-time', 'on-time']);
    return fetched();
  }

  expect(await change({ toolClient, clock: createClock(), region: 'A' })).to.eql([]);
  expect([await change({ region: 'B' }), parts(check, 'option').length]).to.eql([['options'], 1]);
  await check.reveal();
  expect([fetched().length, parts(check, 'evidence').length]).to.eql([2, 2]);
  expect([(await change({ items: 'mug, jug' })).length, parts(check, 'item').length]).to.eql([3, 2]);
  expect(await change({ remember: true })).to.have.length(4);
  expect([(await change({ regions: 'A, B' })).length, part(check, 'region').value]).to.eql([5, 'B']);
  expect(new Set(settled.map(({ verdict }) => verdict))).to.eql(new Set(['on-time']));
});
