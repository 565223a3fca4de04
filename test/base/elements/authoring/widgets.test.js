import { expect, fixture, html } from '@open-wc/testing';
import '../../../../demo/app/widgets/appointment-slots/element.js';
import '../../../../demo/app/widgets/return-status/element.js';
import { widgetTools } from '../../../../demo/app/widgets/tools.js';
import { GroundedElement, Localizer, QueryElement, stateView } from '../../../../src/entries/authoring.ts';
import { compareProducts, defineQuery } from '../../../../src/entries/index.ts';
import { createManualClient, createMockClient } from '../../../../src/testing/index.ts';
import {
  consoleErrors,
  createClock,
  expectAccessible,
  flush,
  part,
  parts,
  settled,
  stateOf,
  textOf,
} from '../../../helpers/elements.js';
import { ANSWER, clientWith, create } from '../every-element/states.js';

const MINUTE = 60_000;

async function show(tag, properties, ...faults) {
  const clock = createClock(properties.now);
  const toolClient = createMockClient(widgetTools, { faults, clock });
  const element = await settled(await fixture(create(tag, { toolClient, timeZone: 'Asia/Shanghai', ...properties })));
  return { element, clock, toolClient };
}

describe('<appointment-slots>', () => {
  const slots = (properties, ...faults) =>
    show('appointment-slots', { serviceId: 'fitting', ...properties }, ...faults);
  const today = (element) => [...part(element, 'day').querySelectorAll('button')].map(textOf);

  it('drops a slot at its start with no new call, and keeps the choice on the page', async () => {
    const { element, clock, toolClient } = await slots({ now: '2026-11-08T10:29:00+08:00' });
    expect(today(element)).to.eql(['10:30 AM', '2:00 PM', '3:30 PM']);
    part(element, 'slot').click();
    await clock.jump(MINUTE - 1);
    expect(textOf(part(element, 'choice'))).to.equal('You chose Sun, Nov 8, 10:30 AM.');
    await expectAccessible(element);
    await clock.jump(1);
    expect(today(element)).to.eql(['2:00 PM', '3:30 PM']);
    expect(textOf(part(element, 'choice'))).to.equal('Sun, Nov 8, 10:30 AM is no longer free.');
    expect(toolClient.calls).to.have.length(1);
  });

  for (const [expected, properties, fault] of [
    ['zero', { serviceId: 'engraving' }],
    ['idle', { serviceId: null }],
    ['unknown/network', {}, { error: 'network' }],
    ['blocked/denied', {}, { error: 'denied' }],
    ['unknown/invalid-result', {}, { result: {} }],
  ]) {
    it(`tells ${expected} from the other states`, async () => {
      const { element } = await slots(properties, fault ?? {});
      expect([stateOf(part(element, 'status')), parts(element, 'slot')]).to.eql([expected, []]);
      expect(textOf(element.shadowRoot).includes('No free slots')).to.equal(expected === 'zero');
      await expectAccessible(element);
    });
  }

  it('withdraws its slots when they expire, and asks again at a press if the repeat fails', async () => {
    const { element, clock } = await slots({}, { times: 1 }, { times: 1, error: 'failed' });
    await clock.jump(3 * MINUTE);
    expect(parts(element, 'slot')).to.eql([]);
    part(element, 'retry').click();
    expect(today(await settled(element))).to.have.length(3);
  });
});

describe('<return-status>', () => {
  it('stops promising a date once it has passed', async () => {
    const { element, clock } = await show('return-status', { returnId: 'R-7', now: '2026-11-08T17:59:00+08:00' });
    expect(textOf(part(element, 'outlook'))).to.equal('Refund expected by Nov 8, 2026');
    await expectAccessible(element);
    await clock.jump(MINUTE);
    expect(textOf(part(element, 'outlook'))).to.equal('The refund is later than expected');
  });

  it('never shows an old reply for a new return', async () => {
    const toolClient = createManualClient();
    const { element } = await show('return-status', { toolClient });
    for (const returnId of ['R-1', 'R-2']) await Object.assign(element, { returnId }).updateComplete;
    await flush();
    toolClient.calls[1].resolve({ stage: 'sent' });
    toolClient.calls[0].resolve({ stage: 'refunded' });
    expect(textOf(part(await settled(element), 'outlook'))).to.equal('There is no date for the refund yet');
  });

  it('names the cause where its input cannot be used', async () => {
    const returnId = {};
    returnId.self = returnId;
    let element;
    const logged = await consoleErrors(async () => ({ element } = await show('return-status', { returnId })));
    expect([stateOf(part(element, 'status')), logged.length]).to.eql(['unknown/invalid-arguments', 1]);
  });
});

describe('the kit’s elements beside one of your own', () => {
  it('<tool-activity> lists its calls, and <checked-answer> says that it cannot check them', async () => {
    const { element: target } = await show('return-status', { id: 'return', returnId: 'R-7' });
    const [activity, answer] = [
      create('tool-activity', { for: 'return' }),
      create('checked-answer', { target, answer: ANSWER }),
    ];
    await consoleErrors(() => target.after(activity, answer));
    expect(part(activity, 'call').dataset.tool).to.equal('get_return');
    expect(textOf(part(answer, 'status'))).to.equal('There is no data here to check the answer against');
  });

  it('<checked-answer> checks against any element whose `snapshot` is a comparison', async () => {
    const client = clientWith();
    const snapshot = await compareProducts({ products: 'bag-01, bag-02, bag-03' }, { client, queryId: 'q' });
    const revealed = [];
    class OwnTable extends GroundedElement {
      snapshot = snapshot;
      now = client.clock;
      reveal = (...place) => revealed.push(place);
    }
    customElements.define('own-table', OwnTable);
    const target = await fixture(html`<own-table></own-table>`);
    const answer = await fixture(create('checked-answer', { target, answer: { ...ANSWER, text: null } }));
    expect(part(answer, 'answer').dataset.verdict).to.equal('accepted');
    part(answer, 'show').click();
    expect(revealed).to.eql([['price', ['bag-03', 'bag-01', 'bag-02']]]);
  });
});

describe('a widget whose derive throws', () => {
  const broken = defineQuery({
    kind: 'broken',
    calls: () => [{ name: 'get_return', args: { returnId: 'R-7' } }],
    derive() {
      throw new Error('Secret');
    },
  });
  customElements.define(
    'broken-widget',
    class extends QueryElement {
      #localizer = new Localizer(this, { en: {} });
      createQuery() {
        return broken({});
      }
      render() {
        return stateView(this.snapshot, this.#localizer.wording);
      }
    },
  );

  it('tells the developer once, and keeps the error’s words off the page', async () => {
    let element;
    const errors = await consoleErrors(async () => ({ element } = await show('broken-widget', {})));
    expect(stateOf(part(element, 'status'))).to.equal('unknown/failed');
    expect(element.shadowRoot.textContent).not.to.contain('Secret');
    expect(errors.filter((message) => message.includes('derive: Secret'))).to.have.length(1);
  });
});
