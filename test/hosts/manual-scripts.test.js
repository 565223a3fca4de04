import { MockLanguageModelV3 } from 'ai/test';
import { expect } from 'chai';
import { createToolClient } from 'grounded-elements/core';
import { createBagTools } from 'grounded-elements/testing';
import { runSnippet, serveGuide, snippets } from '../helpers/manual.js';
import { launch, open, settledSnapshot } from '../helpers/pages.js';

describe('the manual’s scripts for models', () => {
  const asking = snippets('docs/checking.md', 'js').find((code) => code.includes('checkAnswer'));
  const planning = snippets('docs/compare-table.md', 'js').find((code) => code.includes('readToolCalls'));

  for (const [productId, verdict] of [
    ['bag-03', 'accepted'],
    ['bag-01', 'rejected'],
  ]) {
    it(`has a model’s claim that ${productId} is lightest ${verdict}`, async () => {
      const claims = [{ kind: 'lowest', productId, field: 'weightGrams', otherProductId: null }];
      const content = [{ type: 'text', text: JSON.stringify({ version: 1, queryId: 'q1', claims, text: null }) }];
      const usage = { inputTokens: {}, outputTokens: {} };
      const model = new MockLanguageModelV3({ doGenerate: { content, finishReason: { unified: 'stop' }, usage } });
      const client = createToolClient(createBagTools());
      const given = { model, client, products: ['bag-01', 'bag-03'], queryId: 'q1', question: 'Which is lightest?' };
      expect((await runSnippet(asking, given, 'result')).verdict).to.equal(verdict);
    });
  }

  it('gives a table the calls that a model proposed', async () => {
    const response = { content: [{ type: 'tool_use', id: '1', name: 'get_stock', input: { productId: 'a' } }] };
    const { plan } = await runSnippet(planning, { table: {}, response }, 'table');
    expect(plan).to.eql([{ id: '1', name: 'get_stock', args: { productId: 'a' } }]);
  });
});

describe('the manual’s page on testing', () => {
  const PAGE = 'docs/testing.md';
  const [checking, mocking, manual, delivering, agent] = snippets(PAGE, 'js');
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser.close());

  /** Runs `script` beside one element, which it knows as `name`, and gives that element's snapshot. */
  async function snapshotAfter(script, { tag, name, attributes = '' }) {
    const setUp = `import 'grounded-elements/${tag}'; const ${name} = document.querySelector('${tag}');
      await new Promise((resolve) => addEventListener('load', resolve));`;
    const server = await serveGuide(`<${tag} ${attributes}></${tag}>`, `${setUp}\n${script}\nwindow.isDone = true;`);
    try {
      const page = await open(browser, server.url);
      await page.waitForFunction('window.isDone');
      const snapshot = await settledSnapshot(page, tag);
      expect(page.problems).to.eql([]);
      return snapshot;
    } finally {
      await server.close();
    }
  }
  const table = { tag: 'compare-table', name: 'table' };

  it('prints the report that it shows', async () => {
    const printed = await runSnippet(checking, { console: { log() {} } }, 'report.text');
    expect(printed.trim()).to.equal(snippets(PAGE, 'text')[0].trim());
  });

  it('fails one call of a mock client', async () => {
    const { products } = await snapshotAfter(mocking, { ...table, attributes: 'products="bag-01, bag-02"' });
    expect(products.map(({ cells }) => cells.stock.reason === 'network')).to.eql([false, true]);
  });

  it('answers a call by hand', async () => {
    expect((await snapshotAfter(manual, table)).products[0].cells.stock.state).to.equal('zero');
  });

  it('plays a delivery scenario', async () => {
    expect((await snapshotAfter(delivering, { tag: 'delivery-check', name: 'check' })).verdict).to.equal('unknown');
  });

  it('plays an agent whose tool fails', async () => {
    const { calls } = await snapshotAfter(`const store = [];\n${agent}`, { tag: 'record-lookup', name: 'list' });
    expect(calls.map(({ state }) => state)).to.eql(['unknown']);
  });
});
