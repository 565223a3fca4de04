import { expect, waitUntil } from '@open-wc/testing';
import sinon from 'sinon';
import { flush, part, parts, textOf } from '../../helpers/elements.js';
import { delivery, mount, settle, specs, specsOf } from './turns.js';

const earlier = (all, index) => part(all('checked-text')[index], 'earlier')?.textContent ?? null;

describe('<agent-session checked>', () => {
  it('shows the figures that the calls back, and takes out the others', async () => {
    const { turn, all, verdicts, asked } = await mount('checked');
    await turn([specs('a'), specs('b')], 'The Metro costs $79. The Ridge costs $99. The Metro is the lightest.');
    expect(verdicts()).to.eql(['supported', 'contradicted', 'supported']);
    expect([all('checked-text')[0].shadowRoot.textContent.includes('$99'), asked]).to.eql([false, []]);
  });

  for (const around of ['tool-provider', 'div']) {
    it(`takes the newest result or refusal of each call, in earlier messages too, in a <${around}>`, async () => {
      const { turn, verdicts } = await mount('checked', {}, around);
      await turn([specs('a')], 'The Metro costs $79.');
      await turn(
        [['get_product_specs', { productId: 'a' }, { status: 'timeout' }], specs('b')],
        'The Metro costs $79.',
      );
      expect([verdicts(0), verdicts(1)]).to.eql([['supported'], ['supported']]);
      await turn([specs('a', 6900)], 'The Metro costs $69. The Ridge costs $129.');
      expect([verdicts(0), verdicts(2)]).to.eql([['contradicted'], ['supported', 'supported']]);
      for (const [index, reason] of ['denied', 'not-found'].entries()) {
        await turn([specs('c')], 'The Summit costs $159.');
        expect(verdicts()).to.eql(['supported']);
        await turn([['get_product_specs', { productId: 'c' }, { ok: false, reason }]], 'Sorry.');
        expect(verdicts(3 + 2 * index), reason).to.eql(['unsupported']);
      }
    });
  }

  it('keeps an aged turn’s figures under their time, but not its stock, and wants fresh evidence for a new one', async () => {
    const { turn, all, verdicts, clock } = await mount('');
    await turn([specs('a'), ...delivery('a')], 'The Metro costs $79. It is in stock.');
    expect([verdicts(0), earlier(all, 0)]).to.eql([['supported', 'supported'], null]);
    await clock.jump(3_700_000);
    await settle();
    expect(earlier(all, 0)).to.match(/^Checked \d+:\d\d/);
    await turn([], 'The Metro costs $79.');
    await turn([], 'Anything else?');
    expect([verdicts(0), verdicts(1)]).to.eql([['supported', 'unsupported'], ['unsupported']]);
  });

  it('tells stock and delivery that have aged from those that never had support', async () => {
    const { turn, all, clock } = await mount('');
    await turn(
      [specs('a'), ...delivery('a')],
      'The Metro is in stock.\n\nIt should arrive tomorrow.\n\nThe Ridge is in stock.',
    );
    await clock.jump(3_700_000);
    await turn([], 'The Metro is in stock.');
    expect(all('checked-text').map((text) => textOf(part(text, 'text')).match(/(?<=\[).*?(?=\])/g))).to.eql([
      ['stock may have changed', 'delivery may have changed', 'stock not confirmed'],
      ['stock not confirmed'],
    ]);
  });

  for (const [how, ending] of Object.entries({
    'is stopped': [{ type: 'run-end', status: 'cancelled' }],
    'breaks off': [{ type: 'error', message: 'Lost' }],
    'is cut short': [{ type: 'error', code: 'cut-short', recoverable: true }, { type: 'run-end' }],
  })) {
    it(`does not show the refused end of a reply that ${how}, then or later`, async () => {
      const { store, begin, turn, all } = await mount('');
      const CASES = {
        'The Ridge costs **$12': /^The Ridge costs$/,
        'The Ridge costs $12.': /^The Ridge costs$/,
        'The Ridge costs $129, and weighs 78': /^The Ridge costs \$129, and( weighs)?$/,
        'The Ridge costs $129': /^The Ridge costs \$129$/,
        'The Ridge costs $12. I hope': /corrected.*I hope$/s,
      };
      for (const text of Object.keys(CASES)) {
        begin([specs('b')]);
        for (const event of [{ type: 'message-text', text }, ...ending]) store.push(event);
      }
      await turn([], 'Bye.');
      Object.values(CASES).forEach((shown, at) => expect(all('checked-text')[at].shownText).to.match(shown));
    });
  }

  it('leaves an earlier message alone when a result is about something else', async () => {
    const { turn, all } = await mount('');
    await turn([specs('a'), specs('b')], 'The Metro is the lightest.');
    const updates = sinon.spy(all('checked-text')[0], 'requestUpdate');
    await turn([specs('c')], 'The Summit costs $159.');
    expect(updates.callCount).to.equal(0);
  });

  it('says that undated history is earlier', async () => {
    const { panel, all, verdicts } = await mount('');
    const [name, input, output] = specs('a');
    const call = { type: `tool-${name}`, toolCallId: 'c', state: 'output-available', input, output };
    panel.history = [{ id: 'm', role: 'assistant', parts: [call, { type: 'text', text: 'The Metro costs $79.' }] }];
    await waitUntil(() => all('checked-text')[0]);
    await settle();
    expect([verdicts(), earlier(all, 0)]).to.eql([['supported'], 'From earlier. Figures may have changed.']);
  });

  it('draws a table once the code for it has come, and never as bars', async () => {
    const { turn, all } = await mount('');
    await turn([specs('a')], 'Here:\n\n| Bag | Price |\n|---|---|\n| Metro | $79 |');
    const [text] = all('checked-text');
    expect(text.shownText).to.match(/^Here:[^|]*$/);
    await text.updateComplete;
    expect(part(text, 'table').innerText).to.match(/Metro\s+\$79/);
  });

  it('takes standing facts as a text or a list', async () => {
    const { panel, turn, verdicts } = await mount('');
    await turn([], 'Returns are accepted for 30 days.');
    for (const [facts, verdict] of [
      ['Returns are accepted for 30 days.', 'supported'],
      [undefined, 'unsupported'],
      ['["Gift wrap costs $3.", "Returns are accepted for 30 days."]', 'supported'],
    ]) {
      panel.facts = facts;
      await settle();
      expect(verdicts()).to.eql([verdict]);
    }
  });

  for (const mode of ['true', 'report']) {
    it(`tells of each finished message once, with checked="${mode}"`, async () => {
      const { panel, store, begin, turn, all } = await mount(`checked="${mode}"`);
      const events = [];
      panel.addEventListener('text-checked', ({ detail }) => events.push(detail));
      begin([specs('a')]);
      store.push({ type: 'message-text', id: 'm', text: 'The Metro costs $99. Enjoy' });
      await settle();
      expect(events).to.eql([]);
      store.push({ type: 'run-end' });
      await turn([specs('a', 6900)], 'Bye.');
      expect(events.map(({ spans }) => spans.length)).to.eql([1, 0]);
      expect(events[0].messageId).to.equal('m');
      expect(events[0].spans[0]).to.include({ start: 16, end: 19, kind: 'figure', verdict: 'contradicted' });
      expect(all('checked-text')[0].shownText.includes('$99')).to.equal(mode === 'report');
    });
  }

  it('opens the sources of all corrections in a mark, in view at the end of the log', async () => {
    const { panel, turn, all } = await mount('style="width: 360px; height: 14em"');
    await turn([specs('a')], 'The Metro costs $99 and weighs 900 g.');
    const [text] = all('checked-text');
    part(text, 'mark').click();
    await waitUntil(() => part(text, 'source'));
    expect(textOf(part(text, 'source'))).to.match(/^Metro, Price: \$79\.00; Metro, Weight: 620 g ?From “[^“]+$/);
    const [note, log] = [part(text, 'source'), part(panel, 'log')].map((one) => one.getBoundingClientRect());
    expect(note.bottom).to.be.at.most(log.bottom + 1);
  });

  it('names an id once in its source, and a status in the page’s language', async () => {
    const { turn, all } = await mount('lang="zh"');
    await turn([['get_order', {}, { orderId: 'A-1042', status: 'on-hold' }]], 'Order A-1042 is on hold.');
    const facts = parts(all('checked-text')[0], 'span').map(({ title }) => title.split('\n')[0]);
    expect(facts).to.eql(['A-1042', 'A-1042的状态：已暂停']);
  });

  it('shows the figures that the user is asked to agree to, unless a result contradicts them', async () => {
    const { store, begin, turn, all } = await mount('');
    const CASES = [
      ['Cancel order 7 and refund $50?', { confirm: true }, /^Cancel order 7 and refund \$50\?$/],
      ['Order A-17 or A-18?', { choices: ['A-17', 'A-18'] }, /^Order A-17 or A-18\?$/],
      ['The Metro costs $99. Buy it?', { confirm: true }, /\$79\.00 \(corrected\)/],
      ['It will arrive tomorrow. Buy it?', { confirm: true }, /not confirmed/],
      ['Gift wrap costs $50. How many?', {}, /not confirmed/],
    ];
    for (const [text, answers] of CASES) {
      begin([specs('a')]);
      store.push({ type: 'question', id: text, text, ...answers });
      store.push({ type: 'run-end' });
    }
    await turn([], 'Bye.');
    CASES.forEach(([, , shown], at) => expect(textOf(part(all('checked-text')[at], 'text'))).to.match(shown));
  });

  it('leads from a figure to its cell in the turn’s table', async () => {
    const { turn, all, cell } = await mount();
    await turn([specs('a'), specs('b')], 'The Ridge costs $129.');
    part(all('checked-text')[0], 'span').click();
    const [table] = all('compare-table');
    await table.updateComplete;
    await settle();
    expect(table.shadowRoot.activeElement === cell(table, 'b', 'price')).to.equal(true);
  });

  describe("with a host's own tool", () => {
    const reserve = (result) => ['reserve_product', { productId: 'a', quantity: 2 }, result];
    const ORDER = { orderId: 'R-1042', productId: 'a', quantity: 2 };
    const SAID = 'I reserved 2 units of the Metro, order R-1042.';

    it('takes nothing from a call that failed, or that is outdated', async () => {
      const { provider, turn, all, verdicts } = await mount('checked');
      await turn([specs('a'), reserve({ ...ORDER, ok: false })], SAID);
      expect(verdicts()).not.to.include('supported');
      expect(all('checked-text')[0].shadowRoot.textContent).not.to.contain('R-');
      await turn([reserve(ORDER)], SAID);
      expect(all('checked-text')[1].shownText).to.equal(SAID);
      await provider.refresh();
      await settle();
      expect(verdicts()).not.to.include('supported');
    });
  });

  it('ranks only the products of the latest turn that asked, up to the message', async () => {
    const { turn, verdicts } = await mount('checked');
    await turn([specs('b'), specs('c')], 'The Ridge is the lightest.');
    await turn(delivery('b'), 'The Ridge is the lightest.');
    await turn([specs('a'), specs('d')], 'The Metro is the lightest.');
    await turn([specs('c'), specs('d')], 'The Summit is the lightest. The Metro is the lightest.');
    expect([0, 1, 2, 3].flatMap(verdicts)).to.eql([...Array(4).fill('supported'), 'unsupported']);
  });

  it('takes a delivery from the latest turn that asked, up to the message', async () => {
    const { turn, verdicts } = await mount('checked');
    await turn([specs('a'), specs('b'), ...delivery('a')], 'The Metro should arrive tomorrow.');
    await turn(delivery('b', { covered: false }), 'The Metro should arrive tomorrow.');
    expect([verdicts(0), verdicts(1)]).to.eql([['supported'], ['unsupported']]);
  });

  it('knows a product that it names from long ago, after 10,000 events', async () => {
    const { turn, begin, store, verdicts, all } = await mount();
    await turn([specs('a')], 'Hello');
    for (let n = 0; n < 1700; n++) {
      begin([['get_product_specs', { productId: `p${n}` }, { ...specsOf('b'), name: `Item ${n}` }]]);
      store.push({ type: 'message-text', text: 'Here it is.' });
      store.push({ type: 'run-end' });
    }
    await turn([], 'The Metro costs $79.');
    expect(verdicts()).to.eql(['supported']);
    expect(all('checked-text').length).to.be.below(100);
  });

  it('copies a message as it shows', async () => {
    const { panel, turn } = await mount('checked');
    const writeText = sinon.stub(navigator.clipboard, 'writeText').resolves();
    try {
      await turn([specs('a')], 'The **Metro** costs $79. It holds 99 L.');
      part(panel, 'copy').click();
      await flush();
      expect(writeText.firstCall.args[0])
        .to.match(/^The Metro costs \$79\./)
        .and.not.contain('99');
      expect(part(panel, 'copy').ariaLabel).to.equal('Copied');
    } finally {
      writeText.restore();
    }
  });

  it('selects a message that it may not copy', async () => {
    const { panel, turn } = await mount('checked');
    sinon.stub(navigator.clipboard, 'writeText').rejects();
    const select = sinon.spy(Selection.prototype, 'selectAllChildren');
    try {
      await turn([], 'Hello.');
      part(panel, 'copy').click();
      await flush();
      expect(select.firstCall.args[0].matches('[part~=assistant]')).to.equal(true);
      expect(part(panel, 'copy').ariaLabel).not.to.equal('Copied');
    } finally {
      sinon.restore();
    }
  });
});
