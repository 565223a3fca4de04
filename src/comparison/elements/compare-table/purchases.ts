import type { ReactiveElement } from 'lit';
import { type Outcome, outcomeOf } from '../../rules/purchase.js';

/** After this long with no answer, the shopper is told to look at the cart. */
const PATIENCE = 15_000;
/** How long the button says "Added". */
const ADDED_FOR = 5000;

/** The user wants a product in the cart. */
export interface ProductBuyEvent extends CustomEvent<{ productId: string }> {
  /**
   * Call it during the event, with a promise of the shop's answer. A `Response` that is not ok, `{ ok: false, message }`
   * and a rejection are refusals, and their message is shown.
   */
  respondWith(answer: unknown): void;
}

export type Purchase = Outcome | { readonly state: 'adding'; readonly message?: undefined };

/** Asks the host to put products in the cart, and follows what the shop answers. */
export class Purchases {
  readonly #host: ReactiveElement;
  /** The latest attempt for each product. */
  readonly #attempts = new Map<string, { purchase?: Purchase }>();

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  of(productId: string): Purchase | undefined {
    return this.#attempts.get(productId)?.purchase;
  }

  /** Forgets how it went for the products that have left the table. An attempt under way is kept, as its product may come back. */
  keepOnly(products: readonly { id: string }[]): void {
    for (const [id, { purchase }] of this.#attempts) {
      if (purchase?.state !== 'adding' && !products.some((product) => product.id === id)) this.#attempts.delete(id);
    }
  }

  buy(productId: string): void {
    if (this.of(productId)?.state === 'adding') return;
    const attempt: { purchase?: Purchase } = {};
    let timer: ReturnType<typeof setTimeout>;
    const show = (purchase?: Purchase): void => {
      attempt.purchase = purchase;
      clearTimeout(timer);
      if (purchase?.state === 'adding') timer = setTimeout(() => show({ state: 'unknown' }), PATIENCE);
      if (purchase?.state === 'added') timer = setTimeout(() => show(), ADDED_FOR);
      this.#host.requestUpdate();
    };
    const respondWith = (answer: unknown): void => {
      if (attempt.purchase) return;
      show({ state: 'adding' });
      void outcomeOf(answer, textOf).then(show);
    };
    this.#attempts.set(productId, attempt);
    const event = new CustomEvent('product-buy', { detail: { productId }, bubbles: true, composed: true });
    this.#host.dispatchEvent(Object.assign(event, { respondWith }));
    this.#host.requestUpdate();
  }
}

/** WooCommerce words its reasons in HTML. The parsed document is inert, and only its text is used. */
const textOf = (message: string): string =>
  /&#?\w+;|<\/\w+>/.test(message) ? new DOMParser().parseFromString(message, 'text/html').body.textContent : message;
