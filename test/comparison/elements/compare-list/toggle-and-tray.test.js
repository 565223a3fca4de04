import { expect, html, nextFrame, waitUntil } from '@open-wc/testing';
import sinon from 'sinon';
import { sendKeys, setViewport } from '@web/test-runner-commands';
import {
  consoleErrors,
  expectAccessible,
  flush,
  nextEvent,
  part,
  parts,
  settled,
  textOf,
} from '../../../helpers/elements.js';
import { click, ids, KEY, list, page, shown, useEmptyList, visitLink } from './list.js';

const toggles = (...products) => products.map((id) => html`<compare-toggle product-id=${id}></compare-toggle>`);
const boxes = (root) => [...root.querySelectorAll('compare-toggle')].map((toggle) => part(toggle, 'toggle'));
const ticks = (root) => boxes(root).map(({ checked }) => checked);
const items = (tray) => parts(tray, 'item').map(({ dataset }) => dataset.product);
const isShown = (element) => element.getClientRects().length > 0;

describe('<compare-toggle>', () => {
  useEmptyList();

  it('puts its product in the list, and takes it out', async () => {
    const { root } = await page(
      html`<compare-toggle product-id="tee" name="Tee" image="/tee.jpg" href="tee.html"></compare-toggle
        >${toggles('tee', 'mug')}`,
    );
    await click(boxes(root)[0]);
    const href = new URL('tee.html', document.baseURI).href;
    expect(JSON.parse(localStorage[KEY]).products).to.eql([{ id: 'tee', name: 'Tee', image: '/tee.jpg', href }]);
    expect(ticks(root)).to.eql([true, true, false]);
    await expectAccessible(root);
    await click(boxes(root)[1]);
    expect(ticks(root)).to.eql([false, false, false]);
  });

  it('has its words in line with those beside it', async () => {
    const { root } = await page(
      html`<span>$29</span> <compare-toggle product-id="tee"><span>Tee</span></compare-toggle>`,
    );
    const [beside, own] = [...root.querySelectorAll('span')].map((words) => {
      const range = new Range();
      range.selectNodeContents(words);
      return range.getBoundingClientRect().top;
    });
    expect(own).to.be.closeTo(beside, 1.5);
  });

  it('follows its id and its list, and is disabled with no id', async () => {
    list.add('tee');
    const { root, find } = await page(html`<compare-toggle></compare-toggle>`);
    const after = async (properties) => (
      Object.assign(find('compare-toggle'), properties),
      await flush(),
      ticks(root)[0]
    );
    expect(boxes(root)[0].disabled).to.equal(true);
    expect([await after({ productId: 'tee' }), await after({ list: 'shoes' }), await after({ list: true })]).to.eql([
      true,
      false,
      true,
    ]);
  });

  for (const [where, content] of Object.entries({
    'the tray': html`${toggles('a', 'b', 'c')}<compare-tray max="2"></compare-tray>`,
    'another toggle': html`<compare-toggle product-id="a" max="2"></compare-toggle>${toggles('b', 'c')}`,
  })) {
    it(`says that the list is full, by the max of ${where}`, async () => {
      const { root, find } = await page(content);
      for (const box of boxes(root)) await click(box);
      const last = find('[product-id=c]');
      expect(ticks(root)).to.eql([true, true, false]);
      expect(textOf(part(last, 'full'))).to.equal('You can compare up to 2. Remove one first.');
      await expectAccessible(last);
      await click(boxes(root)[0]);
      expect(part(last, 'full')).to.equal(null);
    });
  }

  it('takes more than four while a tray allows it', async () => {
    const { root, find } = await page(html`${toggles(...'abcdef')}<compare-tray max="6"></compare-tray>`);
    for (const box of boxes(root).slice(0, 5)) await click(box);
    find('compare-tray').remove();
    await click(boxes(root)[5]);
    expect(ids()).to.eql([...'abcde']);
  });

  it('renames its product in the page’s language', async () => {
    list.add({ id: 'tee', name: 'Tee', image: '/tee.jpg' });
    await page(html`<compare-toggle product-id="tee" name="T-Shirt"></compare-toggle>`);
    expect(list.products).to.eql([{ id: 'tee', name: 'T-Shirt', image: '/tee.jpg' }]);
  });

  it('says so where storage is full, as does the tray', async () => {
    const { root, find } = await page(html`${toggles('a')}<compare-tray></compare-tray>`);
    const full = sinon.stub(Storage.prototype, 'setItem').throws();
    await click(boxes(root)[0]).finally(() => full.restore());
    for (const tag of ['compare-toggle', 'compare-tray']) {
      expect(textOf(part(find(tag), 'unsaved'))).to.include('cannot save');
    }
  });

  it('names a max that it cannot read', async () => {
    const logged = await consoleErrors(() => page(html`<compare-toggle product-id="a" max="lots"></compare-toggle>`));
    expect(logged).to.eql(['<compare-toggle> max: expected a whole number from 1 to 100, got "lots"']);
  });

  it('follows another window of the site', async () => {
    const { root, find } = await page(html`${toggles('a', 'b')}<iframe title="Another tab"></iframe>`);
    const heard = nextEvent(window, 'storage');
    find('iframe').contentWindow.localStorage.setItem(KEY, '{"version":1,"products":[{"id":"b"}]}');
    await heard;
    await flush();
    expect(ticks(root)).to.eql([false, true]);
  });
});

