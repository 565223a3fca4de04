/** What a check of a cart needs. It loads on use. */
import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Call } from '../../core/tools/types.js';
import type { DeliveryLine, DeliverySnapshot } from '../rules/types.js';
import { firstDay } from '../rules/calendar.js';
import type { CartWords } from './cart-words.js';
import type { cardsView } from './evidence.js';
import { priceView } from './options.js';
import { Words } from './words.js';

export { cartQuery } from '../rules/cart/query.js';
export { CartWords } from './cart-words.js';

/** An empty or refused cart goes nowhere. A compact check first waits for the cart's own place. */
export const needsNoPlace = ({ items, reason }: DeliverySnapshot, compact: boolean): boolean =>
  items ? !items.length || reason === 'cart-refused' : compact;

/** The checkout's only rate, which has no option to stand beside. */
export const rateView = ({ snapshot: { rate }, wording }: Words): unknown =>
  rate?.price &&
  html`<p class="rate"><bdi>${rate.label ?? wording.t('delivery.rate')}</bdi> ${priceView(rate, wording)}</p>`;

/** Each line with its date or why it has none, and with its two cards where `cards` can draw them. */
export function linesView(cart: CartWords, cards?: typeof cardsView): unknown {
  const { wording, snapshot } = cart;
  const { items = [], calls, status, method } = snapshot;
  const waiting = status === 'loading' ? status : 'idle';
  const callsOf = new Map(items.map(({ productId }): [unknown, Call[]] => [productId, []]));
  for (const call of cards ? calls : []) callsOf.get(call.args.productId)?.push(call);

  function lineView(line: DeliveryLine): unknown {
    const { productId, quantity, verdict, reason } = line;
    const words = new Words(wording, snapshot, line);
    const outcome = firstDay(line) ? words.estimate(line) : reason && words.cause(line, method);
    return html`<li
      part="item"
      data-product=${productId}
      data-verdict=${verdict ?? (reason ? 'idle' : waiting)}
      data-reason=${reason ?? nothing}
    >
      <p>
        <b>${cart.counted(cart.nameOf(line), quantity)}</b>
        <span class="minor">${words.view(outcome ?? wording.t(`state.${waiting}`))}</span>
      </p>
      ${reason === 'nothing-to-ship' ? nothing : cards?.(words, callsOf.get(productId)!)}
    </li>`;
  }

  const inputsOf = (line: DeliveryLine): unknown[] => [line, line.verdict ?? status, ...callsOf.get(line.productId)!];
  return html`<ul>
    ${items.map((line) => guard([method, wording, cards, ...inputsOf(line)], () => lineView(line)))}
  </ul>`;
}
