import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { fold } from '../../core/data.js';
import { firstDay } from '../rules/ranking.js';
import type { DeliveryOption, DeliverySnapshot } from '../rules/types.js';
import type { Field } from '../../core/values/fields.js';
import { type Money, moneyType } from '../../core/values/money.js';
import { daysView } from './days-view.js';
import { cutoffWords, type DeliveryWording } from './time-words.js';
import { joined, optionWords } from './words.js';

const PRICE_FIELD = { type: 'money' } as Field;

/** Where the goods themselves are the obstacle, every option would only repeat the verdict. */
const tellApart = (options: readonly DeliveryOption[], { reason }: DeliverySnapshot): boolean =>
  options.some((option) => firstDay(option) || option.reason !== reason || option.reason === 'withheld');

/** The options to list. While a repeat is on its way, the `earlier` ones keep their place, with only their names. */
export function listedOptions(
  snapshot: DeliverySnapshot,
  earlier: readonly DeliveryOption[],
): readonly DeliveryOption[] {
  const { options = [], verdict, status } = snapshot;
  if (verdict) return tellApart(options, snapshot) ? options : [];
  return status === 'loading' ? earlier.map(({ id, label, kind }) => ({ id, label, kind, verdict: null })) : [];
}

function priceView(price: Money, wording: DeliveryWording): TemplateResult {
  const shown = fold(price.per) === 'order' ? { ...price, per: undefined } : price;
  const notes = joined(moneyType.notes!(shown, PRICE_FIELD, wording).map(({ text }) => text));
  const figure =
    price.amount || price.from ? moneyType.format(shown, PRICE_FIELD, wording) : wording.t('delivery.free');
  return html`<span part="price"><b>${figure}</b> <small>${notes}</small></span>`;
}

/** The options as radio buttons. `method` is the one that the host or the shopper has chosen, if any. */
export function optionsView(
  options: readonly DeliveryOption[],
  snapshot: DeliverySnapshot,
  wording: DeliveryWording,
  choose: (method: string) => void,
): TemplateResult {
  const { method, optionId } = snapshot;
  // An on-time verdict names its cutoff, so the options need not each repeat it.
  const isCutoffShared =
    snapshot.verdict === 'on-time' && options.every(({ cutoffAt }) => cutoffAt === snapshot.cutoffAt);
  const row = (option: DeliveryOption): TemplateResult => {
    const { id, label, price, place, reason, cutoffAt } = option;
    const verdict = option.verdict ?? 'loading';
    const isChecked = id === (method ?? optionId);
    // The best option starts out checked, and a click on a checked button sends no `change`.
    const confirm = (): unknown => isChecked && !method && choose(id);
    return html`<label
      part="option${isChecked ? ' selected' : ''}"
      data-method=${id}
      data-verdict=${verdict}
      data-reason=${reason ?? nothing}
    >
      <input
        type="radio"
        name="method"
        value=${id}
        .checked=${live(isChecked)}
        @change=${() => choose(id)}
        @click=${confirm}
      />
      <b><bdi>${label}</bdi></b>
      ${price ? priceView(price, wording) : nothing}
      <span class="when">${daysView(optionWords(option, snapshot, wording), [option], snapshot, wording)}</span>
      ${place ? html`<small><bdi>${place}</bdi></small>` : nothing}
      <small>${cutoffAt && !isCutoffShared ? cutoffWords(cutoffAt, snapshot, wording) : nothing}</small>
    </label>`;
  };
  return html`<div part="options" role="radiogroup" aria-label=${wording.t('delivery.options')}>
    ${repeat(options, ({ id }) => id, row)}
  </div>`;
}
