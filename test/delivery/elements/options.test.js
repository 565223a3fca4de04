import { expect, fixture, waitUntil } from '@open-wc/testing';
import '../../../src/entries/define/checked-answer.ts';
import { expectAccessible, flush, part, parts, record, textOf } from '../../helpers/elements.js';
import { DELIVERY, mount, STOCK, verdictOf, words } from './helpers.js';

const MINUTE = 60_000;
const option = (id, earliestDate, more) => ({
  id,
  label: `By ${id}`,
  kind: 'shipping',
  earliestDate,
  cutoffAt: null,
  ...more,
});
const STANDARD = option('road', '2026-11-11', { price: { amount: 0, currency: 'USD' } });
const EXPRESS = option('air', '2026-11-09', {
  price: { amount: 990, currency: 'USD' },
  cutoffAt: '2026-11-08T10:02:00+08:00',
});
const PICKUP = option('hand', '2026-11-08', { kind: 'pickup', place: '<b>Mill St</b>' });
const offering = (...options) => ({ earliestDate: undefined, cutoffAt: undefined, options });
const ALL = offering(STANDARD, EXPRESS, PICKUP);
const CART = [
  { productId: 'k', name: 'Kettle' },
  { productId: 'f', name: 'Filters', quantity: 2 },
];

const radio = (check, id) => part(check, 'option', `[data-method=${id}]`).querySelector('input');
const checked = (check) => check.shadowRoot.querySelector(':checked')?.value;
const rows = (check, name = 'option') => parts(check, name).map(({ dataset }) => dataset.reason ?? dataset.verdict);

async function expectFitsAPhone(check) {
  check.style.width = '358px';
  part(check, 'details').open = true;
  expect(check.scrollWidth).to.be.at.most(358);
  await expectAccessible(check);
}

/** Answers a cart's calls. `changes` has the stock and the delivery of some of its products. */
async function mountCart(changes, properties) {
  const mounted = await mount({ items: CART, ...properties });
  for (const { name, args, resolve } of mounted.client.calls) {
    const [stock, delivery] = changes[args.productId] ?? [];
    resolve(name === 'get_stock' ? { ...STOCK, ...stock } : { ...DELIVERY, ...delivery });
  }
  await flush();
  return mounted;
}

