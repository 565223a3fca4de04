/** What a check of a cart needs. It loads on use. */
import { css, html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Call } from '../../core/tools/types.js';
import type { DeliveryLine } from '../rules/types.js';
import { firstDay } from '../rules/calendar.js';
import { cartTexts } from '../texts/cart.js';
import type { CartWords } from './cart-words.js';
import type { cardsView } from './evidence.js';
import { priceView, texts as optionTexts } from './options.js';
import { Words } from './words.js';

export { cartQuery } from '../rules/cart/query.js';
export { CartWords } from './cart-words.js';

export const texts = [...optionTexts, cartTexts];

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
        <span>${words.view(outcome ?? wording.t(`state.${waiting}`))}</span>
      </p>
      ${reason === 'nothing-to-ship' ? nothing : cards?.(words, callsOf.get(productId)!)}
    </li>`;
  }

  const inputsOf = (line: DeliveryLine): unknown[] => [line, line.verdict ?? status, ...callsOf.get(line.productId)!];
  return html`<ul>
    ${items.map((line) => guard([method, wording, cards, ...inputsOf(line)], () => lineView(line)))}
  </ul>`;
}

export const styles = css`
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    margin-top: 0.75em;
    padding-top: 0.75em;
    border-top: 1px solid var(--_line);
  }
  li > p,
  .rate {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 1em;
  }
  .rate {
    font-weight: 600;
    padding: 0.7em 0.85em;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.7);
  }
  li > p > span {
    font-size: 0.875em;
  }
  li .cards {
    margin-top: 0.5em;
    font-size: 0.875em;
  }
`;
