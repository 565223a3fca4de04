import { expect, fixture, html } from '@open-wc/testing';
import '../../../../src/entries/define/compare-table.ts';
import '../../../../src/entries/define/tool-activity.ts';
import { comparisonScenarios, createBagTools, createMockClient } from '../../../../src/testing/index.ts';
import { expectAccessible, flush, part, parts, settled, textOf } from '../../../helpers/elements.js';

describe('<tool-activity>', () => {
  it('follows an element that comes later, and lets go when it leaves', async () => {
    const root = await fixture(html`<div><tool-activity for="traced"></tool-activity></div>`);
    const activity = root.firstElementChild;
    await expectAccessible(activity);
    const faults = [{ tool: 'get_stock', args: { productId: 'bag-02' }, error: 'network', message: '<b>no route</b>' }];
    const table = Object.assign(document.createElement('compare-table'), {
      id: 'traced',
      products: 'bag-01, bag-02',
      plan: comparisonScenarios['wrong-plan'].plan,
      toolClient: createMockClient(createBagTools(), { faults }),
    });
    await settled(root.appendChild(table));
    const lines = parts(activity, 'call').map(textOf);
    expect(lines[0]).to.match(/^get_product_specs productId: "bag-01" Succeeded \d+ ms catalogue\/bag-01$/);
    expect(lines[3]).to.match(/Failed · No connection \d+ ms <b>no route<\/b>$/);
    expect(lines[6]).to.match(/^place_order .* Blocked · Tool not allowed/);
    await expectAccessible(activity);

    table.remove();
    await flush();
    expect(textOf(part(activity, 'status'))).to.equal('No calls yet.');
  });

  it('shows the calls that it is given, whatever else is in the list', async () => {
    const activity = await fixture(
      html`<tool-activity lang="zh-CN" .calls=${[null, { name: 'get_stock', state: 'loading' }]}></tool-activity>`,
    );
    expect(parts(activity, 'call').map(textOf)).to.eql(['get_stock 进行中']);
  });
});
