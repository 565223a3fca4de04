/* global GroundedElements, problems, until */
import { expect } from 'chai';
import { inEachEngine } from '../helpers/engines.js';

const FULL = '/dist/grounded-elements.js';
const LOADER = '/dist/auto/index.js';
const SHOP = '/dist/grounded-elements.shop.js';

const MARKUP = `
  <tool-provider><compare-table id="table" products="a, b" query-id="q"></compare-table></tool-provider>
  <delivery-check product-id="a" region="A" deliver-by="any"></delivery-check>
  <record-lookup args="{}"></record-lookup>
  <checked-answer for="table"></checked-answer>
  <tool-activity for="table"></tool-activity>
  <agent-session></agent-session>`;

/** The table's tools come from a provider, the list's from its own client, and the delivery's from a listener. */
function properties() {
  const set = (tag, values) => Object.assign(document.querySelector(tag), values);
  set('tool-provider', {
    toolClient: { call: (_, { productId }) => ({ weightGrams: productId === 'a' ? 620 : 780 }) },
  });
  set('compare-table', { fields: ['weightGrams'] });
  set('record-lookup', { toolClient: { call: () => ({ recordIds: ['T-1'], rows: [] }) } });
  const claims = [{ kind: 'highest', productId: 'b', field: 'weightGrams' }];
  set('checked-answer', { answer: { version: 1, queryId: 'q', claims } });
  set('agent-session', { session: { messages: [{ id: 'm', role: 'user', text: 'Hello', runId: null }] } });
}

function listeners() {
  window.heard = [];
  const quote = { quantity: 3, covered: true, earliestDate: '2099-01-02', cutoffAt: null, timeZone: 'UTC' };
  document.addEventListener('tool-call', (event) => event.respondWith(quote));
  for (const name of ['query-start', 'tool-settled', 'answer-checked']) {
    document.addEventListener(name, ({ detail }) => window.heard.push(detail.kind ?? detail.state ?? detail.verdict));
  }
}

async function outcome() {
  const words = {
    'compare-table': '620 g',
    'delivery-check': 'Jan 2',
    'record-lookup': 'T-1',
    'checked-answer': '780 g',
    'tool-activity': 'Succeeded',
    'agent-session': 'Hello',
  };
  const shown = (tag) => document.querySelector(tag).shadowRoot?.textContent.replace(/\s/g, ' ');
  const unfilled = () => Object.keys(words).filter((tag) => !shown(tag)?.includes(words[tag]));
  await until(() => !unfilled().length);
  return { unfilled: unfilled(), heard: window.heard.sort(), problems };
}

/** One query for each querying element, and five calls, none of which went without a client. */
const FILLED = {
  unfilled: [],
  heard: ['accepted', 'comparison', 'delivery', ...Array(5).fill('known'), 'records'],
  problems: [],
};

// Each script is a file, so that the parser stops for it and timers get their turn.
const script = (src, attributes = '') => `<script src="${src}" ${attributes}></script>`;
const files = { '/properties.js': `(${properties})()`, '/listeners.js': `(${listeners})()` };
const PARTS = {
  script: script(FULL),
  markup: MARKUP,
  properties: script('/properties.js'),
  listeners: script('/listeners.js'),
};
const HOST = PARTS.markup + PARTS.properties + PARTS.listeners;

const orders = (items) =>
  items.length
    ? items.flatMap((item, index) => orders(items.toSpliced(index, 1)).map((rest) => [item, ...rest]))
    : [[]];

const onReady = (target) =>
  `<script>${target}.addEventListener('DOMContentLoaded', () => { ${Object.values(files).join(';')} })</script>`;

const PAGES = {
  ...Object.fromEntries(
    orders(Object.keys(PARTS))
      .filter((order) => order.indexOf('markup') < order.indexOf('properties'))
      .map((order) => [order.join(', '), order.map((name) => PARTS[name]).join('')]),
  ),
  'a deferred script': script(FULL, 'defer') + HOST,
  'an async script after the listeners': PARTS.listeners + MARKUP + PARTS.properties + script(FULL, 'async'),
  'set-up in modules after a deferred script':
    script(FULL, 'defer') +
    MARKUP +
    Object.keys(files)
      .map((src) => script(src, 'type="module"'))
      .join(''),
  'set-up on the document’s DOMContentLoaded': PARTS.script + MARKUP + onReady('document'),
  'set-up on the window’s DOMContentLoaded': PARTS.script + MARKUP + onReady('window'),
  'the loader': script(LOADER, 'type="module"') + HOST,
  'the loader beside the shop script': script(LOADER, 'type="module"') + HOST + script(SHOP),
  'the script twice': script(FULL) + HOST + script(FULL),
  'the shop script, then the full one': script(SHOP) + HOST + script(FULL),
  'the full script, then the shop one': script(FULL) + HOST + script(SHOP),
};

const load = (src) =>
  new Promise((resolve) =>
    document.head.append(Object.assign(document.createElement('script'), { src, onload: () => resolve() })),
  );

inEachEngine('loading the built scripts', (visit) => {
  for (const [name, body] of Object.entries(PAGES)) {
    it(`fills every element, with one query each: ${name}`, async () => {
      const page = await visit(body, { files });
      expect(await page.evaluate(outcome)).to.eql(FILLED);
    });
  }

  for (const scripts of [[FULL], [FULL, FULL], [SHOP, FULL], [FULL, SHOP]]) {
    it(`takes ${scripts.join(' and ')} after the page has loaded, and the first copy wins`, async () => {
      const page = await visit(HOST, { files });
      await page.evaluate(load, scripts[0]);
      await page.evaluate(
        () => void (window.first = { ...GroundedElements, tag: customElements.get('compare-table') }),
      );
      if (scripts[1]) await page.evaluate(load, scripts[1]);
      expect(await page.evaluate(outcome)).to.eql(FILLED);

      const found = await page.evaluate(async () => {
        const now = { ...GroundedElements, tag: customElements.get('compare-table') };
        // A locale reaches the elements of both copies.
        GroundedElements.registerLocale('en', { 'compare.sources': 'Quellen', 'session.send': 'Senden' });
        const text = () =>
          ['compare-table', 'agent-session'].map((tag) => document.querySelector(tag).shadowRoot.textContent);
        await until(() => /Quellen.*Senden/s.test(text()));
        return {
          replaced: Object.keys(window.first).filter((key) => window.first[key] !== now[key]),
          words: `${text()}`.match(/Quellen|Senden/g),
          types: [typeof now.checkAnswer, typeof now.createShopifyClient],
        };
      });
      expect(found).to.eql({ replaced: [], words: ['Quellen', 'Senden'], types: ['function', 'function'] });
    });
  }

  it('reads dates in a page that takes scripts for GBK', async () => {
    const page = await visit(script(FULL, 'charset="gbk"') + HOST, { files });
    expect(await page.evaluate(outcome)).to.eql(FILLED);
    for (const src of [FULL, SHOP]) {
      expect(await page.evaluate(async (url) => /[\u0080-\uffff]/.test(await (await fetch(url)).text()), src)).to.equal(
        false,
      );
    }
  });

  it('takes a script that is added just after DOMContentLoaded', async () => {
    const late = `<script>addEventListener('DOMContentLoaded', () => setTimeout(${load}, 0, '${FULL}'))</script>`;
    const page = await visit(HOST + late, { files });
    expect(await page.evaluate(outcome)).to.eql(FILLED);
  });
});
