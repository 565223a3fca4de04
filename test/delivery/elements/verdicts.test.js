import { expect, fixture } from '@open-wc/testing';
import { createToolClient, registerSource } from '../../../src/entries/core.ts';
import '../../../src/entries/define/tool-provider.ts';
import { createJsonLdClient } from '../../../src/sources/json-ld/index.ts';
import { createShippingRulesClient } from '../../../src/sources/shipping-rules/index.ts';
import { createManualClient } from '../../../src/testing/index.ts';
import { consoleErrors, createClock, expectAccessible, flush, part, parts, settled } from '../../helpers/elements.js';
import { cardsOf, choose, DELIVERY, mount, STOCK, verdictOf, words } from './helpers.js';

const NO = 'Delivery unavailable';
const UNSURE = 'Cannot confirm delivery';

/** The verdict, its words, and the properties, stock and delivery that lead to it. */
const STATES = [
  ['idle', 'Where should it go?', { region: null }],
  ['idle', 'Where should it go?', { region: null, regions: 'A, B' }],
  ['idle', 'Not checked', { manual: true }],
  ['loading', 'Checking…', {}],
  ['on-time', 'Should arrive tomorrow, Mon, Nov 9', {}, {}],
  ['on-time', 'Should arrive Mon, Jan 4, 2027', { deliverBy: 'any' }, {}, { earliestDate: '2027-01-04' }],
  ['unavailable/out-of-stock', `Out of stock ${NO}`, {}, { quantity: 0 }],
  ['unavailable/not-enough-stock', `Not enough stock ${NO}`, { quantity: 13 }, {}],
  ['unavailable/backorder', 'Available on backorder No delivery date yet', {}, { availability: 'backorder' }],
  ['unavailable/preorder', 'Available to pre-order No delivery date yet', {}, { availability: 'preorder' }],
  ['unavailable/not-covered', `Outside the delivery area ${NO}`, {}, {}, { covered: false }],
  [
    'unavailable/later-date',
    'Not expected by tomorrow Should arrive Wed, Nov 11',
    {},
    {},
    { earliestDate: '2026-11-11' },
  ],
  [
    'unknown/date-range',
    'Cannot confirm by Nov 10, 2026 Should arrive Mon, Nov 9 – Wed, Nov 11',
    { deliverBy: '2026-11-10' },
    {},
    { latestDate: '2026-11-11' },
  ],
  ['unknown/denied', `${UNSURE} Stock · No access`, {}, { ok: false, reason: 'denied' }],
  ['unknown/timeout', `${UNSURE} Delivery estimate · Timed out`, {}, {}, { status: 'timeout' }],
  ['unknown/invalid-result', `${UNSURE} Delivery estimate · Could not be checked`, {}, {}, { cutoffAt: '4 pm' }],
  ['unknown/failed', `${UNSURE} Stock · Could not be checked`, {}, { ok: false }],
  ['unknown/stale', `${UNSURE} Stock · Out of date`, {}, { checkedAt: '2026-11-08T09:00+08:00' }],
  ['unknown/missing', `${UNSURE} Stock count unknown`, { quantity: 2 }, { quantity: null, availability: 'in_stock' }],
  ['unknown/no-time-zone', `${UNSURE} Time zone unknown`, { timeZone: null }, {}],
  ['unknown/cutoff-passed', `${UNSURE} Order cutoff passed`, {}, {}, { cutoffAt: '2026-11-08T09:00+08:00' }],
  ['unknown/no-client', `${UNSURE} Stock · No data source`, { toolClient: null }],
  ['on-time', 'Should arrive today, Sun, Nov 8', {}, {}, { earliestDate: '2026-11-08' }],
  ['on-time', 'Should arrive tomorrow, Mon, Nov 9', { quantity: 2 }, { quantity: null, unlimited: true }],
  ['unavailable/not-for-sale', `Not for sale ${NO}`, {}, { purchasable: false }],
  ['unavailable/quantity-not-allowed', `This quantity cannot be ordered · Minimum order 6 ${NO}`, {}, { minOrder: 6 }],
  [
    'unavailable/preorder',
    'Available to pre-order Available from Dec 1, 2026',
    {},
    { availability: 'preorder', availableFrom: '2026-12-01' },
  ],
  ['unknown/withheld', `${UNSURE} No date can be promised right now`, {}, {}, { canPromise: false }],
  [
    'unknown/invalid-region',
    'Check your postcode We could not find “0”.',
    { region: '0' },
    {},
    { ok: false, reason: 'invalid-region' },
  ],
  ['unknown/missing', `${UNSURE} This delivery option is not offered`, { method: 'drone' }, {}],
  ['idle/nothing-to-ship', 'No delivery needed', {}, { ships: false }],
  ['unavailable/backorder', 'Available on backorder 12 in stock now', { quantity: 13 }, { backorders: true }],
  ['idle', 'Your cart is empty', { items: [] }],
  ['unknown/invalid-arguments', `${UNSURE} This quantity cannot be ordered`, { quantity: 1.5 }],
  ['unknown/invalid-arguments', UNSURE, { deliverBy: 'soon' }],
  ['unavailable/later-date', 'Should arrive tomorrow, Mon, Nov 9', { deliverBy: '2026-11-07' }, {}],
];

