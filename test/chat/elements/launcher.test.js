import { expect, nextFrame } from '@open-wc/testing';
import { sendKeys, setViewport } from '@web/test-runner-commands';
import sinon from 'sinon';
import { consoleErrors, expectAccessible, flush, part, parts, record, textOf } from '../../helpers/elements.js';
import { draftOf, mountChat, said, shown, until, useServer } from './helpers.js';

const boxOf = (chat, name) => part(chat, name).getBoundingClientRect();
const focused = (chat) => chat.shadowRoot.activeElement?.getAttribute('part');

describe('<agent-session> on a shop’s page', () => {
  const { requests, ask } = useServer();
  afterEach(() => setViewport({ width: 800, height: 600 }));

  for (const [width, isModal] of [
    [390, true],
    [1200, false],
  ]) {
    it(`opens and closes by keyboard at ${width} px, and keeps the draft`, async () => {
      await setViewport({ width, height: 800 });
      const chat = await mountChat(`launcher suggestions='["Where is my order?"]' style="font-size: 12px"`);
      const changes = record(chat, 'open-change');
      expect(part(chat, 'input')).to.equal(null);
      part(chat, 'launcher').focus();
      await sendKeys({ press: 'Enter' });
      await chat.updateComplete;
      expect([chat.hasAttribute('open'), focused(chat), part(chat, 'panel').matches(':modal')]).to.eql([
        true,
        'input',
        isModal,
      ]);
      expect([boxOf(chat, 'panel').width === innerWidth, getComputedStyle(part(chat, 'input')).fontSize]).to.eql([
        isModal,
        '16px',
      ]);
      await expectAccessible(chat);

      await sendKeys({ type: 'Hello' });
      await sendKeys({ press: 'Escape' });
      expect([chat.hasAttribute('open'), focused(chat), part(chat, 'panel').open]).to.eql([false, 'launcher', false]);
      chat.focus();
      await flush();
      expect([focused(chat), draftOf(chat), changes.map(({ open }) => open)]).to.eql([
        'input',
        'Hello',
        [true, false, true],
      ]);
      await Object.assign(chat, { launcher: false }).updateComplete;
      expect([part(chat, 'panel'), draftOf(chat)]).to.eql([null, 'Hello']);
    });
  }

  it('keeps the composer above a phone’s keyboard', async () => {
    await setViewport({ width: 390, height: 800 });
    const chat = await mountChat('launcher open');
    sinon.stub(VisualViewport.prototype, 'height').get(() => 420);
    sinon.stub(VisualViewport.prototype, 'offsetTop').get(() => 60);
    visualViewport.dispatchEvent(new Event('resize'));
    expect([boxOf(chat, 'panel').top, boxOf(chat, 'panel').bottom]).to.eql([60, 480]);
    expect(boxOf(chat, 'composer').bottom).to.be.within(440, 480);
  });

  it('keeps clear of a tray, and leaves the focus alone if it is open from the start', async () => {
    const chat = await mountChat('launcher open style="--ge-tray-height: 100px"');
    await nextFrame();
    expect(boxOf(chat, 'launcher').bottom).to.be.below(500);
    expect([boxOf(chat, 'panel').top > 0, boxOf(chat, 'panel').bottom <= boxOf(chat, 'launcher').top]).to.eql([
      true,
      true,
    ]);
    expect(focused(chat)).to.equal(undefined);
  });

  it('does not put the focus on "new" when it is open from the start on a phone', async () => {
    await setViewport({ width: 390, height: 800 });
    const history = [{ id: 'u', role: 'user', parts: [{ type: 'text', text: 'Hello' }] }];
    const chat = await mountChat(`launcher open history='${JSON.stringify(history)}'`);
    await nextFrame();
    expect([!!part(chat, 'new'), focused(chat)]).to.eql([true, 'close']);
  });

  it('opens for send(), and goes on with the reply while it is closed', async () => {
    const chat = await mountChat('launcher');
    const request = await ask(chat, 'Hello');
    expect(part(chat, 'panel').open).to.equal(true);
    part(chat, 'close').click();
    await request.send(said('Hi'));
    expect([chat.open, shown(chat)]).to.eql([false, ['Hello', 'Hi']]);
  });

  it('offers suggestions while it is empty, and again in a new conversation, which keeps the draft', async () => {
    const chat = await mountChat(`suggestions='["One", " ", "Two"]'`);
    expect([parts(chat, 'suggestion').map(textOf), part(chat, 'new')]).to.eql([['One', 'Two'], null]);
    part(chat, 'input').value = 'Draft';
    parts(chat, 'suggestion')[1].click();
    await until(() => requests.length);
    expect([shown(chat), part(chat, 'suggestion'), focused(chat)]).to.eql([['Two'], null, 'input']);
    part(chat, 'new').click();
    await flush();
    expect([shown(chat), parts(chat, 'suggestion').length, draftOf(chat)]).to.eql([[], 2, 'Draft']);
    expect((await ask(chat, 'Again')).body.id).not.to.equal(requests[0].body.id);
    expect(await consoleErrors(() => (chat.suggestions = '["One",'))).to.have.length(1);
  });

  for (const [finishReason, events, words] of [
    ['length', said('It is'), 'cut short'],
    ['content-filter', said('It is'), 'content filter'],
    ['stop', [], 'no reply'],
  ]) {
    it(`says “${words}” of such a reply`, async () => {
      const chat = await mountChat();
      const request = await ask(chat, 'Hello');
      await request.send({ type: 'start' }, events, { type: 'finish', finishReason });
      await request.end();
      expect([textOf(part(chat, 'error')).includes(words), part(chat, 'stop')]).to.eql([true, null]);
    });
  }

  it('says that there is no reply where only folded calls came, and gives blank words no room', async () => {
    const chat = await mountChat('launcher open');
    const call = [
      { type: 'tool-input-available', toolCallId: 'c', toolName: 'getOrder', input: {} },
      { type: 'tool-output-available', toolCallId: 'c', output: {} },
    ];
    await ask(chat, 'Where is it?', [...said('\n\n'), ...call]);
    await until(() => part(chat, 'calls'));
    expect([part(chat, 'error').dataset.code, boxOf(chat, 'assistant').height]).to.eql(['empty', 0]);
    await ask(chat, 'Again?', [...call, ...said('Here.')]);
    expect(part(chat, 'error')).to.equal(null);
  });

  it('gives a refused message back, and carries a question over from a conversation that is too long', async () => {
    const chat = await mountChat();
    requests.next = { status: 400 };
    const long = 'Very long. '.repeat(100);
    await ask(chat, long);
    await until(() => part(chat, 'banner'));
    expect([textOf(part(chat, 'banner')).includes('shorter'), draftOf(chat)]).to.eql([true, long]);
    part(chat, 'input').value = '';
    await ask(chat, 'Short', said('Yes. '.repeat(500)));
    requests.next = { status: 413 };
    await ask(chat, 'One more');
    await until(() => part(chat, 'banner'));
    part(chat, 'banner').querySelector('[part=new]').click();
    await flush();
    expect([shown(chat), draftOf(chat)]).to.eql([[], 'One more']);
  });

  it('goes back to the end and the composer for Try again', async () => {
    const chat = await mountChat('style="height: 15em"');
    const request = await ask(chat, 'Hello\n'.repeat(40));
    await request.end();
    await until(() => part(chat, 'retry'));
    await nextFrame().then(nextFrame);
    part(chat, 'log').scrollTop = 0;
    await until(() => chat.shadowRoot.querySelector('.latest'));
    part(chat, 'retry').click();
    await flush();
    expect([chat.shadowRoot.querySelector('.latest'), part(chat, 'log').scrollTop > 0]).to.eql([null, true]);
    expect(focused(chat)).to.equal('input');
  });

  it('answers a confirmation with false for No', async () => {
    const chat = await mountChat('protocol="ag-ui"');
    const sent = record(chat, 'message-send');
    const request = await ask(chat, 'Cancel it');
    const interrupts = [{ id: 'q', reason: 'confirmation', message: 'Cancel order 7?' }];
    await request.send({ type: 'RUN_STARTED' }, { type: 'RUN_FINISHED', outcome: { type: 'interrupt', interrupts } });
    await request.end();
    await chat.updateComplete;
    expect(parts(chat, 'answer').map(textOf)).to.eql(['Yes', 'No']);
    await expectAccessible(chat);
    part(chat, 'no').click();
    await until(() => requests[1]);
    expect([requests[1].body.resume[0].payload, part(chat, 'answer'), focused(chat)]).to.eql([false, null, 'input']);
    expect(sent[1]).to.eql({ text: 'No', questionId: 'q', answer: false });
  });

  describe('with widgets', () => {
    const called = (toolName, input) => ({ type: 'tool-input-available', toolCallId: 'c', toolName, input });

    it('spells out a call’s names for a shopper, and points from the field to an approval’s buttons', async () => {
      const chat = await mountChat('launcher open');
      const approval = { type: 'tool-approval-request', toolCallId: 'c', approvalId: 'a' };
      await ask(chat, 'Cancel it', [called('cancelOrder', { order_id: 7 }), approval]);
      await until(() => part(chat, 'approve'));
      expect([part(chat, 'tool').ariaLabel, textOf(part(chat, 'args'))]).to.eql(['Cancel order', 'Order id 7']);
      expect(part(chat, 'input').placeholder).to.equal('Approve or reject above');
    });

    it('words an approval’s booleans and codes, and leaves its ids and amounts', async () => {
      const chat = await mountChat(`launcher open lang="zh-CN" strings='{ "code.store_credit": "余额" }'`);
      const args = { a: true, b: false, to: 'original_payment', or: 'store_credit', status: 'cancelled' };
      const exact = { userId: 'ann_lee', username: 'ann_lee', card: 'gift_card_7', promo: 'BIG_SALE', sum: 1200.5 };
      const approval = { type: 'tool-approval-request', toolCallId: 'c', approvalId: 'a' };
      await ask(chat, '取消', [called('cancelOrder', { ...args, ...exact }), approval]);
      await until(() => part(chat, 'approve'));
      expect([...part(chat, 'args').querySelectorAll('bdi')].map(textOf)).to.eql([
        ...['是', '否', 'original payment', '余额', '已取消'],
        ...Object.values(exact).map(String),
      ]);
    });

    it('folds a shop’s lookups into one line, but no failure or approval', async () => {
      const chat = await mountChat('launcher open');
      const call = (toolCallId, end) => [
        { ...called(toolCallId, {}), toolCallId },
        { ...end, toolCallId },
      ];
      const done = { type: 'tool-output-available', output: {} };
      await ask(chat, 'Cancel it', [
        ...call('search', done),
        ...call('order', done),
        ...call('track', { type: 'tool-output-error', errorText: 'Down' }),
        ...call('cancel', { type: 'tool-approval-request', approvalId: 'a' }),
      ]);
      await until(() => part(chat, 'approve'));
      expect(parts(chat, 'tool').map((card) => !!card.closest('details:not([open])'))).to.eql([
        true,
        true,
        false,
        false,
      ]);
      expect(parts(chat, 'calls').map((fold) => textOf(fold.firstElementChild))).to.eql(['2 steps']);
      await expectAccessible(chat);
    });

    it('keeps names from code off a page in another language, but for a call to approve', async () => {
      const chat = await mountChat('launcher open lang="zh-CN"');
      await ask(chat, '取消', [
        { ...called('searchProducts', { query: '水壶' }), toolCallId: 'b' },
        called('cancelOrder', { orderId: 7 }),
        { type: 'tool-approval-request', toolCallId: 'c', approvalId: 'a' },
      ]);
      await until(() => part(chat, 'approve'));
      expect(parts(chat, 'tool').map(({ ariaLabel }) => ariaLabel)).to.eql(['工具', 'cancelOrder']);
      expect(parts(chat, 'args').map(textOf)).to.eql(['水壶', 'orderId 7']);
    });

    for (const status of [500, 503]) {
      it(`says that Try again is safe only beside an approved call in doubt, after a ${status}`, async () => {
        const chat = await mountChat();
        await ask(chat, 'Refund', [
          called('refund', {}),
          { type: 'tool-approval-request', toolCallId: 'c', approvalId: `${status}` },
        ]);
        await until(() => part(chat, 'approve'));
        requests.next = { status };
        part(chat, 'approve').click();
        await until(() => part(chat, 'retry'));
        const said = [
          /may have gone/.test(textOf(part(chat, 'tool'))),
          /does not repeat/.test(textOf(part(chat, 'banner'))),
        ];
        expect(said).to.eql([status === 500, status === 500]);
      });
    }

    it('puts the host’s widget in place of the arguments that await approval', async () => {
      const chat = await mountChat();
      await Object.assign(chat, { widgets: { tools: { refund: ({ args }) => `Refund order ${args.order}` } } })
        .updateComplete;
      const approval = { type: 'tool-approval-request', toolCallId: 'c', approvalId: 'a' };
      await ask(chat, 'Refund', [called('refund', { order: 7 }), approval]);
      const inCard = () => [!!part(chat, 'args'), parts(chat, 'widget').map((node) => !!node.closest('[part~=tool]'))];
      expect([inCard(), textOf(part(chat, 'widget'))]).to.eql([[false, [true]], 'Refund order 7']);
      for (const refund of [() => false, () => null.order]) {
        await consoleErrors(() => (chat.widgets = { tools: { refund } }));
        expect(inCard()).to.eql([true, []]);
      }
    });

    for (const [question, reply, fields] of [
      ['How much is the Metro?', 'It is $79.', undefined],
      ['Metro 多少钱？', '请看：', ['price']],
      ['How much does the Metro weigh?', 'See here.', ['weightGrams']],
      ['Tell me about the Metro', 'It is $79.', ['price', 'weightGrams', 'capacityLiters', 'stock']],
    ]) {
      it(`shows ${fields ?? 'no table'} for “${question}”`, async () => {
        const chat = await mountChat('widgets');
        const output = { name: 'Metro', price: { amount: 7900, currency: 'USD' }, weightGrams: 620 };
        const result = { type: 'tool-output-available', toolCallId: 'c', output };
        await ask(chat, question, [called('get_product_specs', { productId: 'a' }), result, ...said(reply)]);
        await chat.updateComplete;
        await part(chat, 'widget')?.updateComplete;
        expect(part(chat, 'widget')?.snapshot.fields.map(({ key }) => key)).to.eql(fields);
      });
    }
  });
});
