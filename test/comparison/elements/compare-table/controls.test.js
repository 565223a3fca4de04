import { expect } from '@open-wc/testing';
import {
  comparisonScenarios,
  createBagTools,
  createManualClient,
  createMockClient,
} from '../../../../src/testing/index.ts';
import {
  createClock,
  expectAccessible,
  flush,
  part,
  parts,
  record,
  settled,
  textOf,
} from '../../../helpers/elements.js';
import { bagTable, cell, fieldsShown, row, valueTable } from './table.js';

const click = (element) => (element.click(), flush());
const switches = (table) => table.shadowRoot.querySelectorAll('[role=switch]');
const GROUPED = [
  { key: 'weightGrams', group: 'Size' },
  'price',
  { key: 'capacityLiters', group: 'Size' },
  { key: 'stock', group: 'Supply' },
];

for (const layout of ['columns', 'rows']) {
  describe(`<compare-table layout="${layout}">`, () => {
    it('is a table with a caption and scoped headers on both axes', async () => {
      const table = await bagTable({ layout, caption: 'Bags' });
      const scopes = (name) => [...new Set(parts(table, name).map(({ scope }) => scope))];
      expect([scopes('product'), scopes('label')]).to.eql(layout === 'rows' ? [['row'], ['col']] : [['col'], ['row']]);
      expect(textOf(table.shadowRoot.querySelector('table > caption'))).to.equal('Bags');
      expect(part(table, 'scroller').tabIndex).to.equal(0);
    });

    it('hides only what is known and equal, never a row of unknowns', async () => {
      const fields = ['price', { key: 'warrantyYears', type: 'number' }, { key: 'colour', type: 'text' }];
      const table = await bagTable({ layout, fields });
      const changes = record(table, 'differences-change');
      await click(switches(table)[0]);
      expect([fieldsShown(table), changes]).to.eql([['price', 'colour'], [{ differencesOnly: true }]]);
      expect(textOf(part(table, 'summary'))).to.contain('1 identical detail is hidden');
    });

    it('gathers fields in groups that close and open, keeping the focus', async () => {
      const table = await bagTable({ layout, fields: GROUPED });
      const button = part(table, 'group').querySelector('button');
      button.focus();
      await click(button);
      expect([fieldsShown(table), button.getAttribute('aria-expanded')]).to.eql([['price', 'stock'], 'false']);
      expect(table.shadowRoot.activeElement).to.equal(button);
      await expectAccessible(table);
      await click(button);
      expect(fieldsShown(table)).to.eql(['price', 'weightGrams', 'capacityLiters', 'stock']);
    });

    it('scrolls inside itself, with the headers of both axes staying in view', async () => {
      const fields = Array.from({ length: 30 }, (_, index) => ({ key: `f${index}`, type: 'number', path: 'v' }));
      const table = await valueTable({}, Array(30).fill(1), { layout, fields });
      table.parentNode.style.cssText = 'display: flex; width: 320px';
      const scroller = part(table, 'scroller');
      scroller.scrollIntoView();
      scroller.scrollTo(1e5, 1e5);
      await flush();
      const box = scroller.getBoundingClientRect();
      const last = (scope) =>
        [...table.shadowRoot.querySelectorAll(`th[scope=${scope}]`)].at(-1).getBoundingClientRect();
      expect(box.width).to.be.at.most(320);
      expect(Math.min(scroller.scrollLeft, scroller.scrollTop)).to.be.above(500);
      expect(last('row').left).to.be.closeTo(box.left, 2);
      expect(last('col').top).to.be.closeTo(box.top, 2);
    });

    it('keeps its size while values, pictures and failures arrive', async () => {
      const toolClient = createManualClient();
      const table = await bagTable({ layout, toolClient, manual: true });
      table.refresh();
      await flush();
      const sizes = () =>
        [table, ...parts(table, 'cell')].flatMap((element) => {
          const { width, height } = element.getBoundingClientRect();
          return [width, height];
        });
      const before = sizes();
      const tools = createBagTools();
      toolClient.calls.forEach((call, index) =>
        index === 2 ? call.reject(new Error()) : call.resolve(tools[call.name](call.args)),
      );
      await settled(table);
      sizes().forEach((size, index) => expect(size).to.be.closeTo(before[index], 0.75));
    });

    for (const [name, scenario] of Object.entries(comparisonScenarios)) {
      it(`passes axe in the scenario ${name}`, async () => {
        await expectAccessible(
          await bagTable({ ...scenario, layout, timeout: 20, removable: true, showSources: true }),
        );
      });
    }
  });
}

