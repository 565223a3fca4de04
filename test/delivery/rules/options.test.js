import { expect } from 'chai';
import { batched, checkAnswer, checkDelivery, createToolClient } from '../../../src/entries/core.ts';
import { snapshotForPrompt } from '../../../src/model/index.ts';
import { checkClient } from '../../../src/testing/index.ts';
import { NOW } from '../../helpers/core.js';
import { after, check, DELIVERY, INPUT, STOCK } from './helpers.js';

const option = (id, day, more) => ({
  id,
  label: id,
  kind: 'shipping',
  earliestDate: `2026-11-${day}`,
  cutoffAt: null,
  ...more,
});
const offering = (...options) => ({ earliestDate: undefined, cutoffAt: undefined, options });
const usd = (amount, per) => ({ amount, currency: 'USD', ...(per && { per }) });
const [ROAD, AIR, HAND] = [option('road', 12), option('air', '09'), option('hand', '08', { kind: 'pickup' })];
const told = ({ verdict, reason }) => reason ?? verdict;
const UNCOUNTED = { quantity: null, availability: 'in_stock' };

/** What becomes of one sentence in an answer that is otherwise right. */
function verdictOn(text, snapshot) {
  const evidence = snapshot.calls.map(({ sourceId }) => sourceId);
  const answer = { version: 1, queryId: 'q1', verdict: snapshot.verdict, evidence, text };
  const { reason, sentences } = checkAnswer(answer, snapshot, { now: NOW });
  return reason ?? sentences[0].verdict;
}

const costing = (amount, given) => ({ ...given, price: { amount, currency: 'EUR' } });

