import { vue } from './bare-vue.js';

const { ids, fields } = window.comparison;
const ask = (productId) =>
  fetch('/tools/get_product_specs', { method: 'POST', body: JSON.stringify({ productId }) }).then((reply) =>
    reply.json(),
  );

vue(document.querySelector('main'), ids, fields, ask);
