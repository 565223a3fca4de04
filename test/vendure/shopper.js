import { expect } from 'chai';

const MOST_TABS = 80;

const find = (page, selector) => page.waitForSelector(selector, { visible: true });

export const byPointer = (page) => ({
  async press(selector) {
    const control = await find(page, selector);
    await control.scrollIntoView();
    await control.click();
  },
  // A select's open list is the browser's own window, which a test cannot click in.
  choose: async (selector, value) => void (await (await find(page, selector)).select(value)),
});

/** Whether the focus is outside the tray, and under it once the page has scrolled. */
async function isFocusCovered() {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const tray = document.querySelector('compare-tray');
  const bar = tray?.shadowRoot.querySelector('[part~=tray]');
  const focused = document.activeElement;
  if (!bar || focused === tray || focused === document.body) return false;
  return focused.getBoundingClientRect().bottom > bar.getBoundingClientRect().top + 1 && focused.outerHTML;
}

export function byKeyboard(page) {
  async function tabTo(selector) {
    const control = await find(page, selector);
    const isBehind = await control.evaluate((element) => {
      const focused = element.getRootNode().activeElement ?? document.activeElement;
      return (
        focused.getRootNode() === element.getRootNode() &&
        !!(element.compareDocumentPosition(focused) & Node.DOCUMENT_POSITION_FOLLOWING)
      );
    });
    if (isBehind) await page.keyboard.down('Shift');
    for (
      let tabs = 0;
      !(await control.evaluate((element) => element.getRootNode().activeElement === element));
      tabs++
    ) {
      expect(tabs, `Tab reaches ${selector}`).to.be.below(MOST_TABS);
      await page.keyboard.press('Tab');
      expect(await page.evaluate(isFocusCovered), 'the tray covers the focus').to.equal(false);
    }
    if (isBehind) await page.keyboard.up('Shift');
    return control;
  }

  return {
    async press(selector) {
      const control = await tabTo(selector);
      await page.keyboard.press((await control.evaluate(({ type }) => type === 'checkbox')) ? 'Space' : 'Enter');
    },
    async choose(selector, value) {
      const select = await tabTo(selector);
      const steps = await select.evaluate(
        ({ options, selectedIndex }, wanted) =>
          [...options].findIndex((option) => option.value === wanted) - selectedIndex,
        value,
      );
      await page.keyboard.press('Space');
      for (let step = 0; step < steps; step++) await page.keyboard.press('ArrowDown');
      await page.keyboard.press('Enter');
    },
  };
}
