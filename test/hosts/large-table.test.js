import { expect } from 'chai';
import { axeViolations, launch, open, overflows, serve, settledSnapshot } from '../helpers/pages.js';

const ids = Array.from({ length: 12 }, (_, index) => `p${index}`);
const keys = (count) => Array.from({ length: count }, (_, index) => `f${index}`);

/** Every fourth value is absent, and every fourth is 0. */
const valueOf = (x, y) => [undefined, 0, `${x}.5`, 10_000 + 100 * x + y][(x + y) % 4];

/** A page with one script tag and no script of its own. */
function pageOf(fieldCount, layout) {
  const fields = keys(fieldCount).map((key, y) => ({ key, label: key, type: 'number', group: `Group ${y >> 4}` }));
  return `<!doctype html><html lang="en"><title>Compare</title>
    <script src="/dist/grounded-elements.shop.js"></script>
    <main><h1>Compare</h1><tool-provider routes='{ "get_product_specs": "/specs/{productId}" }'>
      <compare-table layout="${layout}" products="${ids}" fields='${JSON.stringify(fields)}'></compare-table>
    </tool-provider></main>`;
}

describe('a large table in a page of markup alone', () => {
  let browser, server;

  before(async () => {
    browser = await launch(['--force-renderer-accessibility']);
    server = await serve(({ url }, response, next) => {
      const [, route, first, second] = url.split('/');
      const specs = () => Object.fromEntries(keys(60).map((key, y) => [key, valueOf(ids.indexOf(first), y)]));
      if (route === 'specs') response.end(JSON.stringify(specs()));
      else if (route === 'page') response.setHeader('content-type', 'text/html').end(pageOf(Number(first), second));
      else next();
    });
  });
  after(() => Promise.all([browser?.close(), server?.close()]));

  async function openTable(fieldCount, layout, width) {
    const page = await open(browser, `${server.url}/page/${fieldCount}/${layout}`, { width });
    await settledSnapshot(page, 'compare-table');
    const inTable = (read) => page.evaluate(`(${read})(document.querySelector('compare-table').shadowRoot)`);
    return { page, inTable };
  }

  for (const [fieldCount, layout, width] of [
    [20, 'columns', 390],
    [20, 'rows', 390],
    [60, 'columns', 390],
    [60, 'columns', 1440],
  ]) {
    it(`fills ${fieldCount} fields as ${layout} at ${width} px, and keeps both headers in view`, async () => {
      const { page, inTable } = await openTable(fieldCount, layout, width);
      const texts = await inTable((root) => [...root.querySelectorAll('[part~=cell]')].map((td) => td.textContent));
      expect(texts).to.have.length(12 * fieldCount);
      expect(texts.filter((text) => text === '0')).to.have.length(3 * fieldCount);
      expect(texts.filter((text) => text === 'Not provided')).to.have.length(3 * fieldCount);
      expect(await overflows(page)).to.equal(false);
      expect(await axeViolations(page)).to.eql([]);

      const offsets = await inTable(async (root) => {
        const scroller = root.querySelector('[part=scroller]');
        scroller.scrollTo(1e6, 1e6);
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        const [frame, label, head, column, cell] = [
          '[part=scroller]',
          '[scope=row]',
          'thead',
          '[scope=col]',
          '[part~=cell]',
        ].map((selector) => [...root.querySelectorAll(selector)].at(-1).getBoundingClientRect());
        return [
          label.left - frame.left - 1,
          head.top - frame.top - 1,
          cell.left - column.left,
          cell.right - frame.left - 1 - scroller.clientWidth,
        ];
      });
      for (const offset of offsets) expect(offset, `${offsets}`).to.be.closeTo(0, 1.5);
      expect(page.problems).to.eql([]);
    });
  }

  it('breaks no figure or word of twelve products on paper', async () => {
    const { page, inTable } = await openTable(20, 'columns', 720);
    await page.emulateMediaType('print');
    const faulty = await inTable((root) =>
      [...root.querySelectorAll('[part~=cell]')].flatMap((td) => {
        const range = new Range();
        range.selectNodeContents(td);
        const lines = new Set([...range.getClientRects()].map(({ top }) => top)).size;
        return lines > td.textContent.split(' ').length || td.scrollWidth > td.clientWidth + 1 ? td.textContent : [];
      }),
    );
    expect([faulty, await overflows(page)]).to.eql([[], false]);
  });

  it('leaves skipped rows to find-in-page, screen readers and print', async () => {
    const { page, inTable } = await openTable(60, 'columns', 1440);
    const lastRow = await inTable((root) => {
      const cell = [...root.querySelectorAll('[part~=cell]')].at(-1);
      return { rendered: cell.checkVisibility({ contentVisibilityAuto: true }) };
    });
    expect(lastRow).to.eql({ rendered: false });

    const { nodes } = await (await page.createCDPSession()).send('Accessibility.getFullAXTree');
    const count = (role) => nodes.filter((node) => node.role?.value === role).length;
    expect({ table: count('table'), columnheader: count('columnheader') }).to.eql({ table: 1, columnheader: 12 });
    expect(nodes.some(({ role, name }) => role?.value === 'cell' && name?.value === '10,059')).to.equal(true);
    expect(await page.evaluate(() => window.find('10,059'))).to.equal(true);

    await page.emulateMediaType('print');
    expect(
      await inTable((root) => {
        const { scrollHeight, clientHeight } = root.querySelector('[part=scroller]');
        return [getComputedStyle(root.querySelector('table')).display, scrollHeight - clientHeight];
      }),
    ).to.eql(['table', 0]);
  });
});