describe('<delivery-check>', () => {
  for (const [verdict, text, properties, stock, delivery] of STATES) {
    it(`says "${text}" for ${verdict}, full and compact, and passes axe`, async () => {
      let check;
      await consoleErrors(async () => {
        const mounted = await mount(properties);
        if (stock) await mounted.answer(stock, delivery);
        check = mounted.check;
      });
      for (const compact of [false, true]) {
        check.compact = compact;
        await flush();
        expect([verdictOf(check), words(check, 'verdict')]).to.eql([verdict, text]);
        expect(part(check, 'verdict').part.contains(verdict.split('/')[0])).to.equal(true);
        expect(!!part(check, 'retry')).to.equal(
          /^unknown\/(denied|failed|timeout|invalid-result|stale|cutoff-passed|withheld)/.test(verdict),
        );
        await expectAccessible(check);
      }
      check.lang = 'zh-CN';
      await flush();
      expect(words(check, 'verdict')).not.to.match(/[a-z]/i);
    });
  }

  it('gives no time of checking on a card whose call failed', async () => {
    const { check, answer } = await mount();
    await answer({ ok: false });
    expect(words(check, 'evidence')).to.include('Could not be checked').and.not.include('Checked');
  });

  it('folds a developer’s message away', async () => {
    await consoleErrors(async () => {
      const { check } = await mount({ quantity: '0' });
      expect(part(check, 'base').innerText)
        .to.include('For developers')
        .and.not.match(/expected|Invalid|What we/);
      expect(words(check, 'status')).to.equal('quantity: expected a whole number from 1, got "0"');
    });
  });

  it('does not name a day that is past, before or after it asks', async () => {
    const { check, answer } = await mount({ deliverBy: '2026-11-01', region: null });
    expect(words(check)).not.to.include('Nov 1');
    await choose(check, 'A');
    await answer();
    expect([words(check).includes('Nov 1'), part(check, 'verdict').parentNode.className]).to.eql([
      false,
      'answer info',
    ]);
    check.deliverBy = '2026-11-08';
    await flush();
    expect(words(check, 'verdict')).to.match(/^Not expected by Nov 8/);
  });

  it('offers what it checked only once it has asked', async () => {
    for (const properties of [{ region: null }, { manual: true }, { items: 'a, b', region: null }, {}]) {
      const { check, client } = await mount(properties);
      expect(part(check, 'base').innerText.includes('What we checked')).to.equal(client.calls.length > 0);
    }
  });

  it('parts a Latin time from the Chinese words after it', async () => {
    const { check, answer } = await mount({ lang: 'zh-CN' });
    await answer();
    expect(words(check, 'details')).to.include('16:00 GMT+8 前下单');
  });

  it('fills each card as its call settles, and gives no verdict before both', async () => {
    const { check, client, answer } = await mount();
    client.calls[0].resolve({ quantity: 0, sourceId: '<b>shelf</b>' });
    await flush();
    expect([verdictOf(check), ...cardsOf(check)]).to.eql(['loading', 'zero', 'loading']);
    await answer();
    expect(parts(check, 'evidence').map(({ dataset }) => dataset.tool)).to.eql(['get_stock', 'get_delivery']);
    expect(words(check, 'source')).to.equal('<b>shelf</b>');
  });

  it('gives every time in the shop’s zone, and names it only to a shopper in another', async () => {
    const { check, answer } = await mount();
    await answer();
    expect(words(check, 'details')).to.match(
      /In stock 12 available .+ Checked 10:00 AM GMT\+8 today .+ Order by 4:00 PM GMT\+8 today/,
    );
    check.refresh();
    await answer({}, { timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone });
    expect(words(check, 'details')).to.match(/Order by \d+:\d\d [AP]M (today|tomorrow)/);
  });

  it('does not let the carrier’s date read as a promise for backordered goods', async () => {
    const { check, answer } = await mount();
    await answer({ availability: 'backorder' });
    expect(words(check).match(/.{23}Mon, Nov 9/g)).to.eql(['If in stock: tomorrow, Mon, Nov 9']);
    expect(words(check, 'countdown')).to.equal('');
  });

  it('shows a source id only where sources are asked for', async () => {
    const { check, answer } = await mount();
    await answer({ sourceId: 'erp:7' });
    expect(part(check, 'details').innerText).not.to.match(/erp:7|get_delivery/);
    check.setAttribute('show-sources', '');
    await flush();
    expect(part(check, 'details').innerText).to.include('erp:7');
  });

  it('words the date of uncounted goods as conditional, and counts nothing down', async () => {
    const { check, answer } = await mount({ quantity: 2 });
    await answer({ quantity: null, availability: 'in_stock' });
    expect(words(check, 'conditional')).to.equal('If enough are in stock: tomorrow, Mon, Nov 9');
    expect(words(check)).not.to.match(/Should arrive|Order within/);
  });

  it('shows a veto’s note as text, and its date nowhere', async () => {
    const { check, answer } = await mount();
    await answer({}, { canPromise: false, note: '<i>Storm</i>' });
    expect(words(check, 'verdict')).to.equal(`${UNSURE} <i>Storm</i>`);
    expect(words(check)).not.to.match(/Nov 9|Order (by|within)/);
  });

  it('does not offer to ask again about the page’s own data, once that has expired', async () => {
    const clock = createClock();
    const data = { '@type': 'Product', sku: 'SKU-01', offers: { '@type': 'Offer', availability: 'InStock' } };
    const provider = await fixture(
      '<tool-provider><delivery-check product-id="SKU-01"></delivery-check></tool-provider>',
    );
    provider.toolClient = createJsonLdClient({ data, clock });
    await clock.jump(600_000);
    const toolClient = createToolClient({ get_delivery: () => DELIVERY }, { clock });
    const check = await settled(Object.assign(provider.firstElementChild, { toolClient, region: 'A' }));
    expect([verdictOf(check), part(check, 'retry')]).to.eql(['unknown/stale', null]);
  });

  it('keeps the shopper’s fold, and starts folded on request', async () => {
    const { check, answer } = await mount();
    expect(part(check, 'details').open).to.equal(true);
    part(check, 'details').open = false;
    await answer();
    expect(part(check, 'details').open).to.equal(false);
    expect(part((await mount({ collapsed: '' })).check, 'details').open).to.equal(false);
  });

  it('puts the cards side by side, or in one column where it is narrow, and never overflows', async () => {
    const { check, answer } = await mount({ region: 'x'.repeat(200) });
    await answer({ sourceId: 'y'.repeat(200) });
    const columnsAt = (width) => {
      check.style.width = `${width}px`;
      expect(check.scrollWidth).to.be.at.most(width);
      return new Set(parts(check, 'evidence').map((card) => card.getBoundingClientRect().left)).size;
    };
    expect([700, 280].map(columnsAt)).to.eql([2, 1]);
  });

  it('asks again, and keeps the keyboard’s place', async () => {
    const { check, answer } = await mount();
    await answer({ status: 'timeout' });
    part(check, 'retry').click();
    await flush();
    expect(verdictOf(check)).to.equal('loading');
    expect(check.shadowRoot.activeElement === part(check, 'verdict')).to.equal(true);
    await answer();
    expect(verdictOf(check)).to.equal('on-time');
  });

  it('takes its dates from the shipping rules, and stock from the provider around them', async () => {
    const clock = createClock('2026-11-06T15:58:00+01:00');
    registerSource('test-rules', (options) => createShippingRulesClient({ ...options, clock }));
    const rules = {
      timeZone: 'Europe/Berlin',
      country: 'DE',
      cutoff: '16:00',
      regions: [{ match: ['10*'], transitDays: 1 }],
    };
    const outer = await fixture(`<tool-provider>
      <tool-provider source="test-rules" options='${JSON.stringify(rules)}'>
        <delivery-check product-id="tote" region="10115" deliver-by="any"></delivery-check>
      </tool-provider>
    </tool-provider>`);
    outer.toolClient = { call: () => STOCK };
    const check = await settled(outer.querySelector('delivery-check'));
    expect(words(check)).to.include('Should arrive Mon, Nov 9 Order within 2 min');
    await clock.jump(120_000);
    expect(words(await settled(check))).to.match(/Should arrive Tue, Nov 10 Order by 4:00 PM GMT\+1 on Mon, Nov 9/);
    await choose(check, '80331');
    expect(verdictOf(await settled(check))).to.equal('unavailable/not-covered');
  });
});