describe('<compare-tray>', () => {
  useEmptyList();
  beforeEach(() => setViewport({ width: 1200, height: 700 }));

  async function trayWith(products, content = html`<compare-tray></compare-tray>`) {
    products.forEach(list.add);
    const made = await page(content);
    return { ...made, tray: made.find('compare-tray') };
  }

  it('shows each product as text, with a count, and asks no tool', async () => {
    const { tray, client } = await trayWith([{ id: 'a', name: '<b>Tee</b>' }, 'b']);
    expect(parts(tray, 'name').map(textOf)).to.eql(['<b>Tee</b>', 'b']);
    expect(textOf(part(tray, 'count'))).to.equal('2 of 4 chosen');
    expect(client.calls).to.eql([]);
    await expectAccessible(tray);
    tray.lang = 'zh-CN';
    await flush();
    expect(textOf(part(tray, 'count'))).to.equal('已选 2/4 件');
  });

  it('removes one product for a double click, and keeps the keyboard’s place', async () => {
    const { tray, root } = await trayWith(['a', 'b', 'c'], html`${toggles('a')}<compare-tray></compare-tray>`);
    for (const detail of [1, 2]) {
      part(tray, 'remove').dispatchEvent(new MouseEvent('click', { detail }));
      await flush();
    }
    expect(items(tray)).to.eql(['b', 'c']);
    boxes(root)[0].focus();
    await click(parts(tray, 'remove')[1]);
    expect(tray.shadowRoot.activeElement).to.equal(part(tray, 'remove'));
    await click(part(tray, 'clear'));
    expect([ids(), part(tray, 'tray'), document.activeElement.localName]).to.eql([[], null, 'compare-toggle']);
  });

  it('gives the room to products rather than empty places, and breaks no word', async () => {
    await setViewport({ width: 1440, height: 900 });
    const { tray } = await trayWith(['Featherlight', 'Mütze'.repeat(40)]);
    const [short, long] = parts(tray, 'name');
    expect(part(tray, 'item').offsetWidth).to.be.above(3 * tray.shadowRoot.querySelector('.place').offsetWidth);
    expect([short.scrollWidth, long.offsetHeight]).to.eql([short.clientWidth, short.offsetHeight]);
  });

  it('folds away on a phone', async () => {
    const { tray } = await trayWith(['a', 'b', { id: 'c', name: 'Mütze'.repeat(40) }]);
    // WebKit can keep a shared sheet's media rules as they were, if no element used it while the window was resized.
    await setViewport({ width: 390, height: 700 });
    await waitUntil(() => isShown(part(tray, 'fold')), 'it folds', { timeout: 20_000 });
    expect(part(tray, 'tray').offsetHeight).to.be.below(70);
    expect([isShown(part(tray, 'item')), isShown(part(tray, 'open'))]).to.eql([false, true]);
    await expectAccessible(tray);
    await click(part(tray, 'fold'));
    expect(part(tray, 'fold').ariaExpanded).to.equal('true');
    expect(parts(tray, 'remove').every((button) => button.getBoundingClientRect().right <= innerWidth)).to.equal(true);
    await expectAccessible(tray);
  });

  it('covers neither the end of the page nor the focus, and leaves nothing behind', async () => {
    const before = document.body.children.length;
    const { tray, root, find } = await trayWith(
      [],
      html`<compare-tray></compare-tray>
        <div></div>
        ${toggles('a')}<br /><button>End</button>`,
    );
    find('div').style.height = '150vh';
    const isClear = (element) =>
      element.getBoundingClientRect().bottom <= part(tray, 'tray').getBoundingClientRect().top + 1;
    await click(boxes(root)[0]);
    find('compare-toggle').scrollIntoView({ block: 'end' });
    await waitUntil(() => isClear(boxes(root)[0]), 'the toggle is clear', { timeout: 20_000 });
    await sendKeys({ press: 'Tab' });
    await waitUntil(() => isClear(find('button')), 'the focus is clear', { timeout: 20_000 });
    scrollTo(0, 1e6);
    expect(isClear(root)).to.equal(true);
    list.clear();
    await nextFrame();
    expect([document.body.children.length, document.adoptedStyleSheets.length]).to.eql([before + 1, 0]);
  });

  it('fits four products in a theme with large text', async () => {
    await setViewport({ width: 1440, height: 900 });
    const { tray } = await trayWith(['a', 'b', 'c', 'd']);
    tray.style.fontSize = '22px';
    const { scrollWidth, clientWidth } = part(tray, 'item').parentElement;
    expect(scrollWidth).to.equal(clientWidth);
  });

  it('stands on the page’s own bar, and gets its room back after a morph', async () => {
    const { tray, find } = await trayWith(
      [],
      html`<compare-tray></compare-tray>
        <nav></nav>`,
    );
    find('nav').style.cssText = 'position: fixed; inset: auto 0 0; height: 60px; z-index: 9999';
    list.add('a');
    const isAbove = () => part(tray, 'tray')?.getBoundingClientRect().bottom <= find('nav').getBoundingClientRect().top;
    await waitUntil(isAbove, 'it is lifted', { timeout: 20_000 });
    document.body.lastElementChild.remove();
    await flush();
    expect(document.body.lastElementChild.offsetHeight).to.be.closeTo(part(tray, 'tray').offsetHeight + 60, 1);
  });

  const BAR = 'position: fixed; inset: auto 0 0; height: 60px; z-index: 9999';
  const INNER_BAR = 'position: absolute; inset: auto 0 0; height: 60px; pointer-events: auto';
  const add = (parent, cssText) => parent.appendChild(Object.assign(document.createElement('div'), { style: cssText }));

  for (const [name, addBars, floor] of [
    ['a bar in a shadow root', (box) => add(add(box).attachShadow({ mode: 'open' }), BAR), 60],
    ['a bar in a box with no height', (box) => add(add(box, `${BAR}; height: 0`), INNER_BAR), 60],
    ['a bar in a layer', (box) => add(add(box, 'position: fixed; inset: 0; pointer-events: none'), INNER_BAR), 60],
    ['two bars', (box) => [add(box, BAR), add(box, `${BAR}; bottom: 60px`)], 120],
    [
      'a bar, but under one that is lifted',
      (box) => [add(box, BAR), add(box, `${BAR}; bottom: var(--ge-tray-height)`)],
      60,
    ],
    [
      'a bar, but not on what scrolls in a fixed box',
      (box) => [add(box, BAR), add(add(box, 'position: fixed; inset: 0 0 60px'), INNER_BAR)],
      60,
    ],
    [
      'a bar, but not on a heading that sticks to the top',
      (box) => [
        add(box, BAR),
        add(add(box, 'position: absolute; inset: auto 0 60px'), 'position: sticky; top: 0; height: 40px'),
      ],
      60,
    ],
  ]) {
    it(`stands on ${name}, which came after it`, async () => {
      const { tray, find } = await trayWith(
        ['a'],
        html`<compare-tray></compare-tray>
          <main></main>`,
      );
      const lift = () => parseFloat(getComputedStyle(part(tray, 'tray')).bottom);
      await nextFrame();
      addBars(find('main'));
      await waitUntil(() => Math.abs(lift() - floor) <= 1, 'it is lifted', { timeout: 20_000 });
      find('main').hidden = true;
      await waitUntil(() => lift() <= 1, 'it comes down', { timeout: 20_000 });
    });
  }

  it('takes the loader’s notice for no table of the host’s', async () => {
    const { tray } = await trayWith(['bag-01'], html`<compare-tray><p data-load-error>Failed</p></compare-tray>`);
    await click(part(tray, 'open'));
    expect(isShown(part(tray, 'table'))).to.equal(true);
  });

  it('links to its page, with the products where they cannot be stored', async () => {
    const { tray } = await trayWith(['a'], html`<compare-tray href="/compare"></compare-tray>`);
    expect(part(tray, 'open').getAttribute('href')).to.equal('/compare');
    localStorage[KEY] = '{"version":2}';
    list.add('b');
    await flush();
    expect(part(tray, 'open').href).to.equal(`${location.origin}/compare?compare=a&compare=b`);
  });

  it('shows the share link, whether or not it can be copied', async () => {
    const { tray } = await trayWith(['a', 'b'], html`<compare-tray href="/compare"></compare-tray>`);
    const copied = [];
    for (const [clipboard, words] of [
      [{ writeText: async (text) => copied.push(text) }, 'Link copied'],
      [{ writeText: () => Promise.reject(new Error('Refused')) }, 'Copy this link'],
      [undefined, 'Copy this link'],
    ]) {
      Object.defineProperty(navigator, 'clipboard', { configurable: true, value: clipboard });
      await click(part(tray, 'share'));
      expect(textOf(part(tray, 'link').parentElement)).to.equal(words);
    }
    delete navigator.clipboard;
    expect([...copied, part(tray, 'link').value]).to.eql(
      Array(2).fill(`${location.origin}/compare?compare=a&compare=b`),
    );
    await click(part(tray, 'remove'));
    expect(part(tray, 'link')).to.equal(null);
  });

  it('warns of a link that has an id which no link-pattern allows', async () => {
    const { tray } = await trayWith(['MU793LL/A', 'b']);
    Object.defineProperty(navigator, 'clipboard', { configurable: true, value: { writeText() {} } });
    await click(part(tray, 'share'));
    expect(textOf(part(tray, 'partial'))).to.equal('Some products in this link may not be shown.');
    tray.linkPattern = '\\w+/A';
    await click(part(tray, 'share'));
    delete navigator.clipboard;
    expect(part(tray, 'partial')).to.equal(null);
  });

  it('counts a list that another page let grow', async () => {
    const { tray } = await trayWith([...'abcdef']);
    expect(textOf(part(tray, 'count'))).to.equal('6 of 6 chosen');
  });

  it('shows a whole picture, or else a letter', async () => {
    const { tray } = await trayWith([
      { id: 'a', image: '/test/helpers/picture.svg' },
      { id: 'b', name: 'Mug' },
    ]);
    expect(getComputedStyle(part(tray, 'image')).objectFit).to.equal('contain');
    expect(parts(tray, 'item')[1].querySelector('.picture').dataset.letter).to.equal('M');
  });

  it('does not cover the note that the list is full', async () => {
    const content = html`<canvas height="1500"></canvas><br />${toggles('b')}<compare-tray max="1"></compare-tray>`;
    const { tray, root, find } = await trayWith(['a'], html`${content}<br /><canvas height="500"></canvas>`);
    await waitUntil(() => document.querySelector('compare-tray-room'), 'it makes room', { timeout: 20_000 });
    find('compare-toggle').scrollIntoView({ block: 'end' });
    boxes(root)[0].click();
    await flush();
    const [note, bar] = [part(find('compare-toggle'), 'full'), part(tray, 'tray')];
    expect(note.getBoundingClientRect().bottom).to.be.at.most(bar.getBoundingClientRect().top);
  });

  it('opens the comparison in a dialog, and gives the focus back', async () => {
    const { tray } = await trayWith(['bag-01', 'bag-03'], html`<compare-tray fields="weightGrams"></compare-tray>`);
    await click(part(tray, 'open'));
    const table = await settled(part(tray, 'table'));
    expect(part(tray, 'dialog').matches(':modal')).to.equal(true);
    expect(table.snapshot.products.map(({ cells }) => cells.weightGrams.value)).to.eql([620, 450]);
    await expectAccessible(tray);
    const closed = nextEvent(part(tray, 'dialog'), 'close');
    await sendKeys({ press: 'Escape' });
    await closed;
    await flush();
    expect([table.isConnected, tray.shadowRoot.activeElement]).to.eql([false, part(tray, 'open')]);
  });

  it('shows the host’s own table in the dialog', async () => {
    const { tray, find } = await trayWith(
      ['bag-01'],
      html`<compare-tray><compare-table list></compare-table></compare-tray>`,
    );
    expect(isShown(find('compare-table'))).to.equal(false);
    await click(part(tray, 'open'));
    expect([isShown(find('compare-table')), part(tray, 'table')]).to.eql([true, null]);
  });

  it('opens a share link by itself, and the visitor’s own list after that', async () => {
    visitLink('bag-02', 'bag-03');
    const { tray } = await trayWith(['bag-01']);
    expect(ids(part(tray, 'table').snapshot.products)).to.eql(['bag-02', 'bag-03']);
    const closed = nextEvent(part(tray, 'dialog'), 'close');
    await click(part(tray, 'close'));
    await closed;
    await click(part(tray, 'open'));
    expect(ids(part(tray, 'table').snapshot.products)).to.eql(['bag-01']);
  });

  it('opens each link that a router leads to once', async () => {
    const { tray } = await trayWith(['bag-01']);
    const route = async (change) => (change(), dispatchEvent(new Event('popstate')), shown());
    await route(() => visitLink('bag-02'));
    const closed = nextEvent(part(tray, 'dialog'), 'close');
    tray.close();
    await closed;
    await route(() => history.replaceState(null, '', `${location.href}&sort=price`));
    expect(part(tray, 'dialog')).to.equal(null);
  });

  it('leaves a share link to the page’s own table', async () => {
    visitLink('bag-02');
    const { tray } = await trayWith([], html`<compare-tray></compare-tray><compare-table list></compare-table>`);
    expect(part(tray, 'dialog')).to.equal(null);
  });
});
