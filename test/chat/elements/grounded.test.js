import { expect, fixture, waitUntil } from '@open-wc/testing';
import { html } from 'lit';
import sinon from 'sinon';
import { createSessionStore, createToolClient } from '../../../src/entries/core.ts';
import '../../../src/entries/define/agent-session.ts';
import '../../../src/entries/define/tool-provider.ts';
import { createClock, expectAccessible, flush, part, parts, record, textOf } from '../../helpers/elements.js';

const BAGS = { a: ['Metro', 7900, 620], b: ['Ridge', 12900, 780], c: ['Summit', 15900, 900], d: ['Trail', 19900, 990] };
const specsOf = (id, amount = BAGS[id][1]) => ({
  name: BAGS[id][0],
  price: { amount, currency: 'USD' },
  weightGrams: BAGS[id][2],
});
const TOMORROW = {
  covered: true,
  earliestDate: '2026-11-09',
  cutoffAt: '2026-11-08T16:00:00+08:00',
  timeZone: 'Asia/Shanghai',
};

const specs = (id, amount) => ['get_product_specs', { productId: id }, specsOf(id, amount)];
const delivery = (productId, result = TOMORROW) => [
  ['get_stock', { productId, region: '200040' }, { quantity: 3 }],
  ['get_delivery', { productId, region: '200040' }, result],
];

async function settle() {
  for (let round = 0; round < 3; round++) await new Promise((resolve) => setTimeout(resolve)).then(flush);
}

async function mount(attributes = 'checked widgets', tools = {}) {
  const provider = await fixture(`<tool-provider><agent-session ${attributes}></agent-session></tool-provider>`);
  const panel = provider.firstElementChild;
  const clock = createClock();
  const asked = [];
  const live = {
    get_product_specs: ({ productId }) => specsOf(productId),
    get_stock: () => ({ quantity: 5 }),
    ...tools,
  };
  const client = createToolClient(live, { clock });
  const listeners = new Set();
  provider.toolClient = {
    ...client,
    call: (name, args, context) => (asked.push(`${name} ${args.productId}`), client.call(name, args, context)),
    subscribe: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
  };
  const store = createSessionStore(null, { clock });
  store.subscribe((session) => (panel.session = session));
  let count = 0;

  function begin(calls) {
    store.addUserMessage('Question');
    store.push({ type: 'run-start' });
    for (const [name, args, result] of calls) {
      store.push({ type: 'tool-start', id: ++count, name, args });
      if (result) store.push({ type: 'tool-result', id: count, result });
    }
  }
  async function turn(calls, text) {
    begin(calls);
    store.push({ type: 'message-text', text });
    store.push({ type: 'run-end' });
    await settle();
  }

  const all = (selector) => [...panel.shadowRoot.querySelectorAll(selector)];
  const verdicts = (index = -1) => parts(all('checked-text').at(index), 'span').map(({ dataset }) => dataset.verdict);
  const cell = (table, product, field) => part(table, 'cell', `[data-product="${product}"][data-field=${field}]`);
  const tell = (change) => (listeners.forEach((listener) => listener(change)), settle());

  await turn([specs('a')], 'Hello');
  await waitUntil(() => (!panel.checked || all('checked-text')[0]) && (!panel.widgets || all('.widgets')[0]), '', {
    timeout: 60_000,
  });
  await settle();
  store.reset();
  await settle();
  asked.length = 0;
  return { panel, provider, store, clock, asked, live, begin, turn, all, verdicts, cell, tell };
}