describe('the options of a <delivery-check>', () => {
  it('marks the chosen one in the page’s accent-color', async () => {
    const { check, answer } = await mount();
    await answer({}, ALL);
    check.parentNode.style.accentColor = 'rgb(11, 110, 79)';
    const colour = () => getComputedStyle(radio(check, 'air')).accentColor;
    await waitUntil(() => colour() === 'rgb(11, 110, 79)', 'the button follows', { timeout: 20_000 });
  });

  it('each show their date, price, place and cutoff, with the best shipping checked', async () => {
    const { check, answer } = await mount();
    await answer({}, offering(STANDARD, EXPRESS, PICKUP, option('x'.repeat(200), 'soon')));
    expect(parts(check, 'option').slice(0, 3).map(textOf)).to.eql([
      'By road Free Should arrive Wed, Nov 11',
      'By air $9.90 Should arrive tomorrow, Mon, Nov 9 Order by 10:02 AM GMT+8 today',
      'By hand Ready for pickup today, Sun, Nov 8 <b>Mill St</b>',
    ]);
    expect([rows(check), checked(check)]).to.eql([['later-date', 'on-time', 'on-time', 'invalid-result'], 'air']);
    await expectFitsAPhone(check);
  });

  it('leave a cutoff that they all share to the verdict', async () => {
    const { check, answer } = await mount();
    await answer({}, offering({ ...STANDARD, cutoffAt: EXPRESS.cutoffAt }, EXPRESS));
    expect(textOf(part(check, 'options'))).not.to.contain('Order');
    expect(textOf(part(check, 'base'))).to.contain('Order within 2 min');
  });

  const LATER = '2026-11-10T16:00:00+08:00';
  for (const [name, options, properties] of [
    [
      'that a late option shares with a malformed one beside it',
      [STANDARD, { ...STANDARD, id: 'rail' }, option('x')],
      {},
    ],
    ['that the verdict has in the same words', [STANDARD, PICKUP], { deliverBy: 'any' }],
  ]) {
    it(`name once a cutoff ${name}`, async () => {
      const { check, answer } = await mount({ collapsed: !properties.deliverBy, ...properties });
      await answer({}, offering(...options.map((one) => (one.price ? { ...one, cutoffAt: LATER } : one))));
      expect(check.shadowRoot.firstElementChild.innerText.match(/Order by 4:00/g)).to.have.length(1);
    });
  }

  it('are chosen with no new call, and keep the focus', async () => {
    const { check, client, answer } = await mount();
    await answer({}, ALL);
    const changes = record(document, 'method-change');
    radio(check, 'air').click();
    radio(check, 'air').focus();
    await flush();
    radio(check, 'road').focus();
    radio(check, 'road').click();
    await flush();
    expect([changes, check.method, client.calls.length]).to.eql([[{ method: 'air' }, { method: 'road' }], 'road', 2]);
    expect([verdictOf(check), checked(check)]).to.eql(['unavailable/later-date', 'road']);
    expect(check.shadowRoot.activeElement === radio(check, 'road')).to.equal(true);
  });

  it('can be put back by a listener', async () => {
    const { check, answer } = await mount({ method: 'hand' });
    await answer({}, ALL);
    check.addEventListener('method-change', () => (check.method = 'hand'));
    radio(check, 'road').click();
    await flush();
    expect([words(check, 'verdict'), checked(check)]).to.eql(['Ready for pickup today, Sun, Nov 8', 'hand']);
  });

  it('lose only the one whose cutoff passes, while the call is repeated and if that fails', async () => {
    const { check, client, clock, answer } = await mount({ deliverBy: 'any' });
    await answer({}, ALL);
    await clock.jump(2 * MINUTE);
    const after = [['on-time', 'cutoff-passed', 'on-time'], 'Should arrive Wed, Nov 11', 3];
    expect([rows(check), words(check, 'verdict'), client.calls.length]).to.eql(after);
    await answer({}, { ok: false });
    expect([rows(check), words(check, 'verdict'), client.calls.length]).to.eql(after);
    expect(words(check) + JSON.stringify(check.snapshot)).not.to.match(/Nov 9|2026-11-09/);
    await clock.jump(3 * MINUTE + 1);
    expect(words(check)).not.to.match(/Nov|Free/);
  });

  it('keep their names, and nothing else, while expired evidence is asked for again', async () => {
    const { check, clock, answer } = await mount({ method: 'road' });
    await answer({}, offering(STANDARD, PICKUP));
    await clock.jump(5 * MINUTE + 1);
    expect([parts(check, 'option').map(textOf), checked(check)]).to.eql([
      ['By road Checking…', 'By hand Checking…'],
      'road',
    ]);
  });

  it('offer pickup where that is all there is, and nothing where the goods are sold out', async () => {
    const { check, answer } = await mount();
    await answer({}, offering(PICKUP));
    expect([words(check, 'verdict'), rows(check), checked(check)]).to.eql([
      'Pickup only Delivery unavailable',
      ['on-time'],
      undefined,
    ]);
    await expectFitsAPhone(check);
    check.refresh();
    await answer({ quantity: 0 }, ALL);
    expect([verdictOf(check), rows(check)]).to.eql(['unavailable/out-of-stock', []]);
  });
});

