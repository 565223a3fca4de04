import { expect } from '@open-wc/testing';
import { nextEvent, part, record } from '../../helpers/elements.js';
import { cardsOf, mount, verdictOf, words } from './helpers.js';

const MINUTE = 60_000;
const SOON = { cutoffAt: '2026-11-08T10:02:00+08:00' };

const tools = (client) => client.calls.map(({ name }) => name);

function expectNoEstimate(check) {
  expect(words(check)).not.to.match(/Nov 9|Order (by|within)/);
  expect(JSON.stringify(check.snapshot)).not.to.match(/2026-11-09|cutoffAt/);
}

describe('the countdown of a <delivery-check>', () => {
  for (const [cutoffAt, text] of [
    ['2026-11-08T12:10:59+08:00', /^Order within 2 h 10 min$/],
    ['2026-11-08T16:00:00+08:00', /^Order within 6 h$/],
    ['2026-11-08T10:01:00+08:00', /^Order within 1 min$/],
    ['2026-11-08T10:00:59+08:00', /^Order by 10:00 AM GMT\+8 today$/],
    ['2026-11-09T10:00:00+08:00', /^Order by 10:00 AM GMT\+8 tomorrow$/],
    ['2026-11-10T00:00:00+08:00', /^Order by midnight GMT\+8 tomorrow$/],
    ['2026-11-12T00:00:00+08:00', /^Order by midnight GMT\+8 on Wed, Nov 11$/],
    [null, /^$/],
  ]) {
    it(`matches ${text} for a cutoff at ${cutoffAt}`, async () => {
      const { check, answer } = await mount();
      await answer({}, { cutoffAt });
      expect(words(check, 'countdown')).to.match(text);
    });
  }

  it('moves with no change in the live region, and no event', async () => {
    const { check, clock, answer } = await mount();
    await answer();
    const live = check.shadowRoot.querySelectorAll('[role=status], [role=alert], [aria-live]');
    expect([...live].map((node) => node === part(check, 'verdict'))).to.eql([true]);
    const heard = record(check, 'snapshot-change');
    const observer = new MutationObserver((changes) => heard.push(...changes.map(({ type }) => type)));
    observer.observe(live[0], { subtree: true, childList: true, characterData: true, attributes: true });
    await clock.jump(MINUTE);
    expect([words(check, 'countdown'), heard]).to.eql(['Order within 5 h 59 min', []]);
  });
});

describe('the withdrawal of a delivery estimate', () => {
  afterEach(() => delete document.visibilityState);

  it('comes at the cutoff, and repeats only the delivery call', async () => {
    const { check, client, clock, answer } = await mount();
    await answer({}, SOON);
    await clock.jump(2 * MINUTE - 1);
    expect(verdictOf(check)).to.equal('on-time');
    const changes = record(check, 'snapshot-change');
    await clock.jump(1);
    expect(changes[0]).to.include({ verdict: 'unknown', reason: 'cutoff-passed' });
    expect([verdictOf(check), ...cardsOf(check)]).to.eql(['loading', 'known', 'loading']);
    expectNoEstimate(check);
    expect(tools(client).slice(2)).to.eql(['get_delivery']);
    expect(client.calls[2].queryId).to.equal(client.calls[0].queryId);
    await answer({}, { earliestDate: '2026-11-10', cutoffAt: '2026-11-09T10:02:00+08:00' });
    expect(verdictOf(check)).to.equal('unavailable/later-date');
  });

  it('does not ask again and again where the tool keeps the cutoff that has passed', async () => {
    const { check, client, clock, answer } = await mount();
    await answer({}, SOON);
    await clock.jump(2 * MINUTE);
    await answer({}, SOON);
    await clock.jump(2 * MINUTE);
    expect([verdictOf(check), client.calls.length]).to.eql(['unknown/cutoff-passed', 3]);
    expectNoEstimate(check);
  });

  it('repeats a call at most once in 30 s', async () => {
    const { check, client, clock, answer } = await mount({ maxAge: 1000 });
    await answer();
    await clock.jump(1001);
    await answer();
    await clock.jump(29_999);
    expect([verdictOf(check), client.calls.length]).to.eql(['unknown/stale', 4]);
    await clock.jump(1);
    expect(client.calls).to.have.length(6);
  });

  it('comes when the stock alone expires', async () => {
    const { check, client, clock, answer } = await mount();
    await answer({ checkedAt: '2026-11-08T09:56:00+08:00' });
    await clock.jump(MINUTE + 1);
    expect([verdictOf(check), ...tools(client).slice(2)]).to.eql(['loading', 'get_stock']);
    expect(words(check)).not.to.match(/Should arrive|12 available|Order within/);
  });

  it('comes in a hidden tab, which asks again only once it shows', async () => {
    const { check, client, clock, answer } = await mount();
    await answer();
    Object.defineProperty(document, 'visibilityState', { value: 'hidden', configurable: true });
    await clock.jump(5 * MINUTE + 1);
    expect([verdictOf(check), ...cardsOf(check)]).to.eql(Array(3).fill('unknown/stale'));
    expectNoEstimate(check);
    expect(client.calls).to.have.length(2);
    delete document.visibilityState;
    await clock.jump(0);
    expect(client.calls).to.have.length(4);
  });

  for (const [when, wake] of Object.entries({
    'after the back button': () => window.dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })),
    'after a sleep that ends with no event': (check) => nextEvent(check, 'snapshot-change'),
  })) {
    it(`comes ${when}, and repeats nothing under manual`, async () => {
      let now = Date.parse('2026-11-08T10:00:00+08:00');
      const { check, client, answer } = await mount({ manual: true, clock: () => now });
      check.refresh();
      await answer();
      expect(verdictOf(check)).to.equal('on-time');
      now += 9 * 60 * MINUTE;
      await wake(check);
      await check.updateComplete;
      expect([verdictOf(check), client.calls.length]).to.eql(['unknown/stale', 2]);
      expectNoEstimate(check);
    });
  }

  for (const [earliestDate, before, after] of [
    ['2026-11-08', 'on-time', 'unknown/invalid-result'],
    ['2026-11-10', 'unavailable/later-date', 'on-time'],
  ]) {
    it(`turns ${before} into ${after} at the shop’s midnight`, async () => {
      const { check, client, clock, answer } = await mount({}, '2026-11-08T23:59:00+08:00');
      await answer({}, { earliestDate, cutoffAt: null });
      await clock.jump(MINUTE - 1);
      expect(verdictOf(check)).to.equal(before);
      await clock.jump(1);
      expect([verdictOf(check), client.calls.length]).to.eql([after, 2]);
      expect(words(check)).not.to.include('Sun, Nov 8');
    });
  }
});
