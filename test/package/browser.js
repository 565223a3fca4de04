import { expect } from 'chai';
import { build } from 'esbuild';

/** `visible` also makes Puppeteer look on every frame. Otherwise it misses changes inside a shadow root. */
export const appears = (page, selector) => page.waitForSelector(selector, { visible: true });

/** The page's errors and warnings, but for Lit's notice about its own development build. */
export const problemsOf = (page) => page.problems.filter((text) => !text.includes('lit.dev/msg/dev-mode'));

/** What each cell of the table shows, by product and field. Waits until the table has settled. */
export async function shownCells(page) {
  const cells = await page.waitForFunction(() => {
    const table = document.querySelector('compare-table');
    if (table?.snapshot?.status !== 'settled' || table.isUpdatePending) return;
    const shown = {};
    for (const { dataset, innerText } of table.shadowRoot.querySelectorAll('[part~=cell]')) {
      (shown[dataset.product] ??= {})[dataset.field] = `${dataset.state}: ${innerText.replace(/\s+/g, ' ').trim()}`;
    }
    return shown;
  });
  return cells.jsonValue();
}

/** The three bags of `createBagTools` are on the page, with every value. */
export async function expectBags(page) {
  const cells = await shownCells(page);
  expect(Object.keys(cells)).to.deep.equal(['bag-01', 'bag-02', 'bag-03']);
  for (const [index, price] of ['299.00', '399.00', '199.00'].entries()) {
    const product = cells[`bag-0${index + 1}`];
    expect(product.price).to.include(price);
    expect(product.stock).to.include('In stock');
    for (const shown of Object.values(product)) expect(shown).to.match(/^known: \S/);
  }
  expect(problemsOf(page)).to.deep.equal([]);
}

/** Bundles a few lines as a host's own script, against the packages installed in `folder`. */
export async function bundle(folder, contents, options) {
  const stdin = { contents, resolveDir: folder, loader: 'jsx' };
  const { outputFiles } = await build({ stdin, bundle: true, write: false, jsx: 'automatic', ...options });
  return outputFiles[0].text;
}

/** A bag leaves the table by its button, and comes back by its checkbox. */
export async function expectBagReturns(page) {
  await expectBags(page);
  await page.locator('compare-table >>> [part~=remove]').click();
  const checkbox = await appears(page, 'input[value=bag-01]:not(:checked)');
  expect(Object.keys(await shownCells(page))).to.deep.equal(['bag-02', 'bag-03']);
  await checkbox.click();
  await appears(page, 'compare-table >>> [part~=cell][data-product=bag-01]');
  await expectBags(page);
}

/** Presses a bag's buy button, and waits for the table to say that it was added. */
export async function buy(page, id) {
  await expectBags(page);
  await page.locator(`compare-table >>> [data-product=${id}] [part~=buy]`).click();
  await appears(page, `compare-table >>> [data-product=${id}] [part~=buy-status][data-state=added]`);
}
