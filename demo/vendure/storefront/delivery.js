import { html } from 'hono/html';

const dollars = (amount) => ({ amount: amount * 100, currency: 'USD', per: 'order' });

/** Made up, as Vendure knows what shipping costs but not how long it takes. The warehouse is in Chicago. */
const rules = (words) => ({
  country: 'US',
  timeZone: 'America/Chicago',
  cutoff: '15:00',
  holidays: ['01-01', '07-04', '12-25'],
  methods: [
    { id: 'standard', label: words.standard, price: dollars(5), regions: [{ match: ['*'], transitDays: [3, 5] }] },
    {
      id: 'express',
      label: words.express,
      price: dollars(10),
      regions: [{ match: ['*'], exclude: ['967*', '968*', '99501...99950'], transitDays: 1 }],
    },
    {
      id: 'pickup',
      label: words.pickup,
      kind: 'pickup',
      place: words.pickupPlace,
      price: dollars(0),
      regions: [{ match: ['60*'], transitDays: 0 }],
    },
  ],
});

/** A check of one product, or of a cart's `items`. Dates come from the rules, and stock from the provider around them. */
export const deliveryCheck = ({ words }, { productId, name, items }) =>
  html`<tool-provider source="shipping-rules" options="${JSON.stringify(rules(words))}">
    <delivery-check
      ${items ? html`items="${JSON.stringify(items)}"` : html`product-id="${productId}" product-name="${name}"`}
      country="US"
      deliver-by="any"
      remember
      collapsed
    ></delivery-check>
  </tool-provider>`;