describe('48 compact checks', () => {
  const ways = {
    'a shared client': (list, client) => [...list.children].forEach((check) => (check.toolClient = client)),
    'a provider': (list, client) => (list.toolClient = client),
    'a tool-call listener': (list, client) =>
      list.addEventListener('tool-call', (event) => event.respondWith(client.call(event.detail.name))),
  };
  for (const [way, connect] of Object.entries(ways)) {
    it(`have six calls in flight at most through ${way}, and stay silent`, async () => {
      const client = createManualClient();
      const clock = createClock();
      const list = document.createElement('tool-provider');
      const checks = Array.from({ length: 48 }, (_, productId) =>
        Object.assign(document.createElement('delivery-check'), {
          productId,
          region: 'A',
          timeZone: 'Asia/Shanghai',
          compact: true,
          clock,
        }),
      );
      list.append(...checks);
      connect(list, client);
      (await fixture('<div></div>')).append(list);
      for (let done = 0; done < 96; done++) {
        await flush();
        expect(client.calls.length - done).to.equal(Math.min(6, 96 - done));
        client.calls[done].resolve(client.calls[done].name === 'get_stock' ? STOCK : DELIVERY);
      }
      await flush();
      expect(new Set(checks.map((check) => words(check)))).to.eql(new Set(['Should arrive tomorrow, Mon, Nov 9 To A']));
      expect(checks.filter(({ shadowRoot }) => shadowRoot.querySelector('[role=status]'))).to.have.length(0);
    });
  }
});
