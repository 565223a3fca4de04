import { expect, nextFrame } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { expectAccessible, part, parts } from '../../../helpers/elements.js';
import { PICTURE, shopTable } from './shop.js';
import { bagTable, cell, valueTable } from './table.js';

const box = (element) => element.getBoundingClientRect();
const head = (table) => box(table.shadowRoot.querySelector('thead'));

/** Lets scroll events and resize observers have their say. */
async function drawn() {
  for (let frames = 0; frames < 3; frames++) await nextFrame();
}

/** The room that a 390 px page with 16 px margins leaves. */
async function onPhone(made, style = '') {
  const table = await made;
  table.style.cssText = `width: 358px; font-family: Arial, sans-serif; ${style}`;
  await drawn();
  // The code for scrolling loads once the table has overflowed.
  await table.updateComplete;
  await drawn();
  return table;
}

/** The words and figures that are on more than one line. */
function brokenWords({ shadowRoot }) {
  const walker = document.createTreeWalker(shadowRoot.querySelector('table'), NodeFilter.SHOW_TEXT);
  const broken = [];
  while (walker.nextNode()) {
    for (const { 0: word, index } of walker.currentNode.data.matchAll(/[^ \n]+/g)) {
      const range = new Range();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      const lines = [...range.getClientRects()].filter(({ width }) => width > 1).map(({ top }) => top);
      if (new Set(lines).size > 1) broken.push(word);
    }
  }
  return broken;
}

/** A table of 30 rows whose first product has a name of 100 characters. */
const tallTable = (count, properties) =>
  valueTable({}, Array(count).fill(1), {
    products: Array.from({ length: count }, (_, id) => ({
      id,
      name: id ? `Bag ${id}` : 'Roll top '.repeat(11) + 'X',
      image: PICTURE,
    })),
    fields: Array.from({ length: 30 }, (_, index) => ({ key: `f${index}`, type: 'number', path: 'v' })),
    ...properties,
  });

