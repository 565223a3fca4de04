import { join } from 'node:path';
import { expect } from 'chai';
import { axeViolations, launch, open, overflows, serve, settledSnapshot } from '../helpers/pages.js';
import { appears, bundle, buy, expectBagReturns, expectBags, problemsOf } from './browser.js';
import { packedProject, run, SETUP_TIMEOUT } from './project.js';

describe('the Vue example', () => {
  let project, server, browser, page;

  before(async function () {
    this.timeout(SETUP_TIMEOUT);
    project = await packedProject();
    // Only a development build prints Vue's warnings.
    await run(join(project, 'vue'), 'npm', ['run', 'build'], { NODE_ENV: 'development' });
    server = await serve(undefined, join(project, 'vue/dist'));
    browser = await launch();
  });
  after(async () => {
    await browser?.close();
    await server?.close();
  });
  beforeEach(async () => (page = await open(browser, server.url)));
  afterEach(async () => {
    expect(problemsOf(page)).to.deep.equal([]);
    await page.close();
  });

  const records = async () => (await settledSnapshot(page, 'record-lookup')).recordIds;

  it("lists the tickets that the agent's tool found, and opens one", async () => {
    expect(await records()).to.deep.equal(['A-1042', 'A-1039', 'A-1031', 'A-1027']);
    await appears(page, 'agent-session >>> [part~=tool][data-status=completed]');
    await (await appears(page, 'record-lookup >>> [data-record=A-1039] [part~=open]')).click();
    await appears(page, 'h2::-p-text(A-1039)');
    await appears(page, 'record-lookup >>> [data-record=A-1039][part~=selected]');
  });

  it('searches for what the user sends', async () => {
    await records();
    await (await appears(page, 'agent-session >>> textarea')).type('invoice\n');
    expect(await records()).to.deep.equal(['A-1042']);
  });

  it("never shows one customer's tickets under another", async () => {
    await records();
    const shown = await page.evaluate(async () => {
      const list = document.querySelector('record-lookup');
      const select = document.querySelector('select');
      const ids = [];
      list.addEventListener('snapshot-change', ({ detail }) => ids.push(...detail.rows.map(({ id }) => id)));
      const settled = new Promise((resolve) => list.addEventListener('query-settled', resolve));
      // The question about A is under way when B is chosen, so its reply comes first.
      document
        .querySelector('agent-session')
        .dispatchEvent(new CustomEvent('message-send', { detail: { text: 'invoice' } }));
      select.value = 'B';
      select.dispatchEvent(new Event('change'));
      await settled;
      return ids;
    });
    expect([...new Set(shown)]).to.deep.equal(['B-2210', 'B-2204', 'B-2198']);
  });

  it('takes a client and products from ref(), and follows a change', async () => {
    await expectBagReturns(page);
    expect(await page.$eval('compare-table', ({ snapshot }) => structuredClone(snapshot).products.length)).to.equal(3);
  });

  it('checks delivery for the cart, with the price of express, and keeps the postcode that was typed', async () => {
    await buy(page, 'bag-02');
    expect((await settledSnapshot(page, 'delivery-check')).items).to.have.length(2);
    await appears(page, 'delivery-check >>> [part~=option] ::-p-text(15.00)');
    await page.locator('delivery-check >>> [part~=region]').fill('100000');
    await page.keyboard.press('Enter');
    await page.click('li button');
    const { verdict, calls, optionId } = await settledSnapshot(page, 'delivery-check');
    expect(calls[0].args).to.deep.equal({ productId: 'bag-02', region: '100000' });
    expect([verdict, optionId]).to.deep.equal(['on-time', 'standard']);
  });

  it('passes axe, and fits a phone', async () => {
    await records();
    expect(await axeViolations(page)).to.deep.equal([]);
    await page.setViewport({ width: 320, height: 700 });
    expect(await overflows(page)).to.equal(false);
  });

  it('fills a table that was rendered on a server, from a client that Vue has wrapped in a proxy', async () => {
    const app = `
      import 'grounded-elements';
      import { createBagTools } from 'grounded-elements/testing';
      import { createSSRApp, h, ref } from 'vue';
      const client = ref({ tools: createBagTools(), call(name, args) { return this.tools[name](args); } });
      const products = ref([{ id: 'bag-01' }, { id: 'bag-02' }, { id: 'bag-03' }]);
      const app = createSSRApp(() => h('compare-table', { products: products.value, toolClient: client.value }));`;
    const render = `${app} console.log(await (await import('vue/server-renderer')).renderToString(app));`;
    const html = await run(project, process.execPath, ['--input-type=module', '--eval', render]);
    await page.goto('about:blank');
    await page.setContent(`<!doctype html><div id="root">${html.trim()}</div>`);
    const define = {
      __VUE_OPTIONS_API__: 'false',
      __VUE_PROD_DEVTOOLS__: 'false',
      __VUE_PROD_HYDRATION_MISMATCH_DETAILS__: 'true',
    };
    await page.evaluate(await bundle(project, `${app} app.mount('#root');`, { define }));
    await expectBags(page);
  });
});
