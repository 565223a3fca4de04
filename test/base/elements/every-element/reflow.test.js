import { expect } from '@open-wc/testing';
import { nextEvent } from '../../../helpers/elements.js';
import { create, STATES } from './states.js';

/** Browser zoom divides the viewport: 200% makes 1280 × 720 into 640 × 360. Text zoom only enlarges the font. */
const SCREENS = {
  '320 px': { width: 320, height: 568 },
  '320 px, right to left': { width: 320, height: 568, dir: 'rtl' },
  '200% zoom': { width: 640, height: 360 },
  '200% text': { width: 640, height: 720, fontSize: '200%' },
};

const isSeen = (node) => node.checkVisibility() && !node.closest('.visually-hidden');
const nodesOf = (element) => [...element.shadowRoot.querySelectorAll('*')].filter(isSeen);
const names = (nodes) => nodes.map((node) => node.outerHTML.replace(/<!--.*?-->/g, '').slice(0, 100));

describe('reflow', () => {
  // A frame has a viewport of its own, in every engine and below any window's least size.
  const frame = create('iframe', { src: new URL('frame.html', import.meta.url) });
  before(() => nextEvent(document.body.appendChild(frame), 'load'));
  after(() => frame.remove());

  async function show(name, { width, height, dir = 'ltr', fontSize = '' }) {
    Object.assign(frame, { width, height });
    frame.getBoundingClientRect();
    Object.assign(frame.contentDocument.documentElement, { dir }).style.fontSize = fontSize;
    return frame.contentWindow.show(name);
  }

  for (const { name, isShown } of STATES) {
    it(`${name} never widens the page or cuts off its words`, async () => {
      for (const [screen, settings] of Object.entries(SCREENS)) {
        const element = await show(name, settings);
        const page = frame.contentDocument.documentElement;
        expect([isShown(element), frame.contentWindow.innerWidth], screen).to.eql([true, settings.width]);
        expect(page.scrollWidth, screen).to.be.at.most(page.clientWidth);
        // WebKit leaves out the space before a figure that must not break, when it works out whether that fits.
        const slack = (node) =>
          node.querySelector(':scope > :is(.unbroken, .day)') ? parseFloat(getComputedStyle(node).fontSize) * 0.4 : 1;
        const spills = (node) => node.clientWidth && node.scrollWidth > node.clientWidth + slack(node);
        // These scroll, or show only a part of their value. WebKit counts a picker's options into its form's width.
        const scrolls = '[part~=scroller], select, form:has(select), input';
        // The remove button hangs into its cell's padding. The cell, and the name, must still hold their contents.
        const holdsRemove = 'th :has([part=remove])';
        const boxes = nodesOf(element).filter((node) => !node.matches(`${scrolls}, ${holdsRemove}`));
        expect(names(boxes.filter(spills)), screen).to.eql([]);
      }
    });

    it(`${name} is mirrored from right to left`, async () => {
      const offsets = async (dir, side) => {
        const element = await show(name, { width: 720, height: 2000, dir });
        const edge = (node) => node.getBoundingClientRect()[side];
        // The order of words in a line is the browser's business.
        const isBlock = (node) =>
          !/^(inline|contents|table-column)/.test(frame.contentWindow.getComputedStyle(node).display);
        const blocks = nodesOf(element).filter(
          (node) => isBlock(node) && !node.closest('option') && !node.parentElement?.closest('[dir]'),
        );
        return blocks.map((node) => ({ node, offset: Math.abs(edge(node) - edge(frame.contentDocument.body)) }));
      };
      const [ltr, rtl] = [await offsets('ltr', 'left'), await offsets('rtl', 'right')];
      const moved = rtl.filter(({ offset }, index) => Math.abs(offset - ltr[index].offset) > 2);
      expect(names(moved.map(({ node }) => node))).to.eql([]);
    });
  }

  for (const [name, selector] of [
    ['<compare-table> known', 'td[data-field=weightGrams]'],
    ['<compare-table> mixed', '[part=summary]'],
    ['<delivery-check> on time', '[data-tool=get_stock] p'],
    ['<record-lookup> known', '[part~=status] b'],
  ]) {
    it(`${name} keeps English words and figures in their order on a right-to-left page`, async () => {
      const { shadowRoot } = await show(name, { width: 720, height: 2000, dir: 'rtl' });
      const text = [...shadowRoot.querySelector(selector).childNodes].find(
        (node) => node.nodeName === '#text' && /^\w/.test(node.data),
      );
      const [first, last] = [0, text.length - 1].map((offset) => {
        const range = frame.contentDocument.createRange();
        range.setStart(text, offset);
        range.setEnd(text, offset + 1);
        return range.getBoundingClientRect().left;
      });
      expect(first).to.be.below(last);
    });
  }
});