describe('delivery options', () => {
  for (const [text, input, due] of [
    ['The kettle should arrive tomorrow.', { productName: 'Kettle' }, 'supported'],
    ['It should arrive tomorrow by air.', {}, 'supported'],
    ['It should arrive tomorrow by road.', {}, 'unsupported'],
    ['It should arrive tomorrow.', { method: 'road' }, 'contradicted-text'],
    ['It should arrive today.', { method: 'hand' }, 'unsupported'],
  ]) {
    it(`make "${text}" ${due} for ${JSON.stringify(input)}`, async () => {
      expect(verdictOn(text, await check({ delivery: offering(ROAD, AIR, HAND), input }))).to.equal(due);
    });
  }

  for (const [name, options, input, due] of [
    [
      'one on time before an earlier range',
      [option('range', '08', { latestDate: '2026-11-12' }), AIR],
      {},
      'on-time air',
    ],
    ['the earliest on time, and no pickup', [ROAD, HAND, AIR], { deliverBy: 'any' }, 'on-time air'],
    [
      'the cheaper of two that are as fast',
      [costing(1990, AIR), costing(490, { ...AIR, id: 'rail' })],
      {},
      'on-time rail',
    ],
    ['the faster, whatever it costs', [costing(0, ROAD), costing(1990, AIR)], { deliverBy: 'any' }, 'on-time air'],
    ['no unknown price for a low one', [costing(490, AIR), { ...AIR, id: 'rail' }], {}, 'on-time air'],
    [
      'the cheaper for a cart that shows no price',
      [costing(1990, AIR), costing(490, { ...AIR, id: 'rail' })],
      { items: 'a, b' },
      'on-time rail',
    ],
    ['the earliest that is late', [option('sea', 20), ROAD, HAND], {}, 'later-date road'],
    ['the method, however late', [ROAD, AIR], { method: 'road' }, 'later-date road'],
    ['a pickup that is the method', [HAND], { method: 'hand' }, 'on-time hand'],
    ['no method that is not offered', [AIR], { method: 'road' }, 'missing undefined'],
    ['a preferred pickup', [AIR, HAND], { preferredMethod: 'hand' }, 'on-time hand'],
    ['the best where the preferred is not offered', [ROAD, AIR], { preferredMethod: 'hand' }, 'on-time air'],
    ['no pickup alone', [HAND], {}, 'not-covered undefined'],
    ['nothing from an empty list', [], {}, 'invalid-result undefined'],
    ['no refusal where the shipping is unreadable', [HAND, null], {}, 'invalid-result undefined'],
    ['a sound one beside one past its cutoff', [{ ...AIR, cutoffAt: after(0) }, ROAD], {}, 'later-date road'],
    ['neither of two that share an id', [AIR, { ...ROAD, id: 'air' }], {}, 'invalid-result air'],
    ['numbers and words as people send them', [{ ...AIR, id: 7, kind: ' Shipping' }], { method: '7' }, 'on-time 7'],
  ]) {
    it(`take ${name}`, async () => {
      const snapshot = await check({ delivery: offering(...options), input });
      expect(`${told(snapshot)} ${snapshot.optionId}`).to.equal(due);
    });
  }

  it('replace a date of the result’s own, whatever the method, which no tool is sent', async () => {
    for (const method of [undefined, 'road']) {
      const { earliestDate, calls } = await check({ delivery: { options: [ROAD] }, input: { method, country: 'cn' } });
      const args = { productId: 'SKU-01', region: 'A', country: 'CN' };
      expect([earliestDate, calls.map((call) => call.args)]).to.eql(['2026-11-12', [args, { ...args, quantity: 1 }]]);
    }
  });

  it('leave out one that the carrier does not offer, whatever its date', async () => {
    const refusals = [
      { covered: false },
      { available: 'false' },
      { ok: 0 },
      { success: false },
      { error: 'Too heavy' },
      { errors: [{}] },
    ];
    for (const refusal of refusals) {
      const { options } = await check({ delivery: offering({ ...AIR, ...refusal }, ROAD) });
      expect(options.map(({ id }) => id)).to.eql(['road']);
      expect(told(await check({ delivery: offering({ id: 'air', ...refusal }) }))).to.equal('not-covered');
    }
    expect(told(await check({ delivery: offering({ ...AIR, available: 1, error: false, errors: [] }) }))).to.equal(
      'on-time',
    );
  });

  for (const flaw of [
    { kind: undefined },
    { earliestDate: 'soon' },
    { cutoffAt: undefined },
    { price: 4.9 },
    { available: 'soon' },
  ]) {
    it(`void only the one with a bad ${Object.keys(flaw)}, and name it, also in the client check`, async () => {
      const delivery = offering({ ...ROAD, ...flaw }, AIR);
      const { options, calls } = await check({ delivery });
      expect(options.map(told)).to.eql(['invalid-result', 'on-time']);
      const field = `options[0].${Object.keys(flaw)}`;
      expect(calls[1].message).to.include(field);
      const client = createToolClient({ get_stock: () => STOCK, get_delivery: () => ({ ...DELIVERY, ...delivery }) });
      const { findings } = await checkClient(client, { delivery: { ...INPUT, items: 'a' }, clock: () => NOW });
      expect(findings.map((finding) => finding.field)).to.eql([field]);
    });
  }

  it('make the snapshot lapse at the next cutoff that is still ahead', async () => {
    const cutoffs = [-1, 2000, 1000].map((ms) => option(`in ${ms}`, '09', { cutoffAt: after(ms) }));
    expect((await check({ delivery: offering(...cutoffs) })).validUntil).to.equal(after(1000));
  });
});

describe('a veto', () => {
  const VETO = { canPromise: false, note: ' Storm ' };
  for (const [name, changes] of Object.entries({
    'a date on time': {},
    'a later date': { delivery: { earliestDate: '2026-11-12' } },
    'a conditional date': { stock: UNCOUNTED, input: { quantity: 2 } },
    'every option’s date': { delivery: offering({ ...AIR, canPromise: true }, ROAD) },
    'a date that was not sent': { delivery: { earliestDate: undefined, cutoffAt: undefined } },
  })) {
    it(`withholds ${name}`, async () => {
      const snapshot = await check({ ...changes, delivery: { ...changes.delivery, ...VETO } });
      expect(snapshot).to.include({ verdict: 'unknown', reason: 'withheld', note: 'Storm' });
      expect(JSON.stringify(snapshot)).not.to.match(/(earliest|latest|conditional)Date/);
    });
  }

  it('never raises a verdict', async () => {
    expect(told(await check({ stock: { quantity: 0 }, delivery: VETO }))).to.equal('out-of-stock');
    expect(told(await check({ delivery: { canPromise: true, earliestDate: '2026-11-12' } }))).to.equal('later-date');
    expect(told(await check({ delivery: { canPromise: 'maybe' } }))).to.equal('invalid-result');
  });
});

