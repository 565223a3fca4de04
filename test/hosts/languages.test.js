import { expect } from 'chai';
import { snippets } from '../helpers/manual.js';
import { launch, open, serve } from '../helpers/pages.js';

describe('a language file on a page', () => {
  const kit = '<script src="/js/grounded-elements.shop.js"></script>';
  const [german] = snippets('docs/languages.md', 'html');
  let browser, server, markup;

  before(async () => {
    browser = await launch();
    server = await serve((request, response, next) => {
      request.url = request.url.replace(/^\/js\//, '/dist/');
      if (request.url !== '/') return next();
      response.writeHead(200, { 'content-type': 'text/html; charset=iso-8859-1' }).end(markup);
    });
  });
  after(() => Promise.all([browser?.close(), server?.close()]));

  for (const [lang, words, scripts] of [
    ['de-AT', 'Wählen Sie Produkte', german + kit],
    ['fr', 'Choisissez des produits', kit + german.replace('de.js', 'fr.js')],
    ['es-MX', 'Elige productos', kit + '<script type="module">import "/js/locales/es.js";</script>'],
    ['ja', '比較する商品', kit + german.replace('de.js', 'ja.js')],
    ['zh-TW', '請選擇要比較的商品', kit + german.replace('de.js', 'zh-Hant.js')],
    ['de', 'Choose products', kit],
  ]) {
    it(`says “${words}” under lang="${lang}"`, async () => {
      markup = `<!doctype html><html lang="${lang}"><compare-table></compare-table>${scripts}`;
      const page = await open(browser, server.url);
      expect(await page.$eval('compare-table', ({ shadowRoot }) => shadowRoot.textContent)).to.contain(words);
      expect(page.problems).to.eql([]);
    });
  }
});
