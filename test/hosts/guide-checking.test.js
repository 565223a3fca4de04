import { expect } from 'chai';
import { checkedMarkdown, checkSpans } from 'grounded-elements/core';
import { createBagTools } from 'grounded-elements/testing';
import { serveGuide, snippets } from '../helpers/manual.js';
import { launch, open, settledSnapshot } from '../helpers/pages.js';

const guide = (language) => snippets('docs/checking.md', language);

describe('the guide to checking an assistant', () => {
  const [chat, table] = guide('html');
  const [onServer, streaming] = guide('js');
  let browser, server, page;
  before(async () => (browser = await launch()));
  afterEach(() => server?.close());
  after(() => browser.close());

  async function visit(markup, script) {
    server = await serveGuide(`<tool-provider endpoint="/tools">${markup}</tool-provider>`, script, createBagTools());
    page = await open(browser, server.url);
  }

  async function shows(selector, words) {
    const element = await page.waitForSelector(selector);
    await page.waitForFunction((it, text) => it.shadowRoot.textContent.match(text), {}, element, words);
    expect(page.problems).to.eql([]);
  }

  it('lets a chat repeat its facts, and marks a promise', async () => {
    const parts = [{ type: 'text', text: 'Returns are free for 30 days. It will arrive tomorrow.' }];
    const history = JSON.stringify([{ id: '1', role: 'assistant', parts }]);
    await visit(chat, `import 'grounded-elements'; document.querySelector('agent-session').history = ${history};`);
    await shows('agent-session >>> checked-text', 'free for 30 days[^]*delivery not confirmed');
  });

  it('gives the results that the server’s example prints', () => {
    const asserting = onServer.replace(/^import .*/, '').replace(/^(check.*);\n\/\/ (.*)/gm, 'expect($1).to.eql($2);');
    expect(asserting.match(/expect/g)).to.have.length(2);
    new Function('expect', 'checkSpans', 'checkedMarkdown', asserting)(expect, checkSpans, checkedMarkdown);
  });

  it('streams a reply, and corrects its weight', async () => {
    const model = `window.ask = ask;
      async function* streamYourModel() { yield* ['\\n', 'The Featherlight weighs 4', '00 g. It is {{price of bag-03}}.']; }`;
    await visit(table, `${streaming}\n${model}`);
    await settledSnapshot(page, '#bags');
    await page.evaluate(() => window.ask('How heavy is it?'));
    await shows('checked-text', '450 g .corrected[^]*199');
  });

  it('shows an answer’s claim', async () => {
    await visit(`${table}<checked-answer for="bags"></checked-answer>`, `import 'grounded-elements';`);
    const { queryId } = await settledSnapshot(page, '#bags');
    const answer = { ...JSON.parse(guide('json')[0]), queryId };
    await page.$eval('checked-answer', (panel, given) => (panel.answer = given), answer);
    await shows('checked-answer', 'is the lightest, at');
  });
});
