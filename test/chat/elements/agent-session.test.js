import { expect, fixture, nextFrame } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import sinon from 'sinon';
import { createSessionStore } from '../../../src/entries/core.ts';
import '../../../src/entries/define/agent-session.ts';
import '../../../src/entries/define/compare-table.ts';
import { toolClientFromMessage } from '../../../src/chat/protocols/ai-sdk/index.ts';
import { expectAccessible, flush, part, parts, record, stateOf, textOf } from '../../helpers/elements.js';

const start = (runId) => ({ type: 'run-start', runId });
const end = { type: 'run-end' };
const say = (id, text) => ({ type: 'message-text', id, text });
const call = (id, productId = 'a') => ({ type: 'tool-start', id, name: 'get_stock', args: { productId } });
const result = (id, value) => ({ type: 'tool-result', id, result: value });
const approval = (id) => ({ type: 'tool-approval', id, approvalId: `for-${id}` });
const chatter = (count, prefix = 'm') =>
  Array.from({ length: count }, (_, n) => say(`${prefix}${n}`, `${prefix} ${n}`));

async function mount(events = [], markup = '<agent-session checked="false"></agent-session>') {
  const panel = await fixture(markup);
  const store = createSessionStore();
  store.subscribe((session) => (panel.session = session));
  const push = (...more) => {
    more.flat().forEach((event) => store.push(event));
    return flush();
  };
  await push(events);
  return { panel, store, push };
}

const layout = () => nextFrame().then(nextFrame).then(flush);
const badges = (panel) => parts(panel, 'badge').map(textOf);
const buttonNamed = (panel, name) => [...panel.shadowRoot.querySelectorAll('button')].find((b) => textOf(b) === name);
const order = (panel) =>
  [...panel.shadowRoot.querySelectorAll('.text, [part~=tool], [part~=error]')].map((n) => n.dataset.tool ?? textOf(n));

