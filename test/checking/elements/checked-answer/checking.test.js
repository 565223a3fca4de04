import { expect } from '@open-wc/testing';
import { createManualClient } from '../../../../src/testing/index.ts';
import { consoleErrors, flush, record, settled } from '../../../helpers/elements.js';
import { claim, LIGHTEST, linesOf, verdictOf, withDelivery, withTable } from './helpers.js';

const MINUTE = 60_000;

describe('<checked-answer>, when it checks', () => {
  it('is idle with no answer, and takes one as an object, as JSON text or as an attribute', async () => {
    const { element, target } = await withTable();
    const answer = { version: 1, queryId: target.snapshot.queryId, claims: [LIGHTEST] };
    const json = JSON.stringify(answer);
    for (const set of [
      () => (element.answer = answer),
      () => (element.answer = json),
      () => element.setAttribute('answer', json),
    ]) {
      expect([verdictOf(element), element.result]).to.eql(['idle', undefined]);
      set();
      await flush();
      expect([verdictOf(element), element.result.verdict]).to.eql(['accepted', 'accepted']);
      element.answer = null;
      await flush();
    }
  });

  it('rejects what is no answer', async () => {
    const { element } = await withTable();
    const cyclic = {};
    cyclic.self = cyclic;
    for (const [answer, reason] of [
      [cyclic, 'malformed'],
      ['x'.repeat(20_001), 'too-large'],
      ['Hello', 'malformed'],
      [0, 'malformed'],
    ]) {
      element.answer = answer;
      await flush();
      expect(verdictOf(element)).to.equal(`rejected/${reason}`);
    }
  });

  it('is idle until the last call has settled', async () => {
    const { element, target, say } = await withTable();
    const client = createManualClient({ key: 'manual' });
    Object.assign(target, { toolClient: client, products: 'a', fields: 'weightGrams, stock' });
    await flush();
    await say({ claims: [claim('value', 'a', 'weightGrams')] });
    for (const call of client.calls) {
      expect(verdictOf(element)).to.equal('idle');
      call.resolve({ weightGrams: 1, quantity: 1 });
      await flush();
    }
    expect(verdictOf(element)).to.equal('accepted');
  });

  it('fires answer-checked for a new answer or snapshot, and not for an equal answer set again', async () => {
    const { box, element, target, say } = await withTable();
    const checks = record(box, 'answer-checked');
    await say({ claims: [LIGHTEST] });
    await say({ claims: [LIGHTEST] });
    element.answer.claims = [claim('highest', 'bag-03', 'weightGrams')];
    Object.assign(element, { answer: element.answer });
    await flush();
    await target.refresh();
    await flush();
    expect(checks.map(({ verdict, reason }) => reason ?? verdict)).to.eql(['accepted', 'false-claim', 'stale-query']);
  });

  it('drops its claims in the same task in which the selection changes', async () => {
    const { element, target, say } = await withTable();
    await say({ claims: [LIGHTEST] });
    target.products = 'bag-01, bag-03';
    await target.updateComplete;
    expect(linesOf(element)).to.eql([]);
    await settled(target);
    expect(verdictOf(element)).to.equal('rejected/stale-query');
  });

  it('rejects a delivery answer once the region has changed, also when it changes back', async () => {
    const { element, target, say } = await withDelivery();
    await say({ verdict: 'on-time' });
    for (const region of ['B', 'A']) {
      await settled(Object.assign(target, { region }));
      expect(verdictOf(element)).to.equal('rejected/stale-query');
    }
  });

  it('checks again when expired evidence is fetched again', async () => {
    const faults = [
      { tool: 'get_stock', args: { productId: 'bag-01' }, result: { quantity: 50 }, times: 1 },
      { tool: 'get_stock', args: { productId: 'bag-01' }, result: { quantity: 1 } },
    ];
    const { element, clock, say } = await withTable({ faults });
    await say({ claims: [claim('highest', 'bag-01', 'stock')] });
    expect(verdictOf(element)).to.equal('accepted');
    await clock.jump(6 * MINUTE);
    expect(verdictOf(element)).to.equal('rejected/false-claim');
  });

  for (const [about, mount, answer, later] of [
    ['stock', withTable, { claims: [claim('value', 'bag-01', 'stock')] }, 'rejected/stale-query'],
    ['weight', withTable, { claims: [LIGHTEST] }, 'accepted'],
    ['delivery', withDelivery, { verdict: 'on-time' }, 'rejected/stale-query'],
  ]) {
    it(`finds an answer about ${about} ${later} once the stock has expired`, async () => {
      const { element, target, clock, say } = await mount();
      target.manual = true;
      await say(answer);
      expect(verdictOf(element)).to.equal('accepted');
      await clock.jump(6 * MINUTE);
      expect(verdictOf(element)).to.equal(later);
    });
  }

  it('calls an answer out of date, not wrong, where its evidence expired while the model wrote', async () => {
    const { element, target, clock, say } = await withTable();
    target.manual = true;
    await clock.jump(6 * MINUTE);
    await say({ claims: [claim('value', 'bag-01', 'stock')] });
    expect(verdictOf(element)).to.equal('rejected/stale-query');
  });

  it('accepts a new answer that says the evidence is out of date', async () => {
    const { element, target, clock, say } = await withDelivery();
    target.manual = true;
    await say({ verdict: 'on-time' });
    await clock.jump(6 * MINUTE);
    await say({ verdict: 'unknown' });
    expect(verdictOf(element)).to.equal('accepted');
  });

  it('goes by the target’s clock, also while the target is off the page', async () => {
    let now = Date.parse('2001-01-01T00:00:00Z');
    const { element, target, clock, say } = await withTable({ clock: () => now });
    element.target = target;
    await say({ claims: [LIGHTEST] });
    target.remove();
    await flush();
    expect(verdictOf(element)).to.equal('accepted');
    now += 6 * MINUTE;
    await clock.jump(0);
    expect(verdictOf(element)).to.equal('rejected/stale-query');
  });

  it('lets a delivery answer lapse at midnight, though the verdict stays, and takes a new one', async () => {
    const { element, target, clock, say } = await withDelivery({
      start: '2026-11-08T23:59:00+08:00',
      deliverBy: 'any',
    });
    await say({ verdict: 'on-time' });
    expect(verdictOf(element)).to.equal('accepted');
    for (const minutes of [1, 10]) {
      await clock.jump(minutes * MINUTE);
      await say({ verdict: 'on-time' });
      expect([target.snapshot.verdict, verdictOf(element)]).to.eql(['on-time', 'rejected/stale-query']);
    }
    await say({ verdict: 'on-time', text: 'It should arrive tomorrow.' });
    expect(verdictOf(element)).to.equal('accepted');
  });

  it('calls a delivery answer out of date, and not wrong, once the cutoff has passed', async () => {
    const { element, target, clock, say } = await withDelivery({ start: '2026-11-08T15:59:00+08:00' });
    await say({ verdict: 'on-time' });
    expect(verdictOf(element)).to.equal('accepted');
    for (const minutes of [1, 1]) {
      await clock.jump(minutes * MINUTE);
      await flush();
      expect(verdictOf(element)).to.equal('rejected/stale-query');
    }
    expect(target.snapshot.reason).to.equal('later-date');
  });

  it('takes the id of a message that chose its products one by one, where it is set after the last', async () => {
    const { element, target, say } = await withTable();
    for (const products of [['bag-01'], ['bag-01', 'bag-03']]) await settled(Object.assign(target, { products }));
    await settled(Object.assign(target, { queryId: 'message-7' }));
    await say({ queryId: 'message-7', claims: [LIGHTEST] });
    expect(verdictOf(element)).to.equal('accepted');
  });

  it('is idle while its target is missing, reset or of another kind', async () => {
    const { box, element, target, say } = await withTable();
    await say({ claims: [LIGHTEST] });
    const steps = [
      [() => (target.id = 'other'), 'idle'],
      [() => (element.for = 'other'), 'accepted'],
      [() => (element.target = box), 'idle'],
      [() => (element.target = null), 'accepted'],
      [() => target.reset(), 'idle'],
    ];
    const errors = await consoleErrors(async () => {
      for (const [change, verdict] of steps) {
        change();
        await flush();
        expect(verdictOf(element)).to.equal(verdict);
      }
    });
    expect(`${errors}`).to.contain('got <div>');
  });
});
