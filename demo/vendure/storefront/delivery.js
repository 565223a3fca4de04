import { html } from 'hono/html';

/** Made up, as Vendure knows what shipping costs but not how long it takes. The ids are Vendure's codes. */
const rules = (words) => ({
  country: 'US',
  timeZone: 'America/Chicago',
  cutoff: '15:00',
  holidays: ['01-01', '07-04', '12-25'],
  methods: [
    { id: 'standard-shipping', label: words.standard, regions: [{ match: ['*'], transitDays: [3, 5] }] },
    {
      id: 'express-shipping',
      label: words.express,
      regions: [{ match: ['*'], exclude: ['967*', '968*', '99501...99950'], transitDays: 1 }],
    },
  ],
});

/** A check of one product, or else of the cart. Dates come from the rules, and the rest from the provider around them. */
export const deliveryCheck = ({ words }, { productId, name } = {}) =>
  html`<tool-provider source="shipping-rules" options="${JSON.stringify(rules(words))}">
    <delivery-check
      ${productId ? html`product-id="${productId}" product-name="${name}"` : 'cart'}
      country="US"
      deliver-by="any"
      remember
      collapsed
    ></delivery-check>
  </tool-provider>`;
