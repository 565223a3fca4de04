import { expect } from '@open-wc/testing';
import { consoleErrors, flush, part, record } from '../../helpers/elements.js';
import { cardsOf, choose, DELIVERY, mount, STOCK, type, verdictOf, words } from './helpers.js';

const REGIONS = ['A', 'B', 'C'].map((value) => ({ value, label: `Zone ${value}` }));

const asked = (client) => client.calls.filter(({ name }) => name === 'get_delivery').map(({ args }) => args.region);
const picked = (check) => part(check, 'region').selectedOptions[0].text;
const pressCheck = (check) => (part(check, 'check').click(), flush());

describe('the region of a <delivery-check>', () => {
  it('is asked for, and used once the shopper has typed it', async () => {
    const { check, client } = await mount({ region: null });
    const changes = record(document, 'region-change');
    expect([asked(client), part(check, 'details').open]).to.eql([[], false]);
    part(check, 'region').value = ' sw1a 1aa ';
    await pressCheck(check);
    expect([changes, asked(client), check.region]).to.eql([[{ region: 'sw1a 1aa' }], ['sw1a 1aa'], 'sw1a 1aa']);
    expect(part(check, 'details').open).to.equal(true);
  });

  it('shows once: in the field, or beside the verdict where there is no field', async () => {
    const { check, answer } = await mount();
    await answer();
    const width = () => part(check, 'order').firstElementChild.getBoundingClientRect().width;
    expect([part(check, 'region').value, width()]).to.eql(['A', 1]);
    check.compact = true;
    await flush();
    expect([part(check, 'region'), words(check, 'order'), width() > 1]).to.eql([null, 'To A', true]);
  });

  it('shows in a compact check as it was typed', async () => {
    await choose((await mount({ region: null, remember: true })).check, 'sw1a 1aa');
    const { check, client } = await mount({ region: null, remember: true, compact: true });
    expect([words(check, 'order'), asked(client)]).to.eql(['To sw1a 1aa', ['sw1a 1aa']]);
    localStorage.clear();
  });

  it('is asked once where the field is left for the button', async () => {
    const { check, client } = await mount({ region: null });
    await choose(check, '10115');
    await pressCheck(check);
    expect(asked(client)).to.eql(['10115']);
  });

  it('is asked again by the button after a failure, and under manual', async () => {
    const { check, client, answer } = await mount({ manual: true });
    await pressCheck(check);
    await answer({ ok: false });
    await pressCheck(check);
    expect(asked(client)).to.eql(['A', 'A']);
  });

  it('takes typed full-width digits as plain ones, and leaves a picker’s values alone', async () => {
    const typed = await mount({ region: null });
    await choose(typed.check, '２０００４０');
    const listed = await mount({ region: null, regions: ['北京（城区）'] });
    await choose(listed.check, '北京（城区）');
    expect([asked(typed.client), asked(listed.client)]).to.eql([['200040'], ['北京（城区）']]);
  });

  it('goes back to idle when the field is cleared', async () => {
    const { check, answer } = await mount();
    await answer();
    await choose(check, '');
    expect([verdictOf(check), ...cardsOf(check)]).to.eql(['idle', 'idle', 'idle']);
  });

  it('goes to idle at the first key, and asks only when the shopper is done', async () => {
    const { check, client, clock, answer } = await mount();
    await answer();
    await type(check, 'A1');
    expect([verdictOf(check), ...cardsOf(check), check.snapshot.status]).to.eql(Array(4).fill('idle'));
    expect(words(check)).not.to.match(/Nov 9|Order|To A/);
    await clock.jump(600_000);
    expect([asked(client), part(check, 'region').value]).to.eql([['A'], 'A1']);
    await pressCheck(check);
    expect(asked(client)).to.eql(['A', 'A1']);
  });

  it('drops a reply that comes while the shopper types, and asks again if the edit is undone', async () => {
    const { check, client, answer } = await mount();
    await type(check, 'A1');
    await answer();
    await type(check, 'A');
    expect(verdictOf(check)).to.equal('idle');
    part(check, 'region').dispatchEvent(new FocusEvent('blur'));
    await flush();
    expect([verdictOf(check), asked(client)]).to.eql(['loading', ['A', 'A']]);
  });

  it('lets a new region from the host end an edit', async () => {
    const { check, client } = await mount();
    await type(check, 'A1');
    check.region = 'B';
    await flush();
    expect([asked(client), part(check, 'region').value]).to.eql([['A', 'B'], 'B']);
  });

  for (const compact of [false, true]) {
    it(`has an error that is tied to the ${compact ? 'compact' : 'full'} form’s field, until it is edited`, async () => {
      const { check, answer } = await mount({ region: 'asdf', compact });
      await answer({ status: 'timeout' }, { ok: false, reason: 'invalid-region' });
      const field = part(check, 'region');
      const error = check.shadowRoot.getElementById(field.getAttribute('aria-describedby'));
      expect([field.getAttribute('aria-invalid'), error.role, part(check, 'retry')]).to.eql(['true', 'status', null]);
      expect(error.textContent).to.include('Check your postcode');
      await type(check, 'asd');
      expect([part(check, 'region') === field, field.hasAttribute('aria-invalid')]).to.eql([true, false]);
    });
  }

  it('has an error that is tied to the picker', async () => {
    const { check, answer } = await mount({ region: 'A', regions: 'A, B' });
    await answer({}, { ok: false, reason: 'invalid-region' });
    const marks = ['aria-invalid', 'aria-describedby'].map((name) => part(check, 'region').getAttribute(name));
    expect(marks).to.eql(['true', 'verdict']);
  });

  it('keeps half-typed text while the countdown moves', async () => {
    const { check, clock, answer } = await mount();
    await answer();
    part(check, 'region').value = '101';
    await clock.jump(60_000);
    expect(part(check, 'region').value).to.equal('101');
  });

  for (const { value, label } of REGIONS) {
    it(`shows ${label} in the picker once it is picked`, async () => {
      const { check, client } = await mount({ region: null, regions: JSON.stringify(REGIONS) });
      expect(picked(check)).to.equal('Choose…');
      await choose(check, value);
      expect([picked(check), asked(client)]).to.eql([label, [value]]);
      expect(words(check, 'order')).to.equal(`To ${label} · Needed by tomorrow`);
    });
  }

  it('shows the host’s region in the picker, listed or not', async () => {
    const { check } = await mount({ region: 'b', regions: REGIONS });
    expect(picked(check)).to.equal('Zone B');
    check.region = 'Z';
    await flush();
    expect(picked(check)).to.equal('Z');
  });

  it('names the cause where the picker’s entries are unreadable', async () => {
    await consoleErrors(async () => {
      const { check } = await mount({ regions: [{ label: 'North' }] });
      expect(words(check, 'status')).to.equal('regions: expected { value, label }, got {"label":"North"}');
    });
  });

  it('goes back to the host’s when the host sets it again', async () => {
    const { check, client } = await mount();
    await choose(check, 'B');
    check.region = 'A';
    await flush();
    expect([asked(client), part(check, 'region').value]).to.eql([['A', 'B', 'A'], 'A']);
  });

  it('can be cleared by a host that never set one', async () => {
    const check = document.createElement('delivery-check');
    (await mount()).check.after(check);
    await flush();
    await choose(check, 'B');
    check.region = null;
    await flush();
    expect([check.snapshot.region, part(check, 'region').value]).to.eql([null, '']);
  });

  for (const regions of [null, REGIONS]) {
    it(`can be put back by a listener, in the ${regions ? 'picker' : 'field'}`, async () => {
      const { check, client } = await mount({ regions });
      check.addEventListener('region-change', () => (check.region = 'A'));
      await choose(check, 'B');
      expect([asked(client), part(check, 'region').value]).to.eql([['A'], 'A']);
    });
  }

  it('can be corrected in the compact form where the shopper gave it', async () => {
    const { check, client } = await mount({ region: null, compact: true });
    await choose(check, 'B');
    await choose(check, 'C');
    expect(asked(client)).to.eql(['B', 'C']);
  });

  it('never shows A’s late promise after B has failed', async () => {
    const { check, client, answer } = await mount();
    const [stockOfA, deliveryOfA] = client.calls;
    const snapshots = record(check, 'snapshot-change');
    await choose(check, 'B');
    await answer({}, { ok: false });
    stockOfA.resolve(STOCK);
    deliveryOfA.resolve(DELIVERY);
    await flush();
    expect([verdictOf(check), deliveryOfA.signal.aborted]).to.eql(['unknown/failed', true]);
    expect(words(check)).to.include('To B').and.not.include('Nov 9');
    expect(JSON.stringify(snapshots)).not.to.include('earliestDate');
  });

  it('drops A’s promise as soon as B is chosen', async () => {
    const { check, answer } = await mount();
    await answer();
    await choose(check, 'B');
    expect(verdictOf(check)).to.equal('loading');
    expect(words(check)).not.to.match(/Nov 9|Order|In stock/);
  });
});
