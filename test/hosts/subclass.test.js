/* global problems, until */
import { expect } from 'chai';
import { build } from 'esbuild';
import { inEachEngine } from '../helpers/engines.js';
import { root } from '../helpers/pages.js';

/** A host's table that always asks about product `b`, whatever its markup says. Gives the products that it asked about. */
async function askWithSubclass() {
  const Table = customElements.get('compare-table');
  class FixedTable extends Table {
    createQuery() {
      return Object.assign(new Table(), { products: ['b'], fields: ['weightGrams'] }).createQuery();
    }
  }
  customElements.define('fixed-table', FixedTable);

  const table = Object.assign(new FixedTable(), { products: ['a'], toolClient: { call: () => ({ weightGrams: 1 }) } });
  document.body.append(table);
  await until(() => table.snapshot.status === 'settled');
  return { asked: table.snapshot.calls.map(({ args }) => args.productId), problems };
}

async function bundledModules() {
  const options = { entryPoints: [`${root}dist/entries/index.js`], bundle: true, write: false, logLevel: 'error' };
  const { outputFiles } = await build(options);
  return outputFiles[0].text;
}

inEachEngine('a subclass that overrides createQuery()', (visit) => {
  for (const src of ['/modules.js', '/dist/grounded-elements.js', '/dist/grounded-elements.shop.js']) {
    it(`runs its own query with ${src}`, async () => {
      const page = await visit(`<script src="${src}"></script>`, { files: { '/modules.js': await bundledModules() } });
      expect(await page.evaluate(askWithSubclass)).to.eql({ asked: ['b'], problems: [] });
    });
  }
});
