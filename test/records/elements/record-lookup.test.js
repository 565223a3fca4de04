import { expect } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { createManualClient } from '../../../src/testing/index.ts';
import {
  consoleErrors,
  createClock,
  expectAccessible,
  flush,
  part,
  parts,
  record,
  stateOf,
  textOf,
} from '../../helpers/elements.js';
import { listState, mount, result, showing, shownIds } from './helpers.js';

const numbered = (count) => Array.from({ length: count }, (_, index) => `r${index + 1}`);

async function answer(call, given) {
  call.resolve(given);
  await flush();
}

describe('<record-lookup> calling its tool', () => {
  it('is idle without args, and asks once for equal args', async () => {
    const toolClient = createManualClient();
    const element = await mount({ toolClient });
    expect([listState(element), toolClient.calls.length]).to.eql(['idle', 0]);
    element.setAttribute('args', '{"a":1,"b":2}');
    await flush();
    element.args = { b: 2, a: 1 };
    await flush();
    expect([listState(element), toolClient.calls.length]).to.eql(['loading', 1]);
  });

  it('drops the reply to earlier args', async () => {
    const toolClient = createManualClient();
    const element = await mount({ toolClient, args: { customer: 'A' } });
    element.args = { customer: 'B' };
    await flush();
    await answer(toolClient.calls[1], result(['b']));
    await answer(toolClient.calls[0], result(['a']));
    expect([shownIds(element), toolClient.calls[0].signal.aborted]).to.eql([['b'], true]);
  });

  it('asks again after a failure, and keeps the focus', async () => {
    const toolClient = createManualClient();
    const element = await mount({ toolClient, args: {} });
    await answer(toolClient.calls[0], { ok: false, reason: 'network' });
    await expectAccessible(element);
    part(element, 'retry').focus();
    await sendKeys({ press: 'Enter' });
    await answer(toolClient.calls[1], result(['a']));
    expect(shownIds(element)).to.eql(['a']);
    expect(element.shadowRoot.activeElement === part(element, 'status')).to.equal(true);
  });

  it('withdraws expired values, repeats the call, and stays on its page', async () => {
    const [clock, toolClient] = [createClock(), createManualClient()];
    const element = await mount({ toolClient, clock, args: {}, pageSize: 1 });
    await answer(toolClient.calls[0], result(['a', 'b'], { snapshotAt: new Date(clock()) }));
    part(element, 'next').click();
    await clock.jump(3_600_001);
    expect(parts(element, 'cell').map(stateOf)).to.eql(['known', 'loading']);
    await answer(toolClient.calls[1], result(['a', 'b'], { snapshotAt: new Date(clock()) }));
    expect([shownIds(element), parts(element, 'cell').map(stateOf)]).to.eql([['b'], ['known', 'known']]);
  });

  it('names the cause of unusable inputs, and recovers', async () => {
    const element = await mount({ toolClient: createManualClient() });
    const errors = await consoleErrors(() => (element.args = '{oops'));
    expect([listState(element), errors.length]).to.eql(['unknown/invalid-arguments', 1]);
    expect(textOf(part(element, 'status'))).to.include('args is not valid JSON');
    expect(part(element, 'status').innerText).to.include('For developers').and.not.include('JSON');
    await expectAccessible(element);
    element.args = {};
    await flush();
    expect(listState(element)).to.equal('loading');
  });
});