describe('a conditional date', () => {
  const uncounted = (delivery) => check({ stock: UNCOUNTED, delivery, input: { quantity: 2 } });

  it('is there only where the count alone is lacking', async () => {
    expect(await uncounted())
      .to.include({ reason: 'missing', conditionalDate: '2026-11-09' })
      .and.not.to.have.property('earliestDate');
    for (const delivery of [{ cutoffAt: after(0) }, { earliestDate: '2026-11-01' }, { covered: false }]) {
      expect(await uncounted(delivery)).not.to.have.property('conditionalDate');
    }
  });

  it('supports no text, and is kept from a model', async () => {
    const snapshot = await uncounted();
    const evidence = snapshot.calls.map(({ sourceId }) => sourceId);
    const answer = { version: 1, queryId: 'q1', verdict: 'unknown', evidence, text: 'It should arrive tomorrow.' };
    expect(checkAnswer(answer, snapshot, { now: NOW })).to.include({ verdict: 'accepted', text: '' });
    expect(snapshotForPrompt(snapshot)).not.to.match(/(earliest|conditional)Date/);
  });
});

describe('a cart', () => {
  /** `lines` has each product's changes to its stock and its delivery. */
  const cart = (lines, input) =>
    check({
      stock: ({ productId }) => ({ ...STOCK, ...lines[productId][0] }),
      delivery: ({ productId }) => ({ ...DELIVERY, ...lines[productId][1] }),
      input: { items: Object.keys(lines), ...input },
    });
  const LATE = [{}, { earliestDate: '2026-11-12', cutoffAt: null }];

  it('has the latest date with the earliest cutoff, and names the line that comes last', async () => {
    const snapshot = await cart({ a: [{}, { cutoffAt: after(1000) }], b: LATE, c: [] }, { deliverBy: 'any' });
    expect(snapshot).to.include({
      verdict: 'on-time',
      earliestDate: '2026-11-12',
      cutoffAt: after(1000),
      heldUpBy: 'b',
    });
    expect(await cart({ a: [], b: [] })).not.to.have.property('heldUpBy');
  });

  it('goes by one method for all its lines, and has no date where there is none', async () => {
    const [fast, slow] = [(id) => option(id, '09'), (id) => option(id, 13)];
    const crossed = { a: [{}, offering(fast('post'), slow('dhl'))], b: [{}, offering(slow('post'), fast('dhl'))] };
    const { items, ...snapshot } = await cart(crossed);
    expect(snapshot).to.include({ reason: 'later-date', earliestDate: '2026-11-13', optionId: 'post', heldUpBy: 'b' });
    expect(items.map(({ optionId }) => optionId)).to.eql(['post', 'post']);
    for (const b of [offering(fast('dhl'), HAND), {}]) {
      expect(await cart({ a: [{}, offering(fast('post'), HAND)], b: [{}, b] }))
        .to.include({ verdict: 'unknown', reason: 'no-common-method' })
        .and.not.to.have.property('earliestDate');
    }
  });

  it('leaves out what does not ship', async () => {
    const voucher = [{ ships: false }, { covered: false }];
    const { verdict, items } = await cart({ a: [], voucher });
    expect([verdict, items.map(told)]).to.eql(['on-time', ['on-time', 'nothing-to-ship']]);
    expect(await cart({ voucher })).to.include({ verdict: null, reason: 'nothing-to-ship', status: 'settled' });
  });

  it('sums what its lines take from a shared shelf', async () => {
    const items = [{ productId: 'red', quantity: 2 }, 'blue'];
    const sharing = (quantity, backorders) => {
      const line = [{ ...UNCOUNTED, backorders, shared: { id: 'mug', quantity } }];
      return cart({ red: line, blue: line }, { items }).then(told);
    };
    expect(await Promise.all([sharing(3), sharing(2), sharing(2, true)])).to.eql([
      'on-time',
      'not-enough-stock',
      'backorder',
    ]);
  });

  it('has no date while a line has none', async () => {
    const snapshot = await cart({ a: [{ status: 'timeout' }], b: LATE });
    expect(snapshot).to.include({ reason: 'later-date', heldUpBy: 'b' }).and.not.to.have.property('earliestDate');
    expect(await cart({ a: LATE, b: [{ quantity: 0 }] })).to.include({ reason: 'out-of-stock', heldUpBy: 'b' });
  });

  it('sums the lines of one product before it looks at the stock', async () => {
    const items = '[{ "productId": 7, "quantity": "8" }, { "productId": "7", "quantity": 5, "name": "Mug" }]';
    const { items: lines, calls } = await cart({ 7: [] }, { items });
    expect([lines.length, calls[1].args.quantity]).to.eql([1, 13]);
    expect(lines[0]).to.include({ productId: '7', name: 'Mug', reason: 'not-enough-stock' });
  });

  it('is idle when empty, and refuses a bad line or more than 100 with no call', async () => {
    expect(await cart({})).to.include({ status: 'idle', verdict: null });
    const bad = await cart({}, { items: ['a', { productId: 'b', quantity: 0 }] });
    expect([bad.reason, bad.problem.message.split(':')[0], bad.calls]).to.eql([
      'invalid-arguments',
      'items[1].quantity',
      [],
    ]);
    for (const key of ['qty', 'Quantity', 'count']) {
      const { problem } = await cart({}, { items: [{ productId: 'a', [key]: 99 }] });
      expect(problem.message).to.equal(`items[0].${key}: expected the key quantity`);
    }
    const large = await cart({}, { items: [...Array(101).keys()] });
    expect([large.verdict, large.reason, large.calls]).to.eql(['unknown', 'too-large', []]);
  });

  it('has each method for all of its lines, and a price only where that is the whole order’s', async () => {
    const priced = offering(
      { ...ROAD, price: usd(0) },
      { ...AIR, price: usd(900) },
      { ...AIR, id: 'flat', price: usd(500, 'order') },
    );
    const { options } = await cart({ a: [{}, offering(...priced.options, HAND)], b: [{}, priced] });
    expect(options.map((one) => [one.id, told(one), one.price?.amount])).to.eql([
      ['road', 'later-date', 0],
      ['air', 'on-time', undefined],
      ['flat', 'on-time', 500],
      ['hand', 'missing', undefined],
    ]);
  });

  it('tells a model of its lines and options, and takes an answer only with every source', async () => {
    const snapshot = await cart({ a: [{}, offering({ ...AIR, price: usd(0) })], b: [{ quantity: 0 }, offering(AIR)] });
    const { items, options, evidence, heldUpBy } = JSON.parse(snapshotForPrompt(snapshot));
    expect([items.map(told), options.map(told), heldUpBy]).to.eql([['on-time', 'out-of-stock'], ['out-of-stock'], 'b']);
    const ids = evidence.map(({ sourceId }) => sourceId);
    const answer = (verdict, cited) =>
      checkAnswer({ version: 1, queryId: 'q1', verdict, evidence: cited }, snapshot, { now: NOW });
    const answers = [answer('unavailable', ids), answer('on-time', ids), answer('unavailable', ids.slice(2))];
    expect(answers.map(told)).to.eql(['accepted', 'wrong-verdict', 'wrong-evidence']);
  });

  it('holds a text to its own date, and not to one line’s date or count', async () => {
    const snapshot = await cart({ a: [], b: LATE });
    const texts = ['It should arrive tomorrow.', 'There are 12 in stock.', 'Your cart won’t arrive tomorrow.'];
    expect(texts.map((text) => verdictOn(text, snapshot))).to.eql(['contradicted-text', 'unsupported', 'supported']);
  });

  it('of 50 lines makes two calls on batched tools', async () => {
    const sizes = [];
    const all = (result) => batched((list) => (sizes.push(list.length), list.map(() => result)));
    const client = createToolClient({ get_stock: all(STOCK), get_delivery: all(DELIVERY) });
    const snapshot = await checkDelivery({ ...INPUT, items: [...Array(50).keys()] }, { client, clock: () => NOW });
    expect([snapshot.verdict, snapshot.items.length, sizes]).to.eql(['on-time', 50, [50, 50]]);
  });
});
