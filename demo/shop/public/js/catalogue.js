import { language } from './language.js';
import { api } from './server.js';

const FIRST_CHOICE = ['commuter', 'rolltop', 'tote'];

const list = document.querySelector('#products');
const table = document.querySelector('#table');
const prices = document.querySelector('#prices');
const check = document.querySelector('delivery-check');
const bag = document.querySelector('#bag');

const yuan = new Intl.NumberFormat(language, { style: 'currency', currency: 'CNY' });

function cardOf({ id, name, image }) {
  const card = document.querySelector('#product').content.firstElementChild.cloneNode(true);
  card.dataset.product = id;
  card.querySelector('img').src = image;
  card.querySelector('b').textContent = name;
  card.querySelector('input').checked = FIRST_CHOICE.includes(id);
  return card;
}

function showPrices({ detail: snapshot }) {
  for (const [index, { cells }] of snapshot.products.entries()) {
    const { value } = cells.price;
    list.children[index].querySelector('.price').textContent = value ? yuan.format(value.amount / 100) : '';
  }
}

/** Shows the products, and keeps the table and the delivery check on what the shopper chooses. */
export async function showCatalogue() {
  const products = await api('products');
  list.append(...products.map(cardOf));
  bag.append(...products.map(({ id, name }) => new Option(name, id)));
  bag.value = check.productId;
  bag.addEventListener('change', () => (check.productId = bag.value));

  const compareTicked = () =>
    (table.products = products.filter((_, index) => list.children[index].querySelector('input').checked));
  compareTicked();
  list.addEventListener('change', compareTicked);

  prices.addEventListener('snapshot-change', showPrices);
  prices.products = products;
  // The cards have no "Ask again" of their own, so they ask when any other call has got through.
  document.addEventListener('tool-settled', ({ target, detail }) => {
    const { status, calls } = prices.snapshot;
    const hasFailed = status === 'settled' && calls.some(({ state }) => state === 'unknown');
    if (hasFailed && target !== prices && detail.state === 'known') prices.retry();
  });
}
