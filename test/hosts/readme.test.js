import { expect } from 'chai';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { snippets } from '../helpers/manual.js';
import { launch, open, root, serve, settledSnapshot } from '../helpers/pages.js';

const read = (file) => readFileSync(join(root, file), 'utf8');

const REPLIES = {
  '/api/products/bag-01': { weightGrams: 620 },
  '/api/products/bag-02': { weightGrams: 780 },
  '/api/products/bag-03': { weightGrams: 450 },
  '/api/stock/bag-01': { quantity: 0 },
  '/api/stock/bag-02': {},
  '/api/stock/bag-03': { availability: 'in_stock' },
};

describe('the manual', () => {
  for (const [file, expected] of [
    ['README.md', ['620 g', '780 g', '450 g Lightest', 'Out of stock', 'Not provided', 'In stock']],
    ['README.zh-CN.md', ['620 g', '780 g', '450 g 最轻', '缺货', '未提供', '有货']],
  ]) {
    it(`fills a table from the script-tag example of ${file}`, async () => {
      const [markup] = snippets(file, 'html');
      const server = await serve((request, response, next) => {
        if (request.url === '/') return response.setHeader('content-type', 'text/html').end(markup);
        if (request.url in REPLIES) return response.end(JSON.stringify(REPLIES[request.url]));
        request.url = request.url.replace('/js/grounded-elements/', '/dist/auto/');
        next();
      });
      const browser = await launch();
      try {
        const page = await open(browser, server.url);
        await settledSnapshot(page, 'compare-table');
        const cells = 'compare-table >>> td:is([data-field=weightGrams], [data-field=stock])';
        expect(await page.$$eval(cells, (all) => all.map((cell) => cell.textContent))).to.eql(expected);
        expect(page.problems).to.eql([]);
      } finally {
        await Promise.all([browser.close(), server.close()]);
      }
    });
  }

  it('prints what the README’s server example says', () => {
    const [input] = snippets('README.md', 'js');
    const printed = execFileSync(process.execPath, ['--input-type=module'], { input, cwd: root, encoding: 'utf8' });
    expect(printed.trim()).to.equal(input.match(/; \/\/ (.*)/)[1]);
  });

  it('names only scripts, files and headings that exist', () => {
    const { scripts } = JSON.parse(read('package.json'));
    const pages = readdirSync(join(root, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []));
    const anchors = (file) =>
      [...read(file).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
    const broken = [];
    for (const file of ['README.md', 'README.zh-CN.md', ...pages]) {
      for (const [all, name] of read(file).matchAll(/npm run ([\w:-]*\w)/g)) {
        if (!scripts[name]) broken.push(`${file}: ${all}`);
      }
      for (const [all, path, anchor] of read(file).matchAll(
        /(?:\]\(|<img src=")(?!http)([\w./-]*)(?:#([\w-]+))?[)"]/g,
      )) {
        const target = path ? join(dirname(file), path) : file;
        if (!existsSync(join(root, target)) || (anchor && !anchors(target).includes(anchor)))
          broken.push(`${file}: ${all}`);
      }
    }
    expect(broken).to.eql([]);
  });
});
