/* global problems, until */
import { expect } from 'chai';
import { build } from 'esbuild';
import { inEachEngine } from '../helpers/engines.js';
import { snippets } from '../helpers/manual.js';
import { root } from '../helpers/pages.js';

const POLICY = `form-action 'none'; ${snippets('docs/hosts.md', 'text')[0].replaceAll('\n', ' ').trim()}`;

const script = (src) => `<script src="${src}"></script>`;
const [FULL, SHOP] = ['/dist/grounded-elements.js', '/dist/grounded-elements.shop.js'].map(script);

const { outputFiles } = await build({
  entryPoints: [`${root}test/base/elements/every-element/states.js`],
  bundle: true,
  globalName: 'gallery',
  write: false,
});

const PRODUCT = { '@type': 'Product', name: 'Jug', offers: { price: '8.20', priceCurrency: 'USD' } };
const files = {
  '/gallery.js': outputFiles[0].text,
  '/tools/get_product_specs': '{ "price": { "amount": 820, "currency": "USD" } }',
  '/jug': `<!doctype html><style>p { color: red }</style><script type="application/ld+json">${JSON.stringify(PRODUCT)}</script>`,
  '/cup': `<p itemscope itemtype="https://schema.org/Product"><b itemprop="name">Caf&amp;eacute;</b><i itemprop="price">€3`,
};

/** Shows every state that is not an error, uses every control, and lists the states that did not show or have no styles. */
async function tryEverything() {
  const shown = window.gallery.STATES.filter(({ state }) => state !== 'refused').map((entry) => ({
    ...entry,
    element: entry.show(document.body),
  }));
  const isStyled = (element) => getComputedStyle(element).display !== 'inline';
  const amiss = () => shown.filter(({ element, isShown }) => !isShown(element) || !isStyled(element));
  await until(() => !amiss().length);
  const names = amiss().map(({ name }) => name);
  for (const { element } of shown) element.shadowRoot?.querySelectorAll('button').forEach((button) => button.click());
  // A breach of the page's own shows that the policy is on, and that the reports before it have come.
  document.body.setAttribute('style', 'color: red');
  await until(() => problems.length);
  return { amiss: names, problems: problems.map((problem) => problem.trim()) };
}

inEachEngine('a strict CSP with Trusted Types', (visit) => {
  const visitStrict = (body, more = '') =>
    visit(body, { files, headers: { 'content-security-policy': POLICY + more } });

  for (const [name, scripts, more] of [
    ['the full script', FULL],
    ['the loader', '<script type="module" src="/dist/auto/index.js"></script>'],
    // Each copy of Lit makes a policy of the same name.
    ['both scripts, where the policy allows duplicates', SHOP + FULL, " 'allow-duplicates'"],
  ]) {
    it(`lets every element show every state, with a clean console, from ${name}`, async () => {
      const page = await visitStrict(scripts + script('/gallery.js'), more);
      expect(await page.evaluate(tryEverything)).to.eql({ amiss: [], problems: ['style-src-attr'] });
    });
  }

  for (const attribute of ['endpoint="/tools"', 'source="json-ld"']) {
    it(`lets the shop script fill a table through ${attribute}`, async () => {
      const table = '<compare-table products="/jug" fields="price"></compare-table>';
      const page = await visitStrict(`${SHOP}<tool-provider ${attribute}>${table}</tool-provider>`);
      const found = await page.evaluate(async () => {
        const cell = () => document.querySelector('compare-table').shadowRoot.querySelector('td[data-state=known]');
        await until(cell);
        return { price: cell()?.textContent.trim(), problems };
      });
      expect(found).to.eql({ price: '$8.20', problems: [] });
    });
  }

  it('reads microdata and named characters where the browser has a parser that needs no policy', async function () {
    const table = '<compare-table products="/cup" fields="price"></compare-table>';
    const page = await visitStrict(`${SHOP}<tool-provider source="json-ld">${table}</tool-provider>`);
    if (!(await page.evaluate(() => 'parseHTML' in Document))) this.skip();
    const found = await page.evaluate(async () => {
      const table = document.querySelector('compare-table');
      await until(() => table.snapshot.status === 'settled');
      const [{ name, cells }] = table.snapshot.products;
      return { name, price: cells.price.value, problems };
    });
    expect(found).to.eql({ name: 'Café', price: { amount: 300, currency: 'EUR' }, problems: [] });
  });
});
