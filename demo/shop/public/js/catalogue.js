import { language } from './language.js';
import { api } from './server.js';

const FIRST_CHOICE = ['commuter', 'rolltop', 'tote'];

const list = document.querySelector('#products');
const table = document.querySelector('compare-table');
const check = document.querySelector('delivery-check');
const bag = document.querySelector('#bag');

const yuan = new Intl.NumberFormat(language, { style: 'currency', currency: 'CNY' });

function cardOf({ productId, name, image }) {
  const card = document.querySelector('#product').content.firstElementChild.cloneNode(true);
  card.dataset.product = productId;
  card.querySelector('img').src = image;
  card.querySelector('b').textContent = name;
  card.querySelector('input').checked = FIRST_CHOICE.includes(productId);
  return card;
}

function showPrices(products) {
  for (const card of list.children) {
    const product = products.find(({ productId }) => productId === card.dataset.product);
    card.querySelector('.price').textContent = product ? yuan.format(product.price.amount / 100) : '';
  }
}

/** Shows the products, and keeps the table and the delivery check on what the shopper chooses. */
export async function showCatalogue(onChoice) {
  const products = await api('products');
  list.append(...products.map(cardOf));
  showPrices(products);
  bag.append(...products.map(({ productId, name }) => new Option(name, productId)));
  bag.value = check.productId;

  // With the names given, the table keeps them when a lookup fails.
  const compareTicked = () =>
    (table.products = products
      .filter((_, index) => list.children[index].querySelector('input').checked)
      .map(({ productId, name, image }) => ({ id: productId, name, image })));
  compareTicked();

  list.addEventListener('change', () => {
    onChoice('comparison');
    compareTicked();
  });
  bag.addEventListener('change', () => {
    onChoice('delivery');
    check.productId = bag.value;
  });
  check.addEventListener('region-change', () => onChoice('delivery'));

  // A card must not keep a price that the table has just replaced.
  table.addEventListener('query-settled', () => api('products').then(showPrices, () => showPrices([])));
}
