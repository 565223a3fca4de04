import { expect } from 'chai';
import * as Kit from 'grounded-elements/react';
import { createBagTools } from 'grounded-elements/testing';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { createSSRApp, h } from 'vue';
import { renderToString as renderVue } from 'vue/server-renderer';
import { serveGuide } from '../helpers/manual.js';
import { launch, open, settledSnapshot } from '../helpers/pages.js';

// Each page is written once, for the server and the browser.
const reactPage = (h, { ToolProvider, CompareToggle, CompareTray, CompareTable }) =>
  h(
    ToolProvider,
    { endpoint: '/tools' },
    ...['bag-01', 'bag-02', 'bag-03'].map((productId) => h(CompareToggle, { id: productId, productId, list: 'bags' })),
    h(CompareTable, { list: 'bags', fields: ['price'] }),
    h(CompareTray, { list: 'bags', max: 2, href: '/' }),
  );

const vuePage = (h) =>
  h('tool-provider', { endpoint: '/tools' }, [
    ...['bag-01', 'bag-02', 'bag-03'].map((id) => h('compare-toggle', { id, 'product-id': id, list: 'bags' })),
    h('compare-table', { list: 'bags', fields: ['price'] }),
    h('compare-tray', { list: 'bags', max: 2, href: '/' }),
  ]);

const FRAMEWORKS = {
  React: {
    render: () => renderToString(reactPage(createElement, Kit)),
    script: `import * as Kit from 'grounded-elements/react';
      import { createElement } from 'react';
      import { hydrateRoot } from 'react-dom/client';
      window.hydrate = () => void hydrateRoot(document.querySelector('main'), (${reactPage})(createElement, Kit));`,
  },
  Vue: {
    render: () => renderVue(createSSRApp(() => vuePage(h))),
    script: `import 'grounded-elements';
      import { createSSRApp, h } from 'vue';
      for (const flag of ['OPTIONS_API', 'PROD_DEVTOOLS', 'PROD_HYDRATION_MISMATCH_DETAILS']) window['__VUE_' + flag + '__'] = false;
      window.hydrate = () => void createSSRApp(() => (${vuePage})(h)).mount('main');`,
  },
};

for (const [name, { render, script }] of Object.entries(FRAMEWORKS)) {
  describe(`the compare list, on a page that ${name} hydrates after the tags are defined`, () => {
    let browser, server, page;
    before(async () => {
      browser = await launch();
      server = await serveGuide(`<main>${await render()}</main>`, script, createBagTools());
    });
    after(() => Promise.all([browser?.close(), server?.close()]));
    afterEach(async () => {
      await page.browserContext().close();
      expect(page.problems).to.eql([]);
    });

    async function visit(query) {
      page = await open(await browser.createBrowserContext(), 'about:blank');
      // The guide's server has one page, with no query.
      await page.evaluateOnNewDocument((address) => history.replaceState(null, '', address), `/${query}`);
      await page.goto(server.url, { waitUntil: 'networkidle0' });
      await page.evaluate(() => window.hydrate());
    }

    const compared = async () => (await settledSnapshot(page, 'compare-table')).products.map(({ id }) => id);

    it('keeps toggles, tray and table in step', async () => {
      await visit('');
      for (const id of ['bag-03', 'bag-01', 'bag-02']) await page.locator(`#${id} >>> [part~=toggle]`).click();
      await page.waitForSelector('#bag-02 >>> [part~=full]', { visible: true });
      expect(await compared()).to.eql(['bag-03', 'bag-01']);
      await page.click('compare-tray >>> [part~=remove]');
      expect(await compared()).to.eql(['bag-01']);
      expect(await page.$eval('#bag-03 >>> [part~=toggle]', ({ checked }) => checked)).to.equal(false);
    });

    it('leaves a share link to the table, and opens no dialog', async () => {
      await visit('?compare=bag-02&compare-list=bags');
      expect(await compared()).to.eql(['bag-02']);
      expect(await page.$('compare-tray >>> [part~=dialog]')).to.equal(null);
    });
  });
}
