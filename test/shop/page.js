import { open, settledSnapshot } from '../helpers/pages.js';

/** What a shopper sees. It runs in the page. */
function readPage() {
  const text = (node) => node?.textContent.replace(/\s+/g, ' ').trim();
  const parts = (selector, name) => [
    ...document.querySelector(selector).shadowRoot.querySelectorAll(`[part~=${name}]`),
  ];
  const stateOf = ({ dataset }) => [dataset.state ?? dataset.verdict, dataset.reason].filter(Boolean).join('/');
  const cells = (read) =>
    Object.fromEntries(
      parts('#table', 'cell').map((cell) => [`${cell.dataset.product}.${cell.dataset.field}`, read(cell)]),
    );
  const answer = (view) => {
    const selector = `#${view} checked-answer`;
    if (!document.querySelector(selector).checkVisibility()) return null;
    return {
      verdict: stateOf(parts(selector, 'answer')[0]),
      claims: parts(selector, 'claim').map((c) => text(c.firstElementChild)),
    };
  };
  return {
    cells: cells(text),
    states: cells(stateOf),
    verdict: stateOf(parts('#check', 'verdict')[0]),
    answers: { comparison: answer('comparison'), delivery: answer('delivery') },
    list: stateOf(parts('record-lookup', 'status')[0]),
    rows: parts('record-lookup', 'row').map(({ dataset }) => dataset.record),
    ticket: text(document.querySelector('#ticket')),
    tools: parts('agent-session', 'tool').map(({ dataset }) => dataset.status),
    chat: text(parts('agent-session', 'log')[0]),
    banner: text(parts('agent-session', 'banner')[0]),
    model: text(document.querySelector('#model')),
    prices: [...document.querySelectorAll('.price')].map(text),
  };
}

/** Opens the shop as a new visitor, with no cookies. */
export async function visit(browser, shop, { language = 'en', ...view } = {}) {
  const page = await open(await browser.createBrowserContext(), `${shop.url}/?lang=${language}`, view);
  await Promise.all(['#table', '#check'].map((selector) => settledSnapshot(page, selector)));
  await page.waitForSelector('#account [value=a]');
  await page.waitForSelector('#model:not(:empty)');

  const session = (test, ...args) =>
    page.waitForFunction(
      `(${test})(document.querySelector('agent-session').session ?? {}, ...${JSON.stringify(args)})`,
    );

  return Object.assign(page, {
    read: () => page.evaluate(readPage),

    /** Waits until `test` holds of what the page shows, and returns that. */
    async shows(test) {
      const found = await page
        .waitForFunction(`((shown) => (${test})(shown) && shown)((${readPage})())`)
        .catch(async () => {
          throw new Error(`Never true: ${test}\n${JSON.stringify(await page.read(), null, 1)}`);
        });
      return found.jsonValue();
    },

    async send(question) {
      await page.type('agent-session >>> [part~=input]', `${question}\n`);
    },

    async ends(status) {
      await session((now, wanted) => now.status === wanted, status);
      return page.shows(({ states, verdict, list }) => ![...Object.values(states), verdict, list].includes('loading'));
    },

    async ask(question, status = 'completed') {
      await page.send(question);
      return page.ends(status);
    },
  });
}
