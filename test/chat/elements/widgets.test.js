import { expect, nextFrame, waitUntil } from '@open-wc/testing';
import { html } from 'lit';
import { expectAccessible, part, parts, record, textOf } from '../../helpers/elements.js';
import { delivery, mount, settle, specs, specsOf } from './turns.js';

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

  it('follows its end through 30 turns, and draws the blocks out of view only while no reply is followed', async () => {
    const { panel, store, begin, all } = await mount('widgets style="width: 400px; height: 30em"');
    const log = part(panel, 'log');
    const layout = () => settle().then(nextFrame).then(nextFrame).then(settle);
    const isSkipped = () => getComputedStyle(all('.items')[0]).contentVisibility === 'auto';
    const gaps = new Set();
    for (let turn = 0; turn < 30; turn++) {
      begin(turn % 3 ? [] : [specs('a'), specs('b')]);
      store.push({ type: 'message-text', text: 'The Metro costs $79. '.repeat(1 + (turn % 5)) });
      await layout();
      gaps.add(log.scrollHeight - log.scrollTop - log.clientHeight < 2);
      if (turn < 29) store.push({ type: 'run-end' });
    }
    const height = log.scrollHeight;
    expect([[...gaps], isSkipped(), all('.latest')]).to.eql([[true], true, []]);
    log.scrollTop -= 300;
    await layout();
    expect([isSkipped(), all('.latest').length]).to.eql([false, 1]);
    expect(log.scrollHeight).to.be.closeTo(height, 1);
  }).timeout(60_000);

  it('asks the provider after expiry, and then shows one price in every turn and message', async () => {
    const { turn, all, verdicts, cell, clock, live } = await mount();
    await turn([specs('a')], 'The Metro costs $79.');
    await turn([specs('a'), specs('b')], 'Both');
    live.get_product_specs = () => ({ ok: false, reason: 'network' });
    await clock.jump(3_700_000);
    await settle();
    expect(part(all('checked-text')[0], 'earlier')).not.to.equal(null);

    live.get_product_specs = ({ productId }) => specsOf(productId, 6900);
    part(all('compare-table')[1], 'retry').click();
    await settle();
    for (const table of all('compare-table')) expect(textOf(cell(table, 'a', 'price'))).to.contain('69.00');
    expect(verdicts(0)).to.eql(['contradicted']);
  });

  it('shares the agent’s price with a table on the page, until the conversation ends', async () => {
    const { provider, store, turn, cell, clock } = await mount();
    const table = Object.assign(document.createElement('compare-table'), { products: ['a'], fields: ['price'] });
    provider.append(table);
    await settle();
    await clock.jump(1000);
    await turn([specs('a', 6900)], 'For you');
    expect(textOf(cell(table, 'a', 'price'))).to.equal('$69.00');
    store.reset();
    await settle();
    expect(textOf(cell(table, 'a', 'price'))).to.equal('$79.00');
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
    const { turn, all } = await mount('checked="false" markdown link-origins="https://shop.example"');
    await turn([], '**Hi** <i>x</i> ![p](/p.png) [one](https://shop.example/a) [two](https://other.example/)');
    await waitUntil(() => all('strong').length, '', { timeout: 60_000 });
    expect([all('i, img').length, all('a[href^=https]').map(textOf)]).to.eql([0, ['one']]);
  });
});
