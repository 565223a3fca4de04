import { expect, html } from '@open-wc/testing';
import {
  consoleErrors,
  expectAccessible,
  flush,
  part,
  parts,
  record,
  settled,
  textOf,
} from '../../../helpers/elements.js';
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

  /** Shares a table's products, and opens that link as someone with an empty list. */
  async function receive(table) {
    Object.defineProperty(navigator, 'clipboard', { configurable: true, value: undefined });
    await click(part(table, 'share'));
    delete navigator.clipboard;
    const { value } = part(table, 'link');
    list.clear();
    history.replaceState(null, '', value);
    dispatchEvent(new Event('popstate'));
    await settled(table);
  }

  const CARD = html`<compare-toggle product-id="tee:" name="Tee"></compare-toggle><compare-table list></compare-table>`;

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
    const { table } = await tableWith(['tee:'], CARD);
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

  it('does not pick a variant that has a column already', async () => {
    const { table } = await tableWith(['tee:red', 'tee:blue']);
    await pick(table, 'tee:blue');
    expect(list.products.map(({ name }) => name)).to.eql(['Tee, red', 'Tee, blue']);
    expect(part(table, 'picker').value).to.equal('tee:red');
  });

  it('keeps a variant’s own name, until its card is in another language', async () => {
    const { table } = await tableWith(['tee:'], CARD);
    await pick(table, 'tee:blue');
    table.parentNode.remove();
    const names = [];
    for (const [lang, name] of [
      ['', 'Tee'],
      ['zh', 'T恤'],
    ]) {
      await page(html`<compare-toggle lang=${lang} product-id="tee:" name=${name}></compare-toggle>`);
      names.push(list.products[0].name);
    }
    expect([names, ids()]).to.eql([['Tee, blue', 'T恤'], ['tee:blue']]);
  });

  describe('with a share link', () => {
    afterEach(() => scrollTo(0, 0));

    for (const where of ['before it was shared', 'in the link']) {
      it(`knows the product of a variant that was picked ${where}`, async () => {
        const isInLink = where === 'in the link';
        if (isInLink) visitLink('tee:');
        const { table } = await tableWith(isInLink ? [] : ['tee:'], CARD);
        await pick(table, 'tee:blue');
        if (!isInLink) await receive(table);
        await click(part(table, 'keep'));
        const box = part(table.previousElementSibling, 'toggle');
        expect([box.checked, list.add('tee:'), ids()]).to.eql([true, true, ['tee:blue']]);
      });
    }

    it('keeps a longer list than usual, unless the page allows fewer', async () => {
      const { table } = await tableWith([...'abcdef']);
      await receive(table);
      const { root } = await page(html`<compare-toggle max="5"></compare-toggle>`);
      expect(part(table, 'keep')).to.equal(null);
      root.remove();
      await flush();
      await click(part(table, 'keep'));
      expect(ids()).to.eql([...'abcdef']);
    });

    it('calls it shared only where the visitor comes from elsewhere', async () => {
      visitLink('bag-02');
      const said = [];
      for (const referrer of ['https://mail.example/', `${location.origin}/bags`]) {
        Object.defineProperty(document, 'referrer', { configurable: true, value: referrer });
        said.push(textOf(part((await tableWith([])).table, 'shared').querySelector('p')));
      }
      delete document.referrer;
      expect(said).to.eql(['This comparison was shared with you.', 'Your comparison']);
    });

    it('comes into view from far down the page, but only for a link', async () => {
      const content = html`<canvas height="3000"></canvas><compare-table list></compare-table>`;
      const { table: own } = await tableWith(['bag-01'], content);
      expect(scrollY).to.equal(0);
      own.parentNode.remove();
      visitLink('bag-02');
      const { table } = await tableWith([], content);
      expect(part(table, 'product').getBoundingClientRect().bottom).to.be.within(0, innerHeight);
    });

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
