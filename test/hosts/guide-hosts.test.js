import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { transformSync } from 'esbuild';
import { serveGuide, snippets } from '../helpers/manual.js';
import { launch, open, root, serve, settledSnapshot } from '../helpers/pages.js';

const guide = (language) => snippets('docs/hosts.md', language);

const price = (amount) => ({ price: { amount, currency: 'USD' } });
const tools = { get_product_specs: () => price(100), get_stock: () => ({ quantity: 3 }) };

/** A React page whose only component gives this JSX. */
const reactPage = (jsx) =>
  transformSync(
    `import { createHttpClient } from 'grounded-elements/core';
    import { CompareTable, ToolProvider } from 'grounded-elements/react';
    import { useState } from 'react';
    import { createRoot } from 'react-dom/client';
    const evidence = [{ name: 'get_product_specs', args: { productId: 'a' }, result: ${JSON.stringify(price(200))}, checkedAt: new Date().toISOString() }];
    function Page() {
      const [ids, setIds] = useState(['a', 'b']);
      const remove = (id) => setIds(ids.filter((other) => other !== id));
      return (${jsx});
    }
    createRoot(document.querySelector('main')).render(<Page />);`,
    { loader: 'tsx', jsx: 'automatic' },
  ).code;

describe('the guide to hosts', () => {
  let browser, server, page;
  before(async () => (browser = await launch()));
  after(() => browser?.close());
  afterEach(async () => {
    await Promise.all([page.close(), server.close()]);
    expect(page.problems).to.eql([]);
  });

  async function visit(serving) {
    server = await serving;
    page = await open(browser, server.url);
  }

  async function prices(selector = 'compare-table') {
    const { products } = await settledSnapshot(page, selector);
    return Object.fromEntries(products.map(({ id, cells }) => [id, cells.price.value?.amount]));
  }

  it('reads existing endpoints with a script tag', async () => {
    const files = {
      '/': ['text/html', guide('html')[0]],
      '/js/grounded-elements.shop.js': ['text/javascript', readFileSync(`${root}dist/grounded-elements.shop.js`)],
      '/item.php?sku=0410': ['application/json', JSON.stringify(price(410))],
      '/item.php?sku=0520': ['application/json', JSON.stringify(price(520))],
    };
    await visit(
      serve(({ url }, response) => {
        const [type, body] = files[url] ?? ['application/json', '{ "quantity": 3 }'];
        response.setHeader('content-type', `${type}; charset=utf-8`).end(body);
      }),
    );
    expect(await prices()).to.eql({ '0410': 410, '0520': 520 });
  });

  it('registers the table under another name', async () => {
    const markup = '<tool-provider endpoint="/tools"><acme-compare products="a"></acme-compare></tool-provider>';
    await visit(serveGuide(markup, `import 'grounded-elements/tool-provider'; ${guide('js')[0]}`, tools));
    expect(await prices('acme-compare')).to.eql({ a: 100 });
  });

  it('follows React’s state', async () => {
    await visit(serveGuide('<main></main>', reactPage(guide('tsx')[0]), tools));
    expect(await prices()).to.eql({ a: 100, b: 100 });
    await page.click('>>> [part~=remove]');
    // React renders in a later task.
    await page.waitForFunction(() => document.querySelector('compare-table').products.length === 1);
    expect(await prices()).to.eql({ b: 100 });
  });

  it('seeds a provider in React', async () => {
    await visit(serveGuide('<main></main>', reactPage(guide('tsx')[1]), tools));
    expect(await prices()).to.eql({ a: 200, b: 100 });
  });

  it('binds properties and an event in Vue', async () => {
    const script = `import { createHttpClient } from 'grounded-elements';
      import 'grounded-elements/vue';
      import { createApp } from 'vue/dist/vue.esm-browser.prod.js';
      const app = createApp({
        template: ${JSON.stringify(guide('vue')[0])},
        data: () => ({ products: ['a'], client: createHttpClient({ endpoint: '/tools' }) }),
        methods: { onSettled: ({ kind }) => (document.title = kind) },
      });
      app.config.compilerOptions.isCustomElement = (tag) => tag.includes('-');
      app.mount('main');`;
    await visit(serveGuide('<main></main>', script, tools));
    expect([await prices(), await page.title()]).to.eql([{ a: 100 }, 'comparison']);
  });
});