describe('<compare-table> controls', () => {
  it('asks again for just the failed call, from one button', async () => {
    const table = await bagTable(comparisonScenarios['specs-fail']);
    const { queryId } = table.snapshot;
    expect(parts(table, 'retry')).to.have.length(1);
    await click(part(table, 'retry'));
    await settled(table);
    expect(table.toolClient.calls.slice(6)).to.eql([{ name: 'get_product_specs', args: { productId: 'bag-02' } }]);
    expect([textOf(cell(table, 'bag-02', 'weightGrams')), table.snapshot.queryId]).to.eql(['780 g', queryId]);
    expect(table.shadowRoot.activeElement).to.equal(part(table, 'scroller'));
  });

  it("shows each value's source and age on demand", async () => {
    const clock = createClock();
    const table = await bagTable({ toolClient: createMockClient(createBagTools(), { clock }) });
    await click(switches(table)[1]);
    expect(row(table, 'weightGrams')[1]).to.equal('780 g catalogue/bag-02 · just now');
    await clock.jump(180_000);
    expect(row(table, 'weightGrams')[1]).to.equal('780 g catalogue/bag-02 · 3 minutes ago');
  });

  it('gives the age alone where the tool named no source', async () => {
    const table = await valueTable({ type: 'number' }, [1], { showSources: true });
    expect(row(table, 'v')).to.eql(['1 Checked just now']);
  });

  it('says that a product was not found, and offers to ask again only once', async () => {
    const table = await bagTable({ products: ['bag-01', 'gone', { id: 'old', name: 'Old bag' }] });
    expect(parts(table, 'name').map(textOf)).to.eql(['City Commuter', 'Product not found gone', 'Old bag']);
    expect(parts(table, 'retry')).to.eql([]);
    expect(textOf(table.shadowRoot.querySelector('.footer .button'))).to.equal('Ask again');
  });

  it('offers no differences for one product', async () => {
    const table = await bagTable({ products: 'bag-01', switches: 'differences highlight empty' });
    expect([...switches(table)].map((button) => button.checkVisibility())).to.eql([false, false, true]);
  });

  it('leaves the removal of a product to the host', async () => {
    const table = await bagTable({ removable: true });
    const removals = record(table.parentNode, 'product-remove');
    await click(parts(table, 'remove')[1]);
    expect([removals, parts(table, 'product').length]).to.eql([[{ productId: 'bag-02' }], 3]);
  });

  it("places the host's content, which never hides that a value is unknown", async () => {
    const table = await bagTable(comparisonScenarios['specs-fail']);
    table.innerHTML =
      '<button slot="actions:bag-03">Add</button><i slot="cell:bag-01:price">Sale</i><i slot="cell:bag-02:price">Sale</i>';
    await flush();
    const [action, known, unknown] = [...table.children].map((child) => child.assignedSlot.closest('th, td'));
    expect([action.dataset.product, known, unknown]).to.eql([
      'bag-03',
      cell(table, 'bag-01', 'price'),
      cell(table, 'bag-02', 'price'),
    ]);
    expect(textOf(unknown)).to.equal('Unknown · Lookup failed');
  });

  it('passes axe while empty, idle and loading', async () => {
    await expectAccessible(await bagTable({ products: '' }));
    const table = await bagTable({ manual: true, toolClient: createManualClient() });
    await expectAccessible(table);
    table.refresh();
    await flush();
    await expectAccessible(table);
  });
});
