import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { launch, open } from '../helpers/pages.js';
import { appears, bundle, expectBags, shownCells } from './browser.js';
import { packedProject, SETUP_TIMEOUT } from './project.js';
import { serveReactPage } from './react-server.js';

describe('the React wrappers', () => {
  let project, server, browser;

  before(async function () {
    this.timeout(SETUP_TIMEOUT);
    project = await packedProject();
    // Only a development build runs StrictMode's doubled renders and effects, and warns of a hydration mismatch.
    server = await serveReactPage(project, 'development');
    browser = await launch();
  });
  after(async () => {
    await server?.close();
    await browser?.close();
  });

  /** Counts the page's queries, and keeps the first table that its HTML parser made. */
  async function watch(path) {
    const page = await open(browser, 'about:blank');
    page.calls = [];
    page.on('request', (request) => request.url().includes('/tools/') && page.calls.push(request.url()));
    await page.evaluateOnNewDocument(() => {
      window.queries = 0;
      addEventListener('query-start', () => window.queries++);
      document.addEventListener('readystatechange', () => (window.parsed = document.querySelector('compare-table')), {
        once: true,
      });
    });
    await page.goto(server.url + path);
    await appears(page, '#settled::-p-text(3 of 3)');
    return page;
  }

  for (const [how, path] of [
    ['in the browser', '/'],
    ['on the server and hydrated', '/hydrated'],
  ]) {
    describe(`rendered ${how}`, () => {
      let page;

      beforeEach(async () => (page = await watch(path)));
      afterEach(() => page.close());

      it('runs one query, however often it renders', async () => {
        for (const count of [1, 2, 3]) {
          await page.click('button[slot="actions:bag-02"]');
          await appears(page, `#cart::-p-text(Cart: ${count})`);
        }
        await expectBags(page);
        expect(await page.evaluate(() => window.queries)).to.equal(1);
        expect(page.calls).to.have.length(6);
        expect(await page.evaluate(() => window.parsed === document.querySelector('compare-table'))).to.equal(
          path === '/hydrated',
        );
      });

      it('follows its state both ways, and asks only about a product that is new', async () => {
        await page.click('compare-table >>> [part~=remove]');
        await appears(page, '#settled::-p-text(2 of 3)');
        expect(Object.keys(await shownCells(page))).to.deep.equal(['bag-02', 'bag-03']);
        await page.click('input[value=bag-01]:not(:checked)');
        await appears(page, '#settled::-p-text(3 of 3)');
        await expectBags(page);
        expect(page.calls).to.have.length(8);
      });
    });
  }

  it("leaves the shopper's region alone on a render, until the prop changes", async () => {
    const script = await bundle(
      project,
      `import { DeliveryCheck } from 'grounded-elements/react';
      import { flushSync } from 'react-dom';
      import { createRoot } from 'react-dom/client';
      const root = createRoot(document.body.appendChild(document.createElement('div')));
      window.show = (region) => {
        let check;
        flushSync(() => root.render(<DeliveryCheck ref={(node) => void (check = node)} productId="a" region={region} />));
        return check.region;
      };`,
    );
    const page = await open(browser, 'about:blank');
    await page.evaluate(script);
    const show = (region) => page.evaluate((value) => window.show(value), region);
    expect(await show('A')).to.equal('A');
    await page.locator('delivery-check >>> [part~=region]').fill('B');
    await page.keyboard.press('Enter');
    expect([await show('A'), await show('C'), await show('A')]).to.deep.equal(['B', 'C', 'A']);
  });

  it('has a wrapper for every element, with a handler for every event in the manifest', async () => {
    const { modules } = JSON.parse(readFileSync(join(project, 'node_modules/grounded-elements/custom-elements.json')));
    const elements = modules.flatMap(({ declarations }) => declarations).filter(({ tagName }) => tagName);
    const script = await bundle(
      project,
      `import * as wrappers from 'grounded-elements/react';
      import { flushSync } from 'react-dom';
      import { createRoot } from 'react-dom/client';
      window.listen = (name, events) => {
        const Wrapper = wrappers[name], ref = { current: null }, heard = [];
        const handlerOf = (event) => ('on-' + event).replace(/-(.)/g, (_, letter) => letter.toUpperCase());
        const props = Object.fromEntries(events.map((event) => [handlerOf(event), ({ type }) => heard.push(type)]));
        flushSync(() => createRoot(document.createElement('div')).render(<Wrapper ref={ref} {...props} />));
        for (const event of events) ref.current.dispatchEvent(new CustomEvent(event));
        return [ref.current.localName, heard];
      };`,
    );
    const page = await open(browser, 'about:blank');
    await page.evaluate(script);
    expect(elements).to.have.length(10);
    for (const { name, tagName, events = [] } of elements) {
      const names = events.map((event) => event.name);
      expect(await page.evaluate((...args) => window.listen(...args), name, names)).to.deep.equal([tagName, names]);
    }
    expect(page.problems).to.deep.equal([]);
  });
});
