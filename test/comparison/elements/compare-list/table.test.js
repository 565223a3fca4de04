import { expect, html } from '@open-wc/testing';
import { consoleErrors, expectAccessible, flush, part, parts, record, settled } from '../../../helpers/elements.js';
import { click, ids, KEY, list, page, useEmptyList, visitLink } from './list.js';

describe('<compare-table list>', () => {
  useEmptyList();

  async function tableWith(products, content = html`<compare-table list></compare-table>`, faults) {
    products.forEach(list.add);
    const { find, client } = await page(content, faults);
    const table = await settled(find('compare-table'));
    return { table, client, shown: () => ids(table.snapshot.products) };
  }

  async function pick(table, id) {
    const picker = table.shadowRoot.querySelector('select');
    picker.value = id;
    picker.dispatchEvent(new Event('change'));
    await settled(table);
  }

  it('follows the list, and stores a fresh name in place of the old one', async () => {
    const faults = [{ args: { productId: 'bag-01' }, error: 'network' }];
    const { table, shown, client } = await tableWith([{ id: 'bag-02', name: 'Reisetasche' }], undefined, faults);
    expect(client.calls).to.have.length(2);
    list.add({ id: 'bag-01', name: 'Mine' });
    await settled(table);
    for (const { products } of [table.snapshot, list]) {
      expect(products.map(({ name }) => name)).to.eql(['Overnight Pro', 'Mine']);
    }
    list.clear();
    await flush();
    expect([shown(), table.snapshot.status]).to.eql([[], 'idle']);
  });

  it('has a list only where it is asked to', async () => {
    const { table, shown } = await tableWith(['bag-01'], html`<compare-table products="bag-03"></compare-table>`);
    const seen = [];
    for (const value of [undefined, true, 'false', '', false, 'true', 'shoes', null]) {
      table.list = value;
      await flush();
      seen.push(shown().join());
    }
    expect(seen).to.eql(['bag-03', 'bag-01', 'bag-03', 'bag-01', 'bag-03', 'bag-01', '', 'bag-03']);
  });

  it('removes a product itself, and still says so', async () => {
    const { table, shown } = await tableWith(['bag-01', 'bag-02']);
    const removed = record(table, 'product-remove');
    await click(part(table, 'remove'));
    expect([ids(), shown(), removed]).to.eql([['bag-02'], ['bag-02'], [{ productId: 'bag-01' }]]);
  });

  it('changes a variant in its place, with that variant’s name and link', async () => {
    const { table } = await tableWith([
      { id: 'tee:red', name: 'Red tee', image: '/test/helpers/picture.svg' },
      'bag-01',
    ]);
    await pick(table, 'tee:blue');
    expect(ids()).to.eql(['tee:blue', 'bag-01']);
    expect(list.products[0]).to.eql({ id: 'tee:blue', name: 'Tee, blue', href: '/tee?colour=blue' });
    expect(parts(table, 'name')[0].textContent).to.include('Tee, blue');
  });

  it('keeps a card ticked through its variants, and takes it only once', async () => {
    const content = html`<compare-toggle product-id="tee:"></compare-toggle><compare-table list></compare-table>`;
    const { table } = await tableWith(['tee:'], content);
    const box = part(table.previousElementSibling, 'toggle');
    for (const id of ['tee:red', 'tee:blue']) await pick(table, id);
    expect([box.checked, list.add('tee:'), ids()]).to.eql([true, true, ['tee:blue']]);
    expect(JSON.parse(localStorage[KEY]).products[0].variantOf).to.equal('tee:');
    await click(box);
    expect(ids()).to.eql([]);
  });

  it('never keeps the old name for a variant that the tools fail on', async () => {
    const faults = [{ args: { productId: 'tee:blue' }, error: 'network' }];
    const { table } = await tableWith([{ id: 'tee:red', name: 'Red tee' }], undefined, faults);
    await pick(table, 'tee:blue');
    expect(list.products).to.eql([{ id: 'tee:blue', name: 'blue' }]);
  });

  describe('with a share link', () => {
    it('shows and changes the link’s products, and leaves the visitor’s own alone', async () => {
      visitLink('bag-02', 'tee:red');
      const { table, shown } = await tableWith(['bag-01']);
      const stored = localStorage[KEY];
      await expectAccessible(table);
      await pick(table, 'tee:blue');
      await click(part(table, 'remove'));
      expect([shown(), localStorage[KEY]]).to.eql([['tee:blue'], stored]);
      expect(new URLSearchParams(location.search).getAll('compare')).to.eql(['tee:blue']);
      await click(part(table, 'mine'));
      expect([shown(), part(table, 'shared'), history.state]).to.eql([['bag-01'], null, { own: 'state' }]);
      expect(location.search).not.to.include('compare');
    });

    it('adds them to the list on request, with their names', async () => {
      visitLink('bag-02', 'bag-01');
      const { table, shown } = await tableWith(['bag-01']);
      await click(part(table, 'keep'));
      expect(list.products.map(({ name }) => name)).to.eql(['City Commuter', 'Overnight Pro']);
      expect(shown()).to.eql(['bag-01', 'bag-02']);
      expect(table.shadowRoot.activeElement).not.to.equal(null);
    });

    it('offers to replace a list that has no room, and nothing for a link that is too long', async () => {
      visitLink(...'abcde');
      const { table } = await tableWith(['bag-01']);
      expect([part(table, 'keep'), !!part(table, 'full')]).to.eql([null, true]);
      await click(part(table, 'remove'));
      expect(part(table, 'keep').textContent).to.include('Replace my list');
      await click(part(table, 'keep'));
      expect(ids()).to.eql([...'bcde']);
    });

    it('asks nothing about an id that could name a page, unless link-pattern allows it', async () => {
      visitLink('/logout', 'bag-01', '/p/tee');
      const { table, shown, client } = await tableWith([]);
      expect([shown(), !!part(table, 'refused')]).to.eql([['bag-01'], true]);
      table.setAttribute('link-pattern', '/p/\\w+');
      await settled(table);
      expect(shown()).to.eql(['bag-01', '/p/tee']);
      expect(await consoleErrors(() => (table.linkPattern = '('))).to.have.length(1);
      expect(shown()).to.eql(['bag-01']);
      expect(client.calls.filter(({ args }) => args.productId === '/logout')).to.eql([]);
    });

    it('says so where it refuses them all', async () => {
      visitLink('/logout');
      const { table, shown } = await tableWith(['bag-01']);
      expect([shown(), !!part(table, 'refused'), part(table, 'keep')]).to.eql([[], true, null]);
    });

    it('follows a Turbo visit to another link', async () => {
      visitLink('bag-02');
      const { table, shown } = await tableWith([]);
      visitLink('bag-03');
      document.documentElement.dispatchEvent(new Event('turbo:render', { bubbles: true }));
      await settled(table);
      expect(shown()).to.eql(['bag-03']);
    });

    it('gives way to the visitor’s own list at the tray’s Compare', async () => {
      visitLink('bag-02');
      const content = html`<compare-table list></compare-table><compare-tray></compare-tray>`;
      const { table, shown } = await tableWith(['bag-01'], content);
      await click(part(table.nextElementSibling, 'open'));
      expect(shown()).to.eql(['bag-01']);
    });

    it('is ignored by the table of another list', async () => {
      visitLink('bag-02');
      const { shown } = await tableWith([], html`<compare-table list="shoes"></compare-table>`);
      expect(shown()).to.eql([]);
    });

    it('is ignored by a table with no list', async () => {
      visitLink('bag-02');
      const { shown } = await tableWith([], html`<compare-table products="bag-03"></compare-table>`);
      expect(shown()).to.eql(['bag-03']);
    });
  });
});