describe('<agent-session>', () => {
  describe('the transcript', () => {
    it('shows messages, cards and notices in the order in which they came', async () => {
      const { panel, store, push } = await mount();
      store.addUserMessage('Stock?');
      await push(start('r'), say('m', 'Let me '), call('c'), result('c', 0), say('m', 'look.'), say('n', 'None.'));
      await push({ type: 'error', message: 'Slow', recoverable: true }, say('o', 'Sorry.'), end);
      expect(order(panel)).to.eql(['Stock?', 'Let me look.', 'get_stock', 'None.', 'Temporary problem Slow', 'Sorry.']);
    });

    it('shows a session that the host built itself', async () => {
      const { panel } = await mount();
      panel.session = {
        status: 'completed',
        runId: 's',
        messages: ['r', 's'].map((runId) => ({ id: runId, runId, role: 'assistant', text: runId })),
        tools: [{ id: 'c', runId: 'r', name: 'find', args: {}, status: 'completed' }],
      };
      await flush();
      expect(order(panel)).to.eql(['r', 'find', 's']);
      expect(part(panel, 'tool').querySelector('slot').name).to.equal('tool:c');
    });

    it('keeps markup as text, and system prompts out', async () => {
      const text = '<img src=x> **bold**';
      const { panel } = await mount([
        start('r'),
        { ...say('s', 'Secret'), role: 'system' },
        say('m', text),
        { type: 'tool-error', id: 'c', name: text, args: { [text]: text }, message: text },
        { type: 'error', message: text },
      ]);
      expect(panel.shadowRoot.querySelector('img')).to.equal(null);
      expect(parts(panel, 'message').map(textOf)).to.eql([`Assistant ${text}`]);
    });

    it('marks a message busy for screen readers while it streams', async () => {
      const { panel, push } = await mount([start('r'), say('m', 'Hel')]);
      expect(part(panel, 'message').getAttribute('aria-busy')).to.equal('true');
      await push(say('m', 'lo'), end);
      expect(part(panel, 'message').getAttribute('aria-busy')).to.equal('false');
    });

    it('draws only the streaming message for a token', async () => {
      const { panel, store, push } = await mount();
      let reads = 0;
      const old = {
        id: 'old',
        runId: 'q',
        role: 'assistant',
        get text() {
          return (reads++, 'Earlier');
        },
      };
      store.subscribe((session) => (panel.session = { ...session, messages: [old, ...session.messages] }));
      await push(start('r'), say('m', 'One'));
      reads = 0;
      await push(say('m', ' two'));
      expect([reads, order(panel)]).to.eql([0, ['Earlier', 'One two']]);
      panel.strings = { 'session.assistant': 'Shop' };
      await push(say('m', ' three'));
      expect(parts(panel, 'message').map(textOf)).to.eql(['Shop Earlier', 'Shop One two three']);
    });

    it('goes on saying of a reply that it was stopped', async () => {
      const { panel, store, push } = await mount([start('r'), say('m', 'Whole.'), end, start('s'), say('n', 'Ha')]);
      const labelled = () => [...panel.shadowRoot.querySelectorAll('.text, .status:not([hidden])')].map(textOf);
      store.stop();
      await flush();
      expect(labelled()).to.eql(['Whole.', 'Ha', 'Stopped']);
      store.addUserMessage('Next');
      await push(start('t'), say('o', 'Done.'), end);
      expect(labelled()).to.eql(['Whole.', 'Ha', 'Stopped', 'Next', 'Done.']);
    });

    it('speaks the language of the page, and takes names for tools', async () => {
      const markup = `<agent-session lang="zh-CN" strings='{"tool.get_stock":"查库存"}'></agent-session>`;
      const { panel } = await mount([start('r'), call('c')], markup);
      expect(textOf(part(panel, 'tool'))).to.include('查库存 进行中');
    });
  });

  describe('tool cards', () => {
    it('say in words how each call ended, whatever the model says', async () => {
      const outcomes = [0, false, '', null, { error: 'Down' }, { ok: false, reason: 'denied', recordIds: [] }];
      const { panel } = await mount(
        [start('r'), outcomes.flatMap((value) => [call('c'), result('c', value)]), say('m', 'All done!')].flat(),
      );
      expect(badges(panel)).to.eql(['Done', 'Done', 'Done', 'Done', 'Failed', 'Denied']);
      expect(textOf(part(panel, 'failed'))).to.include('Down');
    });

    it('stop spinning on Stop, and doubt only a call that may have written', async () => {
      const { panel, store } = await mount([start('r'), { ...call('c'), name: 'refund' }, call('d')]);
      expect(panel.shadowRoot.getAnimations()).to.have.length(3);
      panel.addEventListener('run-stop', store.stop);
      part(panel, 'stop').click();
      await flush();
      expect([badges(panel), textOf(part(panel, 'status')), part(panel, 'stop')]).to.eql([
        ['Outcome unknown', 'Cancelled'],
        'Stopped',
        null,
      ]);
      expect(panel.shadowRoot.getAnimations()).to.eql([]);
      expect(panel.shadowRoot.activeElement).to.equal(part(panel, 'input'));
    });

    it('report approval and rejection with the tool, once for a double click, and keep the focus', async () => {
      const { panel, store, push } = await mount([start('r'), call('c'), approval('c'), call('d'), approval('d'), end]);
      const [approved, rejected] = ['tool-approve', 'tool-reject'].map((name) => record(document, name));
      for (const detail of [1, 2]) part(panel, 'approve').dispatchEvent(new MouseEvent('click', { detail }));
      parts(panel, 'reject')[1].click();
      expect([...approved, ...rejected]).to.eql(store.snapshot.tools);
      await push({ type: 'tool-decision', id: 'd', approved: false });
      expect(parts(panel, 'approve')).to.have.length(1);
      expect(panel.shadowRoot.activeElement).to.equal(part(panel, 'denied'));
    });

    it('emit tool-denied once for each denial, and not for history', async () => {
      const { panel, store, push } = await mount([start('r')]);
      const denied = record(panel, 'tool-denied');
      store.push({ type: 'tool-error', id: 'old', reason: 'denied' }, { replay: true });
      await push(call('c'), result('c', { ok: false, reason: 'denied' }));
      panel.session = structuredClone(store.snapshot);
      await flush();
      await push(call('c'), { type: 'tool-error', id: 'c', reason: 'denied' });
      expect(denied.map(({ key }) => key)).to.eql(['c', 'c#2']);
    });
  });

  it('puts a recoverable error on the card, and a fatal one in a banner until the next run', async () => {
    const { panel, push } = await mount([start('r'), call('c'), { type: 'error', message: 'Slow', recoverable: true }]);
    expect(textOf(part(panel, 'tool'))).to.include('Slow');
    expect(part(panel, 'banner')).to.equal(null);
    await push({ type: 'error', message: 'Lost' });
    expect(textOf(part(panel, 'banner', '[role=alert]'))).to.include('Lost');
    await push(start('s'));
    expect(part(panel, 'banner')).to.equal(null);
    expect(order(panel).at(-1)).to.include('Lost');
  });

  describe('the composer', () => {
    it('sends on Enter, breaks the line on Shift+Enter, and sends nothing blank', async () => {
      const { panel } = await mount();
      const sent = record(panel, 'message-send');
      part(panel, 'input').focus();
      for (const keys of [{ press: 'Enter' }, { type: ' a' }, { down: 'Shift' }, { press: 'Enter' }, { up: 'Shift' }]) {
        await sendKeys(keys);
      }
      await sendKeys({ type: 'b' });
      await sendKeys({ press: 'Enter' });
      expect([sent, part(panel, 'input').value]).to.eql([[{ text: 'a\nb' }], '']);
    });

    it('breaks the line on the Enter of a phone’s keyboard', async () => {
      const { panel } = await mount();
      const sent = record(panel, 'message-send');
      const touchScreen = sinon.stub(window, 'matchMedia').returns({ matches: true });
      try {
        part(panel, 'input').focus();
        await sendKeys({ type: 'a' });
        await sendKeys({ press: 'Enter' });
        expect([part(panel, 'input').value, sent]).to.eql(['a\n', []]);
      } finally {
        touchScreen.restore();
      }
    });

    it("leaves an input method's Enter alone, and the draft too while text streams", async () => {
      const { panel, push } = await mount([start('r')]);
      const sent = record(panel, 'message-send');
      part(panel, 'input').value = '你好';
      for (const init of [{ isComposing: true }, { keyCode: 229 }]) {
        part(panel, 'input').dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', ...init }));
      }
      await push(say('m', 'Hi'), end);
      expect([sent, part(panel, 'input').value]).to.eql([[], '你好']);
    });

    it('says which question a message answers', async () => {
      const { panel, store } = await mount([start('r'), { type: 'question', id: 'q', text: 'Which order?' }, end]);
      expect(textOf(part(panel, 'question'))).to.equal('Question for you Which order?');
      const sent = record(panel, 'message-send');
      for (const text of ['The first', 'Thanks']) {
        part(panel, 'input').value = text;
        part(panel, 'send').click();
        store.addUserMessage(text);
        await flush();
      }
      expect(sent).to.eql([{ text: 'The first', questionId: 'q' }, { text: 'Thanks' }]);
    });
  });

  describe('scrolling', () => {
    const fromEnd = (log) => Math.round(log.scrollHeight - log.scrollTop - log.clientHeight);

    it('follows the end only while the reader is there', async () => {
      const { panel, push } = await mount([start('r'), ...chatter(60)]);
      const log = part(panel, 'log');
      await layout();
      expect([log.scrollTop > 0, fromEnd(log)]).to.eql([true, 0]);
      log.scrollTop = 100;
      await layout();
      await push(chatter(300, 'n')).then(layout);
      expect([log.scrollTop, order(panel)[0]]).to.eql([100, 'm 0']);
      buttonNamed(panel, 'Jump to latest').click();
      await push(chatter(20, 'o')).then(layout);
      expect([fromEnd(log), buttonNamed(panel, 'Jump to latest')]).to.eql([0, undefined]);
    });

    it('follows again when the reader returns to an end that has moved on meanwhile', async () => {
      const { panel, push } = await mount([start('r'), ...chatter(60)]);
      const log = part(panel, 'log');
      await layout();
      log.scrollTop = 100;
      await layout();
      log.scrollTop = log.scrollHeight;
      // These come before the browser reports the scroll.
      for (const event of chatter(5, 'n')) void push(event);
      await layout();
      await push(chatter(5, 'o')).then(layout);
      expect([fromEnd(log), buttonNamed(panel, 'Jump to latest')]).to.eql([0, undefined]);
    });

    it('pages from the composer, unless the draft scrolls itself', async () => {
      const { panel } = await mount([start('r'), ...chatter(60)]);
      const log = part(panel, 'log');
      const press = (key) =>
        sendKeys({ press: key })
          .then(layout)
          .then(() => fromEnd(log) > log.clientHeight / 2);
      await layout();
      panel.focus();
      expect([await press('PageUp'), await press('PageDown')]).to.eql([true, false]);
      part(panel, 'input').value = 'A line\n'.repeat(40);
      expect(await press('PageUp')).to.equal(false);
    });

    it('follows slotted content as it grows', async () => {
      const markup = '<agent-session><div slot="tool:c"></div></agent-session>';
      const { panel } = await mount([start('r'), call('c')], markup);
      await layout();
      panel.firstChild.style.height = '2000px';
      await layout();
      expect([part(panel, 'log').scrollTop > 0, fromEnd(part(panel, 'log'))]).to.eql([true, 0]);
    });

    it('shows the end of 10,000 events, an old approval, and more on demand without moving', async () => {
      const { panel } = await mount([start('r'), call('c'), approval('c'), ...chatter(10_000)]);
      await layout();
      expect([order(panel).length, order(panel)[0], order(panel).at(-1)]).to.eql([201, 'get_stock', 'm 9999']);
      part(panel, 'log').scrollTop = 0;
      await layout();
      const first = part(panel, 'message');
      const { top } = first.getBoundingClientRect();
      buttonNamed(panel, 'Show earlier').click();
      await layout();
      expect(order(panel)).to.have.length(401);
      expect(first.getBoundingClientRect().top).to.be.closeTo(top, 1);
    });
  });

  describe('a table in a transcript', () => {
    const cells = (table) => parts(table, 'cell').map((cell) => textOf(cell).match(/\d+/)?.[0] ?? stateOf(cell));
    const createTable = () =>
      Object.assign(document.createElement('compare-table'), { products: ['a', 'b'], fields: ['stock'] });

    it("fills from its own turn's results, and is not disturbed by later turns", async () => {
      const { panel, store, push } = await mount();
      const tables = new Map();
      store.subscribe(({ tools }) => {
        for (const { runId, key } of tools) {
          if (!tables.has(runId))
            tables.set(runId, panel.appendChild(Object.assign(createTable(), { slot: `tool:${key}` })));
          tables.get(runId).toolClient = store.toolClient(runId);
        }
      });
      await push(start('r'), call('call_0'), result('call_0', { quantity: 3 })).then(layout);
      const first = tables.get('r');
      const starts = record(first, 'query-start');
      expect(cells(first)).to.eql(['3', 'loading']);
      await push(end, start('s'), call('call_0'), result('call_0', { quantity: 8 }));
      await push(call('call_1', 'b'), result('call_1', { quantity: 9 }), end).then(layout);
      expect([cells(first), cells(tables.get('s')), starts]).to.eql([['3', 'blocked/not-planned'], ['8', '9'], []]);
      const cards = [...tables.values()].map((table) => table.assignedSlot.closest('[part~=tool]'));
      expect(cards).to.eql(parts(panel, 'tool').slice(0, 2));
    });

    it('fills from a message client that is made anew on each render, across steps', async () => {
      const table = await fixture(createTable());
      const toolPart = (productId, quantity) => ({
        type: 'tool-get_stock',
        toolCallId: 'call_0',
        input: { productId },
        ...(quantity ? { state: 'output-available', output: { quantity } } : { state: 'input-available' }),
      });
      const first = toolPart('a', 3);
      for (const parts of [[], [toolPart('a')], [first], [first, toolPart('b')], [first, toolPart('b', 9)]]) {
        table.toolClient = toolClientFromMessage({ id: 'm', parts });
        await layout();
      }
      expect(cells(table)).to.eql(['3', '9']);
    });
  });

  it('passes axe in each state', async () => {
    const { panel, store, push } = await mount();
    await expectAccessible(panel);
    store.addUserMessage('Stock?');
    await push(
      start('r'),
      say('m', 'Let me look.'),
      call('a'),
      result('a', 1),
      call('b'),
      result('b', { error: 'Down' }),
    );
    await push({ type: 'tool-error', id: 'c', reason: 'denied' }, call('d'), approval('d'), call('e'));
    await push({ type: 'error', message: 'Slow', recoverable: true }, { type: 'question', id: 'q', text: 'Which?' });
    await expectAccessible(panel);
    await push({ type: 'error', message: 'Lost' });
    await expectAccessible(panel);
    await push(start('s'), chatter(250));
    store.stop();
    await layout();
    part(panel, 'log').scrollTop = 0;
    await layout();
    await expectAccessible(panel);
  });
});