describe('<agent-session checked>', () => {
  it('shows the figures that the calls back, and takes out the others', async () => {
    const { turn, all, verdicts, asked } = await mount('checked');
    await turn([specs('a'), specs('b')], 'The Metro costs $79. The Ridge costs $99. The Metro is the lightest.');
    expect(verdicts()).to.eql(['supported', 'contradicted', 'supported']);
    expect([all('checked-text')[0].shadowRoot.textContent.includes('$99'), asked]).to.eql([false, []]);
  });

  it('takes the newest result of each call, in earlier messages too, and withdraws what expires', async () => {
    const { turn, verdicts, clock } = await mount('checked');
    await turn([specs('a')], 'The Metro costs $79.');
    await turn([['get_product_specs', { productId: 'a' }, { status: 'timeout' }], specs('b')], 'The Metro costs $79.');
    expect([verdicts(0), verdicts(1)]).to.eql([['supported'], ['supported']]);
    await turn([specs('a', 6900)], 'The Metro costs $69. The Ridge costs $129.');
    expect([verdicts(0), verdicts(2)]).to.eql([['contradicted'], ['supported', 'supported']]);
    await clock.jump(3_700_000);
    await settle();
    expect(verdicts(2)).to.eql(['unsupported', 'unsupported']);
  });

  describe("with a host's own tool", () => {
    const reserve = (result) => ['reserve_product', { productId: 'a', quantity: 2 }, result];
    const ORDER = { orderId: 'R-1042', productId: 'a', quantity: 2 };
    const SAID = 'I reserved 2 units of the Metro, order R-1042.';

    it('keeps its identifier, and its figure until that expires', async () => {
      const { turn, all, verdicts, clock } = await mount('checked');
      await turn([specs('a'), reserve(ORDER)], SAID);
      expect(verdicts()).to.eql(['supported']);
      await clock.jump(301_000);
      await settle();
      expect(verdicts()).to.eql(['unsupported']);
      expect(all('checked-text')[0].shadowRoot.textContent).to.contain('order R-1042.');
    });

    it('takes nothing from a call that failed, or that is outdated', async () => {
      const { turn, all, verdicts, tell } = await mount('checked');
      await turn([specs('a'), reserve({ ...ORDER, ok: false })], SAID);
      expect(verdicts()).to.eql(['unsupported', 'unsupported']);
      expect(all('checked-text')[0].shadowRoot.textContent).not.to.contain('R-');
      await turn([reserve(ORDER)], SAID);
      expect(verdicts()).to.eql(['supported']);
      await tell();
      expect(verdicts()).to.eql(['unsupported', 'unsupported']);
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

describe('<agent-session widgets>', () => {
  it('gives each turn its own, and folds its calls into one line', async () => {
    const { panel, turn, all, asked } = await mount();
    const tickets = {
      queryId: 'theirs',
      recordIds: ['T-1'],
      rows: [{ id: 'T-1', subject: 'Zip' }],
      nextCursor: 'x',
    };
    await turn([specs('a'), specs('b')], 'One');
    await turn([...delivery('b'), ['lookup_records', { status: 'open' }, tickets]], 'Two');
    const [table, check, list, more] = parts(panel, 'widget');
    expect(table.snapshot.products.map(({ name }) => name)).to.eql(['Metro', 'Ridge']);
    expect(check.snapshot).to.include({ productName: 'Ridge', region: '200040', verdict: 'on-time' });
    expect([textOf(part(list, 'cell')), part(list, 'next'), more]).to.eql(['Zip', null, undefined]);
    expect(all('summary, figcaption').map(textOf)).to.eql(['2 steps', '3 steps', 'Ridge']);
    expect(asked, 'only what the agent left out').to.eql(['get_stock a', 'get_stock b']);
    await expectAccessible(panel);
  });

  it('asks the provider after expiry, and then shows one price in every turn and message', async () => {
    const { turn, all, verdicts, cell, clock, live } = await mount();
    await turn([specs('a')], 'The Metro costs $79.');
    await turn([specs('a'), specs('b')], 'Both');
    live.get_product_specs = () => ({ ok: false, reason: 'network' });
    await clock.jump(3_700_000);
    await settle();
    expect(verdicts(0)).to.eql(['unsupported']);

    live.get_product_specs = ({ productId }) => specsOf(productId, 6900);
    part(all('compare-table')[1], 'retry').click();
    await settle();
    for (const table of all('compare-table')) expect(textOf(cell(table, 'a', 'price'))).to.contain('69.00');
    expect(verdicts(0)).to.eql(['contradicted']);
  });

  it('follows the provider’s news and its refresh, and asks once for a result that comes expired', async () => {
    const { provider, turn, all, verdicts, cell, live, tell, asked, clock } = await mount();
    await turn([specs('a')], 'The Metro costs $79.');
    live.get_product_specs = () => specsOf('a', 6900);
    await tell({ name: 'get_product_specs' });
    expect([textOf(cell(all('compare-table')[0], 'a', 'price')), verdicts()]).to.eql(['$69.00', ['contradicted']]);

    asked.length = 0;
    live.get_product_specs = () => ({ ...specsOf('a'), checkedAt: clock() - 9_000_000 });
    await provider.refresh();
    await settle();
    await settle();
    expect([verdicts(), asked]).to.eql([['unsupported'], ['get_product_specs a', 'get_stock a']]);
  });

  it('waits for the end of the run before it asks for what has changed during it', async () => {
    const { store, begin, all, cell, live, tell, asked } = await mount();
    begin([specs('a')]);
    await settle();
    live.get_product_specs = () => specsOf('a', 6900);
    await tell();
    const price = () => cell(all('compare-table')[0], 'a', 'price');
    expect([price().dataset.state, asked]).to.eql(['loading', []]);
    store.push({ type: 'run-end' });
    await settle();
    expect(textOf(price())).to.equal('$69.00');
  });

  it('keeps denied calls, ids that could name a page and unlisted tools from the provider', async () => {
    const { panel, turn, all, asked } = await mount('widgets', { get_warranty: () => ({ years: 2 }) });
    const denials = record(panel, 'tool-denied');
    const fields = ['price', { key: 'years', type: 'number', tool: 'get_warranty' }];
    panel.widgets = { comparison: { fields } };
    await turn(
      [
        ['get_product_specs', { productId: 'a' }, { ok: false, reason: 'denied' }],
        ['get_product_specs', { productId: '/admin' }, specsOf('b')],
      ],
      'No',
    );
    await all('compare-table')[0].refresh();
    expect([asked, denials.length, textOf(all('summary')[0])]).to.eql([[], 1, '2 steps · Denied']);

    panel.widgets = { comparison: { fields }, live: ['get_warranty'] };
    await settle();
    await all('compare-table')[0].refresh();
    expect(asked).to.eql(['get_warranty a']);
  });

  it('shows the host’s own, and leaves approvals and unknown outcomes in the open', async () => {
    const { panel, store, begin, all } = await mount('widgets');
    panel.widgets = { tools: { get_return: ({ result }) => result && html`<i>${result.state}</i>` } };
    begin([
      ['get_return', {}, { state: 'Sent back' }],
      ['refund', {}],
      ['lookup_records', {}],
    ]);
    const { id } = store.snapshot.tools.at(-1);
    store.push({ type: 'tool-approval', id });
    store.stop();
    await settle();
    expect(all('.items > .tool [part=badge]').map(textOf)).to.eql(['Outcome unknown', 'Needs approval']);
    expect([textOf(all('i')[0]), all('record-lookup')[0].snapshot.state]).to.eql(['Sent back', 'loading']);

    store.dispatch({ type: 'tool-decision', id, approved: false });
    await settle();
    expect(textOf(part(all('record-lookup')[0], 'status'))).to.equal('You declined');
    expect(textOf(panel.shadowRoot)).not.to.match(/Cancelled|No access/);
  });
});

describe('<agent-session markdown>', () => {
  it('keeps HTML as text, loads no image and links only to origins that it was given', async () => {
    const { turn, all } = await mount('markdown link-origins="https://shop.example"');
    await turn([], '**Hi** <i>x</i> ![p](/p.png) [one](https://shop.example/a) [two](https://other.example/)');
    await waitUntil(() => all('strong').length, '', { timeout: 60_000 });
    expect([all('i, img').length, all('a[href^=https]').map(textOf)]).to.eql([0, ['one']]);
  });
});