describe('<record-lookup> on the page', () => {
  it('is a real table, with the time of its snapshot and its zone', async () => {
    const given = result(['a', 'gone'], { rows: [{ id: 'a', subject: '<img src=x>', total: 0 }] });
    const element = await showing(given, { caption: 'Orders' });
    const texts = (selector) => [...element.shadowRoot.querySelectorAll(selector)].map(textOf);
    expect(texts('caption, [scope=col], [scope=row]')).to.eql(['Orders', 'ID', 'Subject', 'Total', 'a', 'gone']);
    expect(texts('[part~=cell][data-record=a]')).to.eql(['<img src=x>', '$0.00']);
    expect(texts('[part~=unknown][data-field=total][data-reason=missing]')).to.eql(['Unknown Not provided']);
    const zone = new Intl.DateTimeFormat('en', { timeZoneName: 'short' }).formatToParts().at(-1).value;
    expect(textOf(part(element, 'status')))
      .to.match(/^2 records As of /)
      .and.include(zone);
    await expectAccessible(element);
  });

  it('does not make up a time', async () => {
    const element = await showing(result(['a'], { snapshotAt: undefined }));
    expect(textOf(part(element, 'status'))).to.equal('1 record Last update unknown');
  });

  for (const lang of ['en', 'zh-CN']) {
    it(`makes no records, bad arguments, no access and no network look and read different in ${lang}`, async () => {
      const failures = ['invalid-arguments', 'denied', 'network'].map((reason) => ({ ok: false, reason }));
      const seen = [];
      for (const given of [result([]), ...failures]) {
        const element = await showing(given, { lang });
        const status = part(element, 'status');
        seen.push([textOf(status), getComputedStyle(status).color, getComputedStyle(status, '::before').content]);
        expect(/\p{Script=Han}/u.test(textOf(status))).to.equal(lang !== 'en');
        await expectAccessible(element);
      }
      for (const trait of [0, 1, 2]) expect(new Set(seen.map((traits) => traits[trait])).size).to.equal(4);
    });
  }

  it('is accessible while idle and while loading', async () => {
    const element = await mount();
    await expectAccessible(element);
    element.beginQuery();
    await flush();
    await expectAccessible(element);
  });

  it('opens a row by mouse and by keyboard, once each time', async () => {
    const element = await showing(result(['a', 'b', 'c']));
    const opened = record(element.parentElement, 'record-open');
    const { x, y } = part(element, 'cell', '[data-record=c]').getBoundingClientRect();
    await sendMouse({ type: 'click', position: [Math.round(x + 4), Math.round(y + 4)] });
    await sendKeys({ press: 'Enter' });
    for (const press of ['ArrowUp', 'Enter', 'ArrowUp', 'ArrowUp', ' ']) await sendKeys({ press });
    const { queryId } = element.snapshot;
    expect(opened).to.eql(['c', 'c', 'b', 'a'].map((recordId) => ({ recordId, queryId })));
  });

  it('opens nothing on a click that lands on no row', async () => {
    const element = await showing(result(['a', 'b']));
    const opened = record(element, 'record-open');
    part(element, 'row').parentElement.click();
    expect(opened).to.eql([]);
  });

  it('does not open a row whose text is being selected', async () => {
    const element = await showing(result(['a']));
    const opened = record(element, 'record-open');
    const { x, y } = part(element, 'cell').firstElementChild.getBoundingClientRect();
    await sendMouse({ type: 'move', position: [Math.round(x + 1), Math.round(y + 8)] });
    await sendMouse({ type: 'down' });
    await sendMouse({ type: 'move', position: [Math.round(x + 40), Math.round(y + 8)] });
    await sendMouse({ type: 'up' });
    expect(opened).to.eql([]);
    getSelection().empty();
  });

  it('marks the row that the host has open', async () => {
    const element = await showing(result([1, 2]), { selected: 2 });
    expect(parts(element, 'selected', '[aria-current=true]').map((row) => row.dataset.record)).to.eql(['2']);
    await expectAccessible(element);
  });

  it('pages through 10,000 records, and starts a new query on its first page', async () => {
    const element = await showing(result(numbered(10_000)));
    const act = async (action) => {
      action();
      await flush();
      return [shownIds(element)[0], part(element, 'page').value];
    };
    const type = (value) => () => Object.assign(part(element, 'page'), { value }).dispatchEvent(new Event('change'));
    expect(textOf(part(element, 'status'))).to.include('10,000 records');
    expect(shownIds(element)).to.eql(numbered(50));
    await expectAccessible(element);
    expect(await act(() => part(element, 'previous').click())).to.eql(['r1', '1']);
    expect(await act(() => part(element, 'next').click())).to.eql(['r51', '2']);
    expect(await act(type(''))).to.eql(['r51', '2']);
    expect(await act(type('999'))).to.eql(['r9951', '200']);
    expect(await act(type('999'))).to.eql(['r9951', '200']);
    expect(await act(() => element.applyResult(result(numbered(200)), element.beginQuery()))).to.eql(['r1', '1']);
  });

  it('refuses more than 10,000 records in place of the table', async () => {
    const element = await showing(result(numbered(10_001)));
    expect([listState(element), shownIds(element)]).to.eql(['unknown/too-large', []]);
  });

  it('scrolls inside itself in a narrow page', async () => {
    const element = await showing(result(['x'.repeat(300)]));
    const box = element.parentElement;
    box.style.width = '300px';
    expect([box.scrollWidth, part(element, 'scroller').scrollWidth > 300]).to.eql([300, true]);
  });
});
