import { html } from 'hono/html';
import { deliveryCheck } from './delivery.js';
import { DEPARTMENTS } from './layout.js';

const money = ({ lang }, cents, currency) => (cents / 100).toLocaleString(lang, { style: 'currency', currency });

const inDepartment = (products, code) =>
  products.filter(({ facetValues, variants }) => variants.length && facetValues.some((value) => value.code === code));

function lowestPrice(visit, { variants }) {
  const prices = variants.map(({ priceWithTax }) => priceWithTax);
  const price = money(visit, Math.min(...prices), variants[0].currencyCode);
  return new Set(prices).size > 1 ? visit.words.from(price) : price;
}

export const frontPage = ({ root, words }, products) => ({
  title: `${words.headline} ${words.headlineEnd}`,
  content: html`<div class="hero">
      <h1>${words.headline} <em>${words.headlineEnd}</em></h1>
      <p>${words.intro}</p>
    </div>
    <h2>${words.featured}</h2>
    <compare-table
      products="instamatic-camera, twin-lens-camera, nikkormat-slr-camera"
      fields="price, stock, *"
      switches="differences"
      pickable
      buyable
    ></compare-table>
    <h2>${words.browse}</h2>
    <ul class="cards departments">
      ${DEPARTMENTS.map(
        (code) =>
          html`<li>
            <a href="${root}/shop/${code}">
              <img src="${inDepartment(products, code)[0]?.featuredAsset?.preview}" alt="" loading="lazy" />
              ${words[code]}
            </a>
          </li>`,
      )}
    </ul>`,
});

function card(visit, product) {
  const { slug, name, featuredAsset } = product;
  const href = `${visit.root}/products/${slug}`;
  return html`<li>
    <a href="${href}"><img src="${featuredAsset?.preview}" alt="" loading="lazy" />${name}</a>
    <p>${lowestPrice(visit, product)}</p>
    <compare-toggle
      product-id="${slug}"
      name="${name}"
      image="${featuredAsset?.preview}"
      href="${href}"
    ></compare-toggle>
  </li>`;
}

export const listingPage = (visit, code, products) => ({
  title: visit.words[code],
  content: html`<h1>${visit.words[code]}</h1>
    <ul class="cards">
      ${inDepartment(products, code).map((product) => card(visit, product))}
    </ul>`,
});

export const comparePage = ({ words }) => ({
  title: words.compare,
  hasTray: false,
  content: html`<h1>${words.compare}</h1>
    <compare-table list fields="price, stock, *" switches="differences" buyable sticky="page"></compare-table>`,
});

export function productPage(visit, product, variant) {
  const { root, words } = visit;
  const { slug, name, description, featuredAsset, variants } = product;
  const productId = variants.length > 1 ? `${slug}:${variant.id}` : slug;
  const choice = (other) =>
    html`<a href="?variant=${other.id}" aria-current="${other === variant}">${other.name.replace(name, '')}</a>`;
  return {
    title: name,
    content: html`<div class="product">
      <img src="${featuredAsset?.preview}" alt="" />
      <div>
        <h1>${name}</h1>
        <p class="price">${money(visit, variant.priceWithTax, variant.currencyCode)}</p>
        <p class="description">${description}</p>
        ${variants.length > 1 ? html`<nav class="choices" aria-label="${words.versions}">${variants.map(choice)}</nav>` : ''}
        <form method="post" action="${root}/cart">
          <button class="button" name="productId" value="${productId}">${words.add}</button>
          <compare-toggle
            product-id="${productId}"
            name="${variant.name}"
            image="${featuredAsset?.preview}"
            href="${root}/products/${slug}?variant=${variant.id}"
          ></compare-toggle>
        </form>
        ${deliveryCheck(visit, { productId, name: variant.name })}
      </div>
    </div>`,
  };
}

function cartLine(visit, { id, quantity, linePriceWithTax, featuredAsset, productVariant: variant }) {
  const { root, words, cart } = visit;
  return html`<li>
    <img src="${featuredAsset?.preview}" alt="" />
    <div>
      <a href="${root}/products/${variant.product.slug}?variant=${variant.id}">${variant.name}</a>
      <form method="post" action="${root}/cart/remove">
        ${words.quantity}: ${quantity} · <button name="line" value="${id}">${words.remove}</button>
      </form>
    </div>
    <p>${money(visit, linePriceWithTax, cart.currencyCode)}</p>
  </li>`;
}

export function cartPage(visit, wasRefused) {
  const { words, cart } = visit;
  const filled = () =>
    html`<div class="cart">
      <div>
        <ul>
          ${cart.lines.map((line) => cartLine(visit, line))}
        </ul>
        <p class="total"><span>${words.total}</span> ${money(visit, cart.totalWithTax, cart.currencyCode)}</p>
      </div>
      <section aria-labelledby="delivery">
        <h2 id="delivery">${words.delivery}</h2>
        ${deliveryCheck(visit)}
      </section>
    </div>`;
  return {
    title: words.cart,
    hasTray: false,
    content: html`<h1>${words.cart}</h1>
      ${wasRefused ? html`<p class="warning" role="alert">${words.notAdded}</p>` : ''}
      ${cart?.lines.length ? filled() : html`<p>${words.emptyCart}</p>`}`,
  };
}

export const notFoundPage = ({ words }) => ({ title: words.notFound, content: html`<h1>${words.notFound}</h1>` });