describe('a cart in a <delivery-check>', () => {
  for (const [text, changes, properties] of [
    ['Should arrive tomorrow, Mon, Nov 9', {}],
    [
      'Should arrive Thu, Nov 12 Last to arrive: Filters',
      { f: [{}, { earliestDate: '2026-11-12' }] },
      { deliverBy: 'any' },
    ],
    ['Delivery unavailable Filters: Not enough stock', { f: [{ quantity: 1 }] }],
    [
      'Delivery unavailable Kettle: Out of stock Filters: Not enough stock',
      { k: [{ quantity: 0 }], f: [{ quantity: 1 }] },
    ],
    [
      'Delivery unavailable Item 1: Out of stock Item 2: Out of stock Item 3: Out of stock Item 4: Out of stock 2 more',
      Object.fromEntries([...'abcdef'].map((id) => [id, [{ quantity: 0 }]])),
      { items: [...'abcdef'], concurrency: 12 },
    ],
    ['No delivery date yet Kettle: Available to pre-order', { k: [{ availability: 'preorder' }] }],
    ['Cannot confirm delivery Kettle: Stock · Timed out', { k: [{ status: 'timeout' }] }],
    [
      'Not expected by tomorrow Filters: Should arrive Thu, Nov 12 Kettle: Stock · Could not be checked',
      { k: [{ ok: false }], f: [{}, { earliestDate: '2026-11-12' }] },
    ],
    [
      'Cannot confirm delivery These items have no delivery option in common',
      { k: [{}, offering(EXPRESS)], f: [{}, offering(STANDARD)] },
    ],
    ['Delivery unavailable Item 2: Out of stock', { f: [{ quantity: 0 }] }, { items: 'k, f' }],
    ['Outside the delivery area Delivery unavailable', { k: [{}, { covered: false }], f: [{}, { covered: false }] }],
    [
      'Cannot confirm delivery Not offered for Filters',
      { k: [{}, ALL], f: [{}, offering(STANDARD)] },
      { method: 'air' },
    ],
  ]) {
    it(`says "${text}", and passes axe`, async () => {
      const { check } = await mountCart(changes, properties);
      expect([words(check, 'verdict'), parts(check, 'region').length, part(check, 'details').open]).to.eql([
        text,
        1,
        false,
      ]);
      expect(rows(check, 'item')).to.eql(check.snapshot.items.map(({ verdict, reason }) => reason ?? verdict));
      await expectFitsAPhone(check);
    });
  }

  it('asks again only about the line that changed', async () => {
    const { check, client } = await mountCart({});
    check.setAttribute('items', JSON.stringify([CART[0], { ...CART[1], quantity: 3 }]));
    await flush();
    expect(client.calls.slice(4).map(({ args }) => args)).to.eql([{ productId: 'f', region: 'A', quantity: 3 }]);
    expect([verdictOf(check), rows(check, 'item')]).to.eql(['loading', ['on-time', 'loading']]);
  });
});

describe('a checked delivery answer', () => {
  async function claimOf(check) {
    const { queryId, verdict, calls } = check.snapshot;
    const answer = { version: 1, queryId, verdict, evidence: calls.map(({ sourceId }) => sourceId) };
    const element = Object.assign(await fixture('<checked-answer></checked-answer>'), { target: check, answer });
    await flush();
    return element;
  }

  it('names the product, the place and the option', async () => {
    const regions = [{ value: 'A', label: 'North' }];
    const { check, answer } = await mount({ productName: 'Kettle', quantity: 2, regions });
    await answer({}, ALL);
    expect(words(await claimOf(check), 'claim')).to.include(
      'Kettle × 2 to North: Should arrive tomorrow, Mon, Nov 9 · By air',
    );
    check.method = 'hand';
    await flush();
    expect(words(await claimOf(check), 'claim')).to.include('Kettle × 2 at <b>Mill St</b>: Ready for pickup');
  });

  it('names a cart’s goods, and the line that holds it up', async () => {
    const { check } = await mountCart({ f: [{ quantity: 0 }] });
    expect(words(await claimOf(check), 'claim')).to.include(
      'Kettle and Filters × 2 to A: Delivery unavailable · Filters: Out of stock',
    );
  });

  it('lapses when its option’s cutoff passes', async () => {
    const { check, clock, answer } = await mount({ manual: true });
    check.refresh();
    await answer({}, ALL);
    const element = await claimOf(check);
    expect(element.result.verdict).to.equal('accepted');
    await clock.jump(2 * MINUTE);
    expect(element.result.reason).to.equal('stale-query');
  });
});
