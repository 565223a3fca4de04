import { providersAround } from '../../../base/providers.js';
import { type Outcome, outcomeOf } from '../../rules/purchase.js';
import type { Table } from './scene.js';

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

type Purchase = Outcome | { readonly state: 'adding' | 'unchosen'; readonly message?: undefined };
type Buy = (id: string, isUnchosen: boolean) => void;

export const hasFailed = (purchase?: Purchase): boolean => !!purchase && !/adding|added/.test(purchase.state);

/** WooCommerce words its reasons in HTML. The parsed document is inert, and only its text is used. */
const textOf = (message: string): string =>
  /&#?\w+;|<\/\w+>/.test(message) ? new DOMParser().parseFromString(message, 'text/html').body.textContent : message;

/** Asks the host to put products in the cart, and follows what the shop answers. */
export function followPurchases(table: Table): { of(id: string): Purchase | undefined; buy: Buy } {
  /** The latest attempt for each product. */
  const attempts = new Map<string, { purchase?: Purchase }>();
  const of = (id: string): Purchase | undefined => attempts.get(id)?.purchase;
  let owner: string | undefined;

  function hostUpdate(): void {
    const before = owner;
    owner = providersAround(table)[0]?.accountOwner;
    if (owner !== before) attempts.clear();
  }

  function buy(productId: string, isUnchosen: boolean): void {
    if (of(productId)?.state === 'adding') return;
    const attempt: { purchase?: Purchase } = {};
    let timer: ReturnType<typeof setTimeout>;
    const show = (purchase?: Purchase): void => {
      attempt.purchase = purchase;
      clearTimeout(timer);
      if (purchase?.state === 'adding') timer = setTimeout(() => show({ state: 'unknown' }), PATIENCE);
      if (purchase?.state === 'added') timer = setTimeout(() => show(), ADDED_FOR);
      table.requestUpdate();
    };
    const respondWith = (answer: unknown): void => {
      if (attempt.purchase) return;
      show({ state: 'adding' });
      void outcomeOf(answer, textOf).then(show);
    };
    attempts.set(productId, attempt);
    if (isUnchosen) return show({ state: 'unchosen' });
    const event = new CustomEvent('product-buy', { detail: { productId }, bubbles: true, composed: true });
    table.dispatchEvent(Object.assign(event, { respondWith }));
    table.requestUpdate();
  }

  table.addController({ hostUpdate });
  // A new query may be another user's, where no account is named. A shop's reason can tell of the cart before.
  table.addEventListener('query-start', () => attempts.forEach((_, id) => hasFailed(of(id)) && attempts.delete(id)));
  return { of, buy };
}
