import { createToolClient } from 'grounded-elements';
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { say } from '../language.js';
import { DemoSection } from '../section.js';
import { chatEndpoint, suggestions } from './assistant.js';
import { createCarrier, getProductSpecs, getStock, home, listedIds } from './catalogue.js';

const FIELDS = 'price, reviews, stock, weightGrams, capacityLiters, *';
const CHAT_WIDGETS = { comparison: { fields: 'price, weightGrams, capacityLiters' } };

function card(productId) {
  const { name, image, price } = getProductSpecs({ productId });
  const format = { style: 'currency', currency: price.currency, trailingZeroDisplay: 'stripIfInteger' };
  return html`<li>
    <img src=${image} alt="" />
    <b>${name}</b>
    <span>${(price.amount / 100).toLocaleString(document.documentElement.lang, format)}</span>
    <compare-toggle product-id=${productId} name=${name} image=${image}></compare-toggle>
  </li>`;
}

/** A small shop, as a shopper would see it. */
class DemoStore extends DemoSection {
  static properties = {
    shop: { state: true },
    compared: { state: true },
    cart: { state: true },
  };

  /** A postcode that the visitor has typed stays through a change of language, and so does its country. */
  #typedPlace;

  constructor() {
    super();
    this.compared = listedIds().slice(0, 3);
    this.cart = listedIds().slice(0, 1);
    this.#open();
  }

  /** The shop has other texts, prices and postcodes in each language. */
  languageChanged() {
    this.#open();
  }

  #open() {
    const client = createToolClient({ get_product_specs: getProductSpecs, get_stock: getStock });
    const place = this.#typedPlace ?? home();
    this.shop = { client, carrier: createCarrier(place), place };
  }

  #pick({ detail: { productId, nextProductId } }) {
    this.compared = this.compared.map((id) => (id === productId ? nextProductId : id));
  }

  #buy(event) {
    this.cart = [...this.cart, event.detail.productId];
    event.respondWith(Promise.resolve());
    this.querySelector('compare-tray').close();
    this.querySelector('.cart').scrollIntoView({ block: 'nearest' });
  }

  #noteTyping(event) {
    const [field] = event.composedPath();
    if (field.part.contains('region')) this.#typedPlace = { ...this.shop.place, postcode: field.value };
  }

  #cartView() {
    const items = [...new Set(this.cart)].map((productId) => ({
      productId,
      name: getProductSpecs({ productId }).name,
      quantity: this.cart.filter((id) => id === productId).length,
    }));
    const line = ({ productId, name, quantity }) =>
      html`<li>
        <img src=${getProductSpecs({ productId }).image} alt="" />
        <span>${name} × ${quantity}</span>
        <button
          aria-label=${say(`Remove ${name}`, `移除${name}`)}
          @click=${() => (this.cart = this.cart.filter((id) => id !== productId))}
        >
          ${say('Remove', '移除')}
        </button>
      </li>`;
    return html`<h2>${say('Your cart', '购物车')}</h2>
      <ul aria-live="polite">
        ${items.length ? items.map(line) : html`<li class="hint">${say('Your cart is empty.', '购物车是空的。')}</li>`}
      </ul>
      <delivery-check
        collapsed
        deliver-by="any"
        region=${this.shop.place.postcode}
        @input=${this.#noteTyping}
        ?hidden=${!items.length}
        .items=${items}
        .toolClient=${this.shop.carrier}
      ></delivery-check>`;
  }

  #shopView() {
    return html`<h2>${say('Everyday bags', '日常包袋')}</h2>
      <ul class="listing">
        ${listedIds().map(card)}
      </ul>
      <compare-tray fields=${FIELDS} buyable></compare-tray>
      <div class="stage">
        <compare-table
          caption=${say('Most compared', '大家都在比')}
          fields=${FIELDS}
          sticky="page"
          pickable
          buyable
          .products=${this.compared}
          @product-change=${this.#pick}
        ></compare-table>
      </div>
      <div class="side-by-side">
        <div class="stage cart">${this.#cartView()}</div>
        <div class="stage help">
          <h2>${say('Not sure which?', '拿不定主意？')}</h2>
          <p>
            ${say('Ask the shop. Each figure in an answer is checked against its data.', '问问店员。回答中的每个数字都会对照店铺数据核验。')}
          </p>
          <button @click=${() => this.querySelector('agent-session').focus()}>
            ${say('Ask the shop', '问问店员')}
          </button>
        </div>
      </div>`;
  }

  render() {
    return html`<tool-provider account="" .toolClient=${this.shop.client} @product-buy=${this.#buy}>
      ${keyed(this.shop, this.#shopView())}
      <agent-session
        launcher
        remember
        endpoint=${chatEndpoint()}
        .suggestions=${suggestions()}
        .widgets=${CHAT_WIDGETS}
      ></agent-session>
    </tool-provider>`;
  }
}

customElements.define('demo-store', DemoStore);
