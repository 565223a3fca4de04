import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { expect } from 'chai';
import { build } from 'esbuild';
import { z } from 'zod';
import { launch, open, root, serve } from '../helpers/pages.js';

const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Shop</title>
  <script src="/dist/grounded-elements.shop.js"></script><script type="module" src="/snippet.js"></script>
  <tool-provider><compare-table products="lamp" fields="price"></compare-table></tool-provider>`;

const usd = (amount) => ({ amount, currency: 'USD' });

const RESULTS = {
  get_product_specs: { price: usd(1250) },
  lookup_catalog: {
    products: [
      {
        id: 'p',
        title: 'Lamp',
        variants: [{ id: 'lamp', price: usd(4400), inputs: [{ id: 'lamp', match: 'exact' }] }],
      },
    ],
  },
};

async function mcp(request, response) {
  const server = new McpServer({ name: 'stand-in', version: '1.0.0' });
  for (const [name, structuredContent] of Object.entries(RESULTS)) {
    server.registerTool(name, { inputSchema: z.looseObject({}) }, () => ({ content: [], structuredContent }));
  }
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
  await server.connect(transport);
  await transport.handleRequest(request, response);
}

describe('the docs’ snippet for the sources that need a script', () => {
  const [, snippet] = /^```js\n(.*?)^```/ms.exec(readFileSync(join(root, 'docs/sources.md'), 'utf8'));
  let browser, site, script;

  before(async () => {
    browser = await launch();
    site = await serve((request, response, next) => {
      if (request.url === '/') response.writeHead(200, { 'content-type': 'text/html' }).end(PAGE);
      else if (request.url === '/snippet.js')
        response.writeHead(200, { 'content-type': 'text/javascript' }).end(script);
      else if (request.url === '/mcp') mcp(request, response);
      else next();
    });
  });
  after(() => Promise.all([browser?.close(), site?.close()]));

  for (const [source, contents, price] of [
    ['MCP', snippet.split('// or,')[0], '$12.50'],
    ['UCP', snippet, '$44.00'],
  ]) {
    it(`fills a table over ${source}`, async () => {
      const bundle = await build({ stdin: { contents, resolveDir: root }, bundle: true, format: 'esm', write: false });
      script = bundle.outputFiles[0].text;
      const page = await open(browser, site.url);
      const cell = await page.waitForSelector('compare-table >>> [part~=cell][data-state=known]', { visible: true });
      expect(await cell.evaluate(({ textContent }) => textContent.trim())).to.equal(price);
      expect(page.problems).to.eql([]);
      await page.close();
    });
  }
});