describe('<compare-table> on a phone', () => {
  afterEach(() => scrollTo(0, 0));

  it('fits three products, with each label above its values', async () => {
    const table = await onPhone(bagTable({ removable: true }));
    const scroller = part(table, 'scroller');
    expect(scroller.scrollWidth).to.equal(scroller.clientWidth);
    expect(box(part(table, 'label')).bottom).to.be.at.most(box(cell(table, 'bag-03', 'price')).top + 0.5);
    expect([brokenWords(table), part(table, 'next').checkVisibility()]).to.eql([[], false]);
  });

  it('makes a long word or figure smaller, and does not break it', async () => {
    const prices = ['IDR', 'CNY', 'CHF'].map((currency) => ({ amount: 1_299_900_000, currency }));
    const products = ['Schreibtischlampe', 'Weatherproofing kit', 'Featherlight'].map((name, id) => ({ id, name }));
    expect(brokenWords(await onPhone(valueTable({ type: 'money' }, prices, { products })))).to.eql([]);
  });

  for (const layout of ['columns', 'rows']) {
    it(`breaks no compound word in a name, label or value of ${layout}`, async () => {
      const products = ['Kaffeevollautomatenreiniger', 'Mug'].map((name, id) => ({ id, name }));
      const field = { type: 'text', label: 'Energieeffizienzklasse' };
      const made = valueTable(field, ['Polytetrafluorethylen', 'Steel'], { products, layout });
      for (const width of [358, 700]) {
        const table = await onPhone(made, `width: ${width}px`);
        expect(brokenWords(table)).to.eql([]);
        expect(
          [...parts(table, 'cell'), ...parts(table, 'name')].filter((one) => one.scrollWidth > one.clientWidth + 1),
        ).to.eql([]);
      }
    });

    it(`breaks no figure in ${layout}, and lets none leave its cell, in a wide font and little room`, async () => {
      const prices = [29_900, 129_900, 1_299_900_000].map((amount) => ({ amount, currency: 'CNY', was: amount * 2 }));
      const made = valueTable({ type: 'money', better: 'lower' }, prices, { layout });
      const table = await onPhone(made, 'width: 280px; font-family: DejaVu Sans, Verdana, sans-serif');
      expect(brokenWords(table)).to.eql([]);
      expect(parts(table, 'cell').filter((td) => td.scrollWidth > td.clientWidth + 1)).to.eql([]);
    });
  }

  it('breaks no long name beside a picture, at any width', async () => {
    const products = ['Featherlight Laptop', 'Tablet', 'Keyboard'].map((name, id) => ({ id, name, image: PICTURE }));
    const table = await valueTable({ type: 'number' }, [1, 2, 3], { products, removable: true });
    for (let width = 340; width < 1000; width += 20) {
      table.style.cssText = `width: ${width}px; max-width: none; font-family: Arial, sans-serif`;
      expect(brokenWords(table), `${width} px`).to.eql([]);
    }
  });

  it('shows three lines of a long name, and all of it as its title', async () => {
    const name = part(await onPhone(tallTable(3)), 'name');
    expect(box(name).height / parseFloat(getComputedStyle(name).lineHeight)).to.be.closeTo(3, 0.2);
    expect(name.title).to.have.length(100);
  });

  it('gives the prices of a row one size, each on one line', async () => {
    const prices = [{ amount: 1900, from: true }, { amount: 900 }, { amount: 129_999 }];
    const values = prices.map((price) => ({ ...price, currency: 'USD' }));
    const shown = parts(await onPhone(valueTable({ type: 'money' }, values, { lang: 'zh' })), 'price');
    expect(new Set(shown.map((price) => getComputedStyle(price).fontSize)).size).to.equal(1);
    expect(box(shown[0]).height).to.be.below(1.6 * box(shown[1]).height);
  });

  it('puts a rating’s words under its stars as a whole', async () => {
    const table = await valueTable({ type: 'rating' }, Array(14).fill(4));
    const words = new Range();
    words.selectNode(part(table, 'rating').lastChild);
    expect(words.getClientRects()).to.have.length(1);
  });

  it('keeps the names in view to the end of a box that is lower than the full header', async () => {
    const table = await onPhone(tallTable(3, { buyable: true }), '--ge-max-height: 130px');
    const scroller = part(table, 'scroller');
    scroller.scrollTop = 1e5;
    await drawn();
    expect(head(table).top).to.be.closeTo(box(scroller).top, 2);
  });

  it('puts each label above its values in a long table too', async () => {
    const table = await onPhone(tallTable(17));
    const [label, first] = [part(table, 'label'), cell(table, 0, 'f0')].map(box);
    expect(label.bottom).to.be.at.most(first.top + 0.5);
    expect(first.width).to.be.closeTo(box(part(table, 'product')).width, 1);
  });

  it('keeps a large picture inside its column', async () => {
    const table = await onPhone(shopTable(), '--ge-image-size: 9em');
    for (const header of parts(table, 'product')) {
      expect(box(header.querySelector('img')).right).to.be.at.most(box(header).right);
    }
  });

  it('puts no bands beside a picture, and marks only the place of one that is lacking', async () => {
    const table = await valueTable({ type: 'number' }, [1, 2], { products: [{ id: 0, image: PICTURE }, 1] });
    const fills = [...table.shadowRoot.querySelectorAll('.picture')].map((at) => getComputedStyle(at).backgroundColor);
    expect(fills.map((fill) => fill === 'rgba(0, 0, 0, 0)')).to.eql([true, false]);
  });

  it('shows the edge of a fourth product and arrows, and snaps to a column', async () => {
    const table = await onPhone(tallTable(6));
    const scroller = part(table, 'scroller');
    const [, second, , fourth] = parts(table, 'product');
    expect(box(scroller).right - box(fourth).left).to.be.within(15, 60);
    const isLit = (name) => getComputedStyle(part(table, name)).opacity === '1';
    expect([part(table, 'next').checkVisibility(), isLit('previous'), isLit('next')]).to.eql([true, false, true]);
    await expectAccessible(table);

    scroller.scrollLeft = second.offsetWidth - 20;
    await drawn();
    expect(box(second).left).to.be.closeTo(box(scroller).left, 2);
    expect(isLit('previous')).to.equal(true);

    part(table, 'previous').click();
    while (scroller.scrollLeft > 1) await nextFrame();
  });

  it('keeps English in order on a right-to-left page, and a name under its picture', async () => {
    const table = await onPhone(tallTable(3, { dir: 'rtl' }));
    const letterOf = (element, letter) => {
      const words = [...element.childNodes].find((node) => node instanceof Text && node.data.trim());
      const range = new Range();
      range.setStart(words, words.data.search(letter));
      range.setEnd(words, words.data.search(letter) + 1);
      return box(range);
    };
    expect(letterOf(parts(table, 'name')[1], /1/).right).to.be.closeTo(box(parts(table, 'image')[1]).right, 2);
    const sources = part(table, 'switch-sources');
    expect(letterOf(sources, /\?/).left).to.be.above(letterOf(sources, /W/).left);
  });

  it('shades its lower edge while there are rows below it', async () => {
    const table = await onPhone(tallTable(3));
    const scroller = part(table, 'scroller');
    const isShaded = () => getComputedStyle(scroller.parentNode, '::after').content !== 'none';
    expect(isShaded()).to.equal(true);
    scroller.scrollTop = scroller.scrollHeight;
    await drawn();
    expect(isShaded()).to.equal(false);
  });

  for (const [sticky, count] of [
    ['box', 3],
    ['box', 6],
    ['page', 3],
    ['page', 6],
  ]) {
    it(`shrinks the header of ${count} products once it sticks to the ${sticky}, and moves no row`, async () => {
      const table = await onPhone(tallTable(count, { sticky }), '--ge-sticky-top: 40px');
      const scroller = sticky === 'box' ? part(table, 'scroller') : document.scrollingElement;
      const rowPlace = () => box(parts(table, 'row')[10]).top + scroller.scrollTop;
      const [full, place] = [head(table).height, rowPlace()];
      for (const top of [60, 200, 700]) {
        scroller.scrollTop = top;
        await drawn();
        expect(scroller.scrollTop).to.be.closeTo(top, 1);
        expect(rowPlace()).to.be.closeTo(place, 1);
      }
      expect(head(table).top).to.be.closeTo(sticky === 'box' ? box(scroller).top : 40, 2);
      expect([full > 130, head(table).height < 64]).to.eql([true, true]);
      scroller.scrollTop = 0;
      await drawn();
      expect(head(table).height).to.equal(full);
    });
  }

  it('brings the full header back when the keyboard reaches a control that the small one leaves out', async () => {
    const table = await onPhone(tallTable(3, { removable: true }));
    const scroller = part(table, 'scroller');
    scroller.scrollTop = 700;
    await drawn();
    scroller.focus();
    await sendKeys({ press: 'Tab' });
    await drawn();
    expect([box(table.shadowRoot.activeElement).width, scroller.scrollTop]).to.eql([24, 0]);
  });
});
