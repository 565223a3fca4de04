import { open, settledSnapshot } from '../helpers/pages.js';

/** What a shopper sees. It runs in the page. */
function readPage() {
  const text = (node) =>
    node?.textContent
      .replace(/[\u2066-\u2069]/g, '')
      .replace(/\s+/g, ' ')
      .trim();
  const parts = (element, name) => [...(element?.shadowRoot?.querySelectorAll(`[part~=${name}]`) ?? [])];
  const stateOf = (node) =>
    node && [node.dataset.state ?? node.dataset.verdict, node.dataset.reason].filter(Boolean).join('/');
  const cells = (table, read) =>
    Object.fromEntries(
      parts(table, 'cell').map((cell) => [`${cell.dataset.product}.${cell.dataset.field}`, read(cell)]),
    );
  const tableOf = (table) => ({ cells: cells(table, text), states: cells(table, stateOf) });
  const listOf = (list) => ({
    list: stateOf(parts(list, 'status')[0]),
    rows: parts(list, 'row').map(({ dataset }) => dataset.record),
    reminders: parts(list, 'field-reminders').map(text),
  });
  const chat = document.querySelector('agent-session');
  const inChat = (selector) => [...chat.shadowRoot.querySelectorAll(selector)];
  return {
    ...tableOf(document.querySelector('#table')),
    ...listOf(document.querySelector('record-lookup')),
    verdict: stateOf(parts(document.querySelector('#check'), 'verdict')[0]),
    ticket: text(document.querySelector('#ticket')),
    model: text(document.querySelector('#model')),
    account: document.querySelector('#account')?.value,
    prices: [...document.querySelectorAll('.price')].map(text),
    status: chat.session?.status,
    isBusy: chat.disabled || inChat('[part=widget]').some(({ snapshot }) => snapshot?.status !== 'settled'),
    tables: inChat('compare-table').map(tableOf),
    checks: inChat('delivery-check').map(({ snapshot }) => `${snapshot?.productId} ${snapshot?.region}`),
    lists: inChat('record-lookup').map(listOf),
    answers: inChat('checked-text').map((answer) => text(parts(answer, 'text')[0])),
    spans: inChat('checked-text').map((answer) => parts(answer, 'span').map(stateOf)),
    tools: parts(chat, 'tool').map(({ dataset }) => dataset.reason ?? dataset.status),
    banner: text(parts(chat, 'banner')[0]),
  };
}

/** Adds a shopper's eyes and hands to a page that has a chat. */
export function asShopper(page) {
  return Object.assign(page, {
    read: () => page.evaluate(readPage),

    /** The chat's panel covers a part of the page. */
    async press(selector) {
      await page.$eval(
        'agent-session',
        (chat, isInChat) => void (chat.open = isInChat),
        selector.startsWith('agent-session'),
      );
      await page.locator(selector).click();
    },

    /** Waits until `test` holds of what the page shows, and returns that. */
    async shows(test, ...args) {
      const found = await page
        .waitForFunction(`((shown) => (${test})(shown, ...${JSON.stringify(args)}) && shown)((${readPage})())`, {
          polling: 50,
        })
        .catch(async () => {
          throw new Error(`Never true: ${test}\n${JSON.stringify(await page.read())}`);
        });
      return found.jsonValue();
    },

    async send(question) {
      await page.$eval('agent-session', (chat) => chat.focus());
      await page.locator('agent-session >>> [part~=input]').fill(question);
      await page.keyboard.press('Enter');
    },

    ends: (wanted) => page.shows(({ status, isBusy }, end) => status === end && !isBusy, wanted),

    async ask(question, status = 'completed') {
      await page.send(question);
      return page.ends(status);
    },

    async signIn(tenant) {
      await page.select('#account', tenant);
      return page.shows(({ isBusy, rows }, isIn) => !isBusy && !!rows.length === isIn, !!tenant);
    },
  });
}

/** Opens the shop, as a new visitor unless `context` has been there. */
export async function visit(browser, shop, { language = 'en', context, ...view } = {}) {
  const page = await open(context ?? (await browser.createBrowserContext()), `${shop.url}/?lang=${language}`, view);
  await Promise.all(['#table', '#check'].map((selector) => settledSnapshot(page, selector)));
  await asShopper(page).shows(
    ({ isBusy, model, prices, states }) =>
      !isBusy && model && prices.every(Boolean) && states['tote.stock'] === 'known',
  );
  return page;
}
