import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import '../../../src/entries/define/tool-provider.ts';
import { createSessionStore } from '../../../src/entries/core.ts';
import { createManualClient, createMockClient } from '../../../src/testing/index.ts';
import {
  createClock,
  expectAccessible,
  flush,
  nextEvent,
  part,
  parts,
  record,
  settled,
  textOf,
} from '../../helpers/elements.js';
import { fields as plain, listState, mount, result, showing, shownIds } from './helpers.js';

const fields = plain.map((field) => ({ ...field, sortable: true }));
const ids = (from, count) => Array.from({ length: count }, (_, index) => `r${from + index}`);

/** Twelve records, five on a page. */
function lookup_records({ cursor = '0', sort }) {
  const at = Number(cursor);
  const all = sort?.direction === 'desc' ? ids(1, 12).reverse() : ids(1, 12);
  return result(all.slice(at, at + 5), { nextCursor: at + 5 < 12 ? `${at + 5}` : null, total: '12' });
}

async function paged(properties, options) {
  const toolClient = createMockClient({ lookup_records }, options);
  const element = await mount({ toolClient, fields, args: { q: 'a' }, ...properties });
  return { element, sent: () => toolClient.calls.map(({ args }) => args) };
}

async function press(element, name, filter) {
  part(element, name, filter).click();
  await flush();
}
const headline = (element) => textOf(part(element, 'status').querySelector('b'));
const sortOf = (element) => parts(element, 'label', '[aria-sort]').map((th) => `${th.dataset.field} ${th.ariaSort}`);

