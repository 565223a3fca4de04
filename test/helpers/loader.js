/* global until */

export const LOADER = '<script type="module" src="/dist/auto/index.js"></script>';

const RULES = { timeZone: 'UTC', country: 'DE', cutoff: '16:00', regions: [{ match: ['*'], transitDays: 2 }] };
const PRODUCT = { '@type': 'Product', name: 'Jug', offers: { price: '3.10', priceCurrency: 'USD' } };
const HISTORY = [{ id: 'a', role: 'assistant', parts: [{ type: 'text', text: 'Welcome back.' }] }];

/** The replies of the shop that the pages below are in. */
export const SHOP_FILES = {
  '/tools/get_product_specs': '{ "price": { "amount": 820, "currency": "USD" } }',
  '/sale/get_product_specs': '{ "price": { "amount": "820", "currency": "usd", "was": "900" } }',
  '/tools/get_stock': '{ "quantity": 3 }',
  '/tools/get_delivery': '{ "covered": true, "earliestDate": "2099-01-02", "cutoffAt": null, "timeZone": "UTC" }',
  '/tools/get_cart': '{ "items": [{ "productId": "a" }], "region": "10115" }',
  '/tools/search': '{ "recordIds": ["T-1"], "rows": [] }',
  '/jug': `<script type="application/ld+json">${JSON.stringify(PRODUCT)}</script>`,
};

export const onHttp = (markup) => `<tool-provider endpoint="/tools">${markup}</tool-provider>`;
export const onRules = (markup) =>
  `<tool-provider source="shipping-rules" options='${JSON.stringify(RULES)}'>${markup}</tool-provider>`;

export const table = (more = '') => `<compare-table ${more} products="/jug" fields="price"></compare-table>`;
export const delivery = (more = '') => `<delivery-check ${more} product-id="a" deliver-by="any"></delivery-check>`;
export const chat = (more = '') =>
  `<agent-session ${more} endpoint="/chat" history='${JSON.stringify(HISTORY)}'></agent-session>`;
export const LISTING =
  '<compare-toggle product-id="/jug" name="Jug"></compare-toggle><compare-tray fields="price"></compare-tray>';

/** Whether the element, with those inside it, comes to show `text`. The page must have `until`. */
export const shows = (page, tag, text) =>
  page.evaluate(
    async ([at, wanted]) => {
      const textIn = (root) =>
        root ? root.textContent + [...root.querySelectorAll('*')].map((one) => textIn(one.shadowRoot)).join('') : '';
      const isShown = () => textIn(document.querySelector(at)?.shadowRoot).includes(wanted);
      await until(isShown);
      return isShown();
    },
    [tag, text],
  );
