import { expect, fixture, html } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import '../../../../src/entries/index.ts';
import { consoleErrors, expectAccessible, flush } from '../../../helpers/elements.js';
import { STATES } from './states.js';
import { loadAllParts } from './on-use.js';

before(loadAllParts);

const forceColors = (active) => executeServerCommand('force-colors', { active });
const boxesOf = (element) =>
  [element, ...element.shadowRoot.querySelectorAll('*')].flatMap((node) => [...node.getClientRects()]);

async function shown({ show, isShown }) {
  const parent = await fixture(html`<div></div>`);
  let element;
  const logged = await consoleErrors(() => (element = show(parent)).updateComplete);
  expect(isShown(element), 'its state is on show').to.equal(true);
  return { element, logged };
}

for (const entry of STATES) {
  describe(entry.name, () => {
    it('passes axe in light and dark, and logs only input that it refuses', async () => {
      const { element, logged } = await shown(entry);
      expect(logged).to.have.length(entry.state === 'refused' ? 1 : 0);
      await expectAccessible(element);
    });

    it('takes no room while hidden, whatever display the page gives it', async () => {
      const { element } = await shown(entry);
      const before = boxesOf(element);
      element.hidden = true;
      expect(boxesOf(element)).to.eql([]);
      element.style.display = 'block';
      expect(boxesOf(element)).to.eql([]);
      Object.assign(element, { hidden: false }).style.display = '';
      await flush();
      expect(boxesOf(element)).to.have.length(before.length);
    });
  });
}

describe('in forced colours', () => {
  after(() => forceColors(false));

  it('every state has its words in system colours, and an edge on each field and button', async function () {
    // Only Chromium's driver can switch them on.
    if (!(await forceColors(true))) this.skip();
    expect(matchMedia('(forced-colors: active)').matches).to.equal(true);
    const hasWords = (node) => [...node.childNodes].some((child) => child instanceof Text && child.data.trim());
    const isNativeRadio = (node) => node.type === 'radio' && getComputedStyle(node).appearance === 'auto';
    const hasEdge = (node) => isNativeRadio(node) || parseFloat(getComputedStyle(node).borderTopWidth) > 0;
    const isLost = (node) =>
      (hasWords(node) && getComputedStyle(node).forcedColorAdjust === 'none') ||
      (node.matches('.button, input, select, textarea') && !hasEdge(node) && !hasEdge(node.parentElement));
    for (const entry of STATES) {
      const { element } = await shown(entry);
      const lost = [...element.shadowRoot.querySelectorAll('*')].filter(isLost);
      expect(
        lost.map((node) => node.outerHTML),
        entry.name,
      ).to.eql([]);
    }
  });
});