describe('<record-lookup> whose tool pages', () => {
  it('says how many of how many, and asks for each page under a new id', async () => {
    const { element, sent } = await paged({ queryId: 'mine' });
    const started = record(element, 'query-start');
    const seen = () => [headline(element), textOf(part(element, 'range')), shownIds(element)[0]];
    expect(seen()).to.eql(['5 of 12 records', '1–5', 'r1']);
    await expectAccessible(element);
    for (const name of ['previous', 'next', 'next', 'next']) await press(element, name);
    expect(seen()).to.eql(['2 of 12 records', '11–12', 'r11']);
    for (const name of ['previous', 'previous']) await press(element, name);
    expect(sent().map(({ cursor }) => cursor)).to.eql([undefined, '5', '10', '5', undefined]);
    expect(new Set(['mine', ...started.map(({ queryId }) => queryId)]).size).to.equal(5);
  });

  it('sends the sort from the first page, and keeps it through pages and new args', async () => {
    const { element, sent } = await paged();
    await press(element, 'next');
    await press(element, 'sort');
    await press(element, 'sort');
    await press(element, 'next');
    element.args = { q: 'b' };
    await flush();
    const [asc, desc] = ['asc', 'desc'].map((direction) => ({ key: 'subject', direction }));
    expect(sent().slice(2)).to.eql([
      { q: 'a', sort: asc },
      { q: 'a', sort: desc },
      { q: 'a', sort: desc, cursor: '5' },
      { q: 'b', sort: desc },
    ]);
    expect([shownIds(element), sortOf(element)]).to.eql([ids(8, 5).reverse(), ['subject descending']]);
  });

  it('pages and sorts under `manual` too', async () => {
    const { element } = await paged({ manual: true });
    await element.refresh();
    await flush();
    await press(element, 'sort');
    await press(element, 'next');
    expect(shownIds(element)).to.eql(ids(6, 5));
  });

  it('stays on its page for equal inputs, an expiry and retry()', async () => {
    const clock = createClock(new Date().toISOString());
    const { element, sent } = await paged({ clock });
    await press(element, 'next');
    Object.assign(element, { args: { q: 'a' }, fields: [...fields] });
    await clock.jump(3_700_000);
    element.retry(() => true);
    await flush();
    expect([shownIds(element), sent().map(({ cursor }) => cursor)]).to.eql([ids(6, 5), [undefined, '5', '5', '5']]);
  });

  it('never sends one account’s cursor for the next', async () => {
    const toolClient = createMockClient({ lookup_records });
    const provider = Object.assign(document.createElement('tool-provider'), { toolClient });
    const element = await mount({ fields });
    element.before(provider);
    provider.append(Object.assign(element, { args: {} }));
    for (const change of [provider, element].map((each) => () => each.refresh())) {
      await flush();
      await press(element, 'next');
      await change();
      expect(toolClient.calls.slice(-2).map(({ args }) => args)).to.eql([{ cursor: '5' }, {}]);
    }
    await flush();
    await press(element, 'next');
    element.toolClient = createMockClient({ lookup_records }, { key: 'bob' });
    await flush();
    expect(element.toolClient.calls.map(({ args }) => args)).to.eql([{}]);
  });

  it('drops the reply for a page that the reader has left', async () => {
    const toolClient = createManualClient();
    const element = await mount({ toolClient, args: {} });
    const answer = (index) => (toolClient.calls[index].resolve(lookup_records(toolClient.calls[index].args)), flush());
    await answer(0);
    for (const name of ['next', 'next', 'previous']) await press(element, name);
    await answer(1);
    expect([shownIds(element), toolClient.calls.length]).to.eql([[], 3]);
    await answer(2);
    expect(shownIds(element)).to.eql(ids(1, 5));
  });

  for (const width of ['280px', '700px']) {
    it(`keeps its height and the focus while a page loads, fails or is short, at ${width}`, async () => {
      const toolClient = createManualClient();
      const element = await mount({ toolClient, fields, args: {} });
      element.style.width = width;
      const settle = (given) => {
        const call = toolClient.calls.at(-1);
        call.resolve(given ?? lookup_records(call.args));
      };
      settle();
      await flush();
      const place = () => [element.offsetHeight, part(element, 'next').offsetTop];
      const before = place();
      part(element, 'next').focus();
      const enter = () => sendKeys({ press: 'Enter' });
      const states = [];
      for (const step of [enter, () => settle({ ok: false }), () => element.retry(), settle, enter, settle]) {
        await step();
        await flush();
        states.push(listState(element));
        expect(place(), `${states}`).to.eql(before);
        expect(element.shadowRoot.activeElement === part(element, 'next')).to.equal(true);
        await expectAccessible(element);
      }
      expect(states.join()).to.equal('loading,unknown/failed,loading,known,loading,known');
      element.args = { q: 'one' };
      await flush();
      settle(result(['a']));
      await flush();
      expect(element.offsetHeight).to.be.below(before[0] / 2);
    });
  }

  it('never counts a page as the whole list, nor an empty page as no records', async () => {
    const pages = [
      result(['a', 'b'], { nextCursor: 1 }),
      result([], { nextCursor: 2 }),
      result([], { nextCursor: '' }),
    ];
    const element = await mount({ args: {}, toolClient: { call: (_, { cursor = 0 }) => pages[cursor] } });
    for (const words of ['Records on this page: 2', 'Records on this page: 0', 'No more records']) {
      expect(headline(element)).to.equal(words);
      await press(element, 'next');
    }
    expect(parts(element, 'pager')[0].querySelector('[aria-disabled=true]').part.value).to.equal('next');
  });

  it('says that a last page has emptied, shows no table, and leads back', async () => {
    const pages = [result(['a'], { nextCursor: 1, total: 2 }), result(['b'], { nextCursor: null, total: 2 })];
    const element = await mount({ args: {}, toolClient: { call: (_, { cursor = 0 }) => pages[cursor] } });
    await press(element, 'next');
    pages[1] = result([], { nextCursor: null, total: 1 });
    element.retry(() => true);
    await flush();
    expect([headline(element), part(element, 'scroller')]).to.eql(['No more records', null]);
    await press(element, 'previous');
    expect(shownIds(element)).to.eql(['a']);
  });

  it('gives a long id a modest column, and only on its own page', async () => {
    const pages = [result(['x'.repeat(60)], { nextCursor: 1 }), result(['b'], { nextCursor: null })];
    const element = await mount({ args: {}, toolClient: { call: (_, { cursor = 0 }) => pages[cursor] } });
    element.style.width = '300px';
    const first = part(element, 'label').offsetWidth;
    expect(part(element, 'open').offsetWidth).to.be.at.most(Math.ceil(innerWidth / 4));
    await press(element, 'next');
    expect(part(element, 'label').offsetWidth).to.be.below(first / 2);
  });

  it('does not page an agent’s result, and says that it is a part', async () => {
    const toolClient = createManualClient();
    const element = await showing(lookup_records({}), { toolClient, fields, args: {} });
    await press(element, 'sort');
    await press(element, 'sort');
    expect([headline(element), part(element, 'pager'), toolClient.calls]).to.eql(['5 of 12 records', null, []]);
    expect(shownIds(element)).to.eql(ids(1, 5).reverse());
  });

  it('does not page the result of an agent’s run either, whatever is live', async () => {
    const store = createSessionStore();
    store.push({ type: 'run-start', runId: 'r' });
    store.push({ type: 'tool-call', id: 't', name: 'lookup_records', args: {} });
    store.push({ type: 'tool-result', id: 't', result: result(['a', 'b'], { nextCursor: 'c' }) });
    store.push({ type: 'run-end' });
    const live = createManualClient();
    const element = await mount({ toolClient: store.toolClient('r', { live }), fields, args: {} });
    await settled(element);
    expect(listState(element)).to.equal('known');
    await press(element, 'sort');
    expect([headline(element), part(element, 'pager'), live.calls]).to.eql(['Records on this page: 2', null, []]);
  });
});

