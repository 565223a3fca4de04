import { expect } from 'chai';
import { checkSpans, checkText } from '../../dist/entries/core.js';
import { createBagTools } from '../../dist/testing/index.js';
import { serveGuide, snippets } from '../helpers/manual.js';
import { launch, open, settledSnapshot } from '../helpers/pages.js';

const provided = (markup) => `<tool-provider endpoint="/tools">${markup}</tool-provider>`;

describe('the guides to checking a model’s words', () => {
  let browser, server;

  /** Opens a guide's markup and script, with `model` for the function that it leaves to the host. */
  async function follow(file, model) {
    const [[markup], [script]] = ['html', 'js'].map((language) => snippets(file, language));
    server = await serveGuide(provided(markup), `${script}\n${model}`, createBagTools());
    const page = await open(browser, server.url);
    await settledSnapshot(page, '#bags');
    return page;
  }

  const shows = (page, tag, words) =>
    page.waitForFunction((at, text) => document.querySelector(at).shadowRoot.textContent.match(text), {}, tag, words);

  before(async () => (browser = await launch()));
  afterEach(() => server?.close());
  after(() => browser.close());

  it('streams a reply, and corrects its weight', async () => {
    const model = `window.ask = ask;
      async function* streamYourModel() { yield* ['\\n', 'The Featherlight weighs 4', '00 g. It is {{price of bag-03}}.']; }`;
    const page = await follow('docs/checked-text.md', model);
    await page.evaluate(() => window.ask('How heavy is it?'));
    await shows(page, 'checked-text', '450 g .corrected[^]*199');
    expect(page.problems).to.eql([]);
  });

  it('shows an answer’s claim', async () => {
    const [answer] = snippets('docs/checked-answer.md', 'json');
    const model = `function askYourModel(prompt) { return { ...${answer}, queryId: JSON.parse(prompt).queryId }; }`;
    const page = await follow('docs/checked-answer.md', model);
    await shows(page, 'checked-answer', 'is the lightest, at');
    expect(page.problems).to.eql([]);
  });

  it('gives the results that the text check’s example prints', () => {
    const [example] = snippets('docs/text-check.md', 'js');
    const asserting = example.replace(/^import .*/, '').replace(/^(check.*);\n\/\/ (.*)/gm, 'expect($1).to.eql($2);');
    expect(asserting.match(/expect/g)).to.have.length(2);
    new Function('expect', 'checkSpans', 'checkText', asserting)(expect, checkSpans, checkText);
  });
});
