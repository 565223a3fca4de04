import { json } from 'node:stream/consumers';
import { convertToModelMessages, simulateReadableStream, stepCountIs, streamText, tool } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import { expect } from 'chai';
import { z } from 'zod';
import { snippets } from '../helpers/manual.js';
import { axeViolations, launch, open, overflows, serve } from '../helpers/pages.js';

const TAG = snippets('docs/agent-session.md', 'html').find((markup) => markup.includes('launcher'));

const ORDER = {
  order_no: 'SO-88213',
  state: 'shipped',
  total: '$84.50',
  parcels: [{ carrier: 'DHL', weight_kg: 1.2 }],
};

/** What the model says to each question. It looks the order up for the first, and makes up the refund. */
const REPLIES = {
  'Where is my order?': 'Order **SO-88213** has shipped. Its total is $84.50.',
  'Which colours?': `|${' Colourways |'.repeat(8)}\n|${'-|'.repeat(8)}\n|${' Blue |'.repeat(8)}`,
  'And a refund?': 'The total of SO-88213 is $84.50. You would get $97.13 back.',
};

const model = new MockLanguageModelV3({
  async doStream({ prompt }) {
    const question = prompt.findLast(({ role }) => role === 'user').content[0].text;
    const looksUp = prompt.at(-1).role === 'user' && question === 'Where is my order?';
    const words = (REPLIES[question] ?? 'Goodbye.')
      .split(/(?<= )/)
      .map((delta) => ({ type: 'text-delta', id: '0', delta }));
    const chunks = looksUp
      ? [{ type: 'tool-call', toolCallId: 'call-1', toolName: 'latestOrder', input: '{}' }]
      : [{ type: 'text-start', id: '0' }, ...words, { type: 'text-end', id: '0' }];
    const finishReason = { unified: looksUp ? 'tool-calls' : 'stop' };
    chunks.push({ type: 'finish', finishReason, usage: { inputTokens: {}, outputTokens: {} } });
    return { stream: simulateReadableStream({ chunks }) };
  },
});

const pageOf = (account) => `<!doctype html><html lang="en"><meta charset="utf-8"><title>Shop</title>
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <script type="module" src="/dist/auto/index.js"></script>
  <main><h1>Shop</h1><a href="/pages/cart">Cart</a></main>${TAG.replace('account=""', `account="${account}"`)}`;

describe('the guide’s launcher, in front of a real AI SDK server', () => {
  let browser, server, page, requests, account;

  async function answer(request, response) {
    const body = await json(request);
    requests.push(body);
    const tools = { latestOrder: tool({ inputSchema: z.object({}), execute: () => ORDER }) };
    const messages = await convertToModelMessages(body.messages);
    streamText({ model, messages, tools, stopWhen: stepCountIs(3) }).pipeUIMessageStreamToResponse(response);
  }

  before(async () => {
    browser = await launch();
    server = await serve((request, response, next) => {
      if (request.url === '/api/chat') return answer(request, response);
      if (request.url.startsWith('/pages/'))
        return response.writeHead(200, { 'content-type': 'text/html' }).end(pageOf(account));
      next();
    });
  });
  after(() => Promise.all([browser.close(), server.close()]));
  beforeEach(async () => {
    [requests, account] = [[], ''];
    page = await open(await browser.createBrowserContext(), `${server.url}/pages/home`, { width: 390, height: 780 });
  });
  afterEach(async () => {
    await page.browserContext().close();
    expect(page.problems).to.eql([]);
  });

  const part = (name) => page.waitForSelector(`agent-session >>> [part~=${name}]`, { visible: true });

  async function pressOn(name, { backwards = false } = {}) {
    const button = await part(name);
    if (backwards) await page.keyboard.down('Shift');
    for (let tabs = 0; !(await button.evaluate((it) => it.matches(':focus'))); tabs++) {
      expect(tabs, `tabs to ${name}`).to.be.below(10);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.up('Shift');
    await page.keyboard.press('Enter');
    await part('input');
  }

  /** Waits for that many messages, and gives the words of each. */
  async function transcript(count) {
    const read = (wanted) => {
      const chat = document.querySelector('agent-session');
      const texts = [...chat.shadowRoot.querySelectorAll('[part~=message] > .text')];
      const words = texts.map((text) => (text.shownText ?? text.innerText).trim());
      const isBusy = texts.some(({ shadowRoot }) => shadowRoot?.querySelector('[aria-busy=true]'));
      return chat.session?.status !== 'running' && !isBusy && words.length === wanted && words.every(Boolean) && words;
    };
    return (await page.waitForFunction(read, {}, count)).jsonValue();
  }

  async function askFirst() {
    await pressOn('launcher');
    await pressOn('suggestion', { backwards: true });
    return transcript(2);
  }

  it('holds a checked conversation across two pages and a reload, by keyboard, on a phone', async () => {
    await part('launcher');
    expect(await axeViolations(page)).to.eql([]);
    const first = await askFirst();
    expect(first).to.eql(['Where is my order?', 'Order SO-88213 has shipped. Its total is $84.50.']);

    await page.keyboard.press('Escape');
    await page.focus('a');
    await Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')]);
    await pressOn('launcher');
    expect(await transcript(2)).to.eql(first);
    await page.keyboard.type('And a refund?\n');
    const second = await transcript(4);
    expect(second[3]).to.contain('The total of SO-88213 is $84.50.').and.not.contain('97.13');

    await page.keyboard.type('Thank');
    await page.reload();
    await pressOn('launcher');
    expect(await transcript(4)).to.eql(second);
    await page.keyboard.type('s\n');
    expect((await transcript(6)).slice(4)).to.eql(['Thanks', 'Goodbye.']);
    expect(requests.map(({ id, messages }) => [id, messages.length])).to.eql([1, 3, 5].map((n) => [requests[0].id, n]));
    expect([await axeViolations(page), await overflows(page)]).to.eql([[], false]);
  });

  // The minifier would fold a timeline into the shorthand beside it, which browsers then drop.
  it('fades the edge of a wide table in the built styles too', async () => {
    await pressOn('launcher');
    await page.keyboard.type('Which colours?\n');
    const table = await part('table');
    await page.waitForFunction(({ parentElement }) => getComputedStyle(parentElement).maskImage !== 'none', {}, table);
  });

  for (const [name, signIn] of Object.entries({
    'another tab': async () => {
      const other = await open(page.browserContext(), `${server.url}/pages/account`);
      await other.waitForSelector('agent-session >>> [part~=launcher]');
      await page.bringToFront();
    },
    'a later page, and comes Back': async () => {
      await page.goto(`${server.url}/pages/account`);
      await part('launcher');
      await page.goBack();
    },
  })) {
    it(`shows and sends nothing of it once someone signs in on ${name}`, async () => {
      await askFirst();
      account = 'bob';
      await signIn();
      await page.$eval('agent-session', (chat) => customElements.whenDefined(chat.localName).then(() => chat.focus()));
      await part('suggestion');
      await page.keyboard.type('Hello\n');
      expect([await transcript(2), requests.at(-1).messages.length]).to.eql([['Hello', 'Goodbye.'], 1]);
    });
  }
});