describe('<record-lookup> with a whole list', () => {
  it('sorts in place from the first page, with unknown values last both ways', async () => {
    const rows = [10, null, '9.50', 100, 'lots'].map((total, id) => ({ id, total }));
    const element = await showing(result([0, 1, 2, 3, 4], { rows }), { fields: [plain[0], fields[1]], pageSize: 4 });
    const { queryId } = element.snapshot;
    expect(parts(element, 'sort').map(textOf)).to.eql(['Total']);
    await press(element, 'next');
    await press(element, 'sort');
    expect([shownIds(element).join(), sortOf(element)]).to.eql(['2,0,3,1', ['total ascending']]);
    await press(element, 'sort');
    expect([shownIds(element).join(), sortOf(element)]).to.eql(['3,0,2,1', ['total descending']]);
    expect(element.snapshot.queryId).to.equal(queryId);
    await expectAccessible(element);
  });

  it('keeps its height on a short last page', async () => {
    const element = await showing(result(ids(1, 5)), { pageSize: 4 });
    const height = element.offsetHeight;
    await press(element, 'next');
    expect([shownIds(element), element.offsetHeight]).to.eql([['r5'], height]);
  });

  for (const dir of ['ltr', 'rtl']) {
    it(`draws the cells of 250 fields as the reader scrolls towards them, ${dir}`, async () => {
      const wide = ids(0, 250).map((key) => ({ key, type: 'number' }));
      const element = await showing(result(['a'], { rows: [{ id: 'a', r249: 7 }] }), { fields: wide, dir });
      expect([parts(element, 'label').length, parts(element, 'cell').length]).to.eql([251, 100]);
      const scrolled = nextEvent(part(element, 'scroller'), 'scroll');
      parts(element, 'label').at(-1).scrollIntoView();
      await scrolled;
      await flush();
      expect([parts(element, 'cell').length, textOf(parts(element, 'cell').at(-1))]).to.eql([250, '7']);
    });
  }

  it('shows a row’s actions, whose clicks and keys do not open it', async () => {
    const element = await showing(result(['a', 'b']));
    const opened = record(element, 'record-open');
    expect(part(element, 'actions')).to.equal(null);
    element.innerHTML = '<button slot="actions:b">Close</button><button slot="actions:gone">Close</button>';
    await flush();
    const [button, orphan] = element.children;
    expect([button.assignedSlot.closest('tr').dataset.record, orphan.assignedSlot]).to.eql(['b', null]);
    const clicks = record(button, 'click');
    button.focus();
    for (const key of ['ArrowUp', 'Enter']) await sendKeys({ press: key });
    expect([clicks.length, opened]).to.eql([1, []]);
    await expectAccessible(element);
  });
});

describe('<record-lookup> that has only some of the truth', () => {
  it('counts a total that comes with no cursor', async () => {
    expect(headline(await showing(result(ids(1, 2), { total: 230 })))).to.equal('2 of 230 records');
  });

  for (const [subjects, isSorted] of [
    [['b', 'a', 'c'], false],
    [['B', 'a', null, 'c'], true],
    [['a', 'B', 'c'], true],
    [['r2', 'r10'], true],
  ]) {
    it(`${isSorted ? 'calls' : 'does not call'} a tool’s page of ${subjects} ascending`, async () => {
      const rows = subjects.map((subject, id) => ({ id, subject }));
      const toolClient = { call: () => ({ recordIds: [...rows.keys()], rows, nextCursor: 'more' }) };
      const { element } = await paged({ toolClient });
      await press(element, 'sort');
      expect(sortOf(element)).to.eql(isSorted ? ['subject ascending'] : []);
      expect(headline(element).includes('Could not be sorted')).to.equal(!isSorted);
    });
  }

  it('keeps the ids in view and the place of a list that is scrolled sideways, through a sort', async () => {
    const toolClient = createManualClient();
    const { element } = await paged({ toolClient });
    const answer = () => (toolClient.calls.at(-1).resolve(result(['A-1042-0001'], { nextCursor: 'more' })), flush());
    await answer();
    element.style.width = '220px';
    const scroller = part(element, 'scroller');
    scroller.scrollLeft = 1000;
    const { scrollLeft } = scroller;
    await press(element, 'sort');
    expect(scroller.scrollLeft).to.be.closeTo(scrollLeft, 1).and.above(50);
    await answer();
    expect(part(element, 'open').getBoundingClientRect().left).to.be.above(scroller.getBoundingClientRect().left);
  });

  it('prints all its records, and then goes back to its page', async () => {
    const element = await showing(result(ids(1, 12)), { pageSize: 5 });
    await press(element, 'next');
    dispatchEvent(new Event('beforeprint'));
    expect(shownIds(element)).to.have.length(12);
    dispatchEvent(new Event('afterprint'));
    expect(shownIds(element)).to.eql(ids(6, 5));
  });
});
