/** What a check needs once a result has options. It loads on use. */
import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { joinNotes } from '../../base/wording/cell-words.js';
import { isolate } from '../../core/bidi.js';
import { fold } from '../../core/data.js';
import { formatMoney, type Money, priceNotes, priceWords } from '../../core/values/price.js';
import { firstDay } from '../rules/calendar.js';
import type { DeliveryOption } from '../rules/types.js';
import type { Chooser } from './choices.js';
import { cutoffWords, type DeliveryWording, joined, type Words } from './words.js';

export { offersOf } from '../rules/options.js';
export { readOptions } from '../rules/options.js';
export { optionStyles as styles } from './part-styles.js';
export { texts } from '../texts/options.js';

/** Some line of a cart cannot go by it. */
const isLacking = ({ reason, conditionalDate }: DeliveryOption): boolean => reason === 'missing' && !conditionalDate;

/** The options that each check last listed. */
const lastListed = new WeakMap<Chooser, readonly DeliveryOption[]>();

/** While a repeat is on its way, the earlier options keep their place, with only their names. */
function listOptions({ snapshot }: Words, earlier: readonly DeliveryOption[] = []): readonly DeliveryOption[] {
  const { verdict, reason, status } = snapshot;
  if (!verdict) return status === 'loading' ? earlier.map(({ id, label }) => ({ id, label, verdict })) : [];
  const options = snapshot.options?.filter((one) => one.reason !== 'not-covered') ?? [];
  // Where the goods themselves are the obstacle, every option would only repeat the verdict.
  return options.some((one) => firstDay(one) || one.reason !== reason || reason === 'withheld') ? options : [];
}

/** A price's figure, and what goes with it. */
function costWords(price: Money | undefined, wording: DeliveryWording): (string | undefined)[] {
  if (!price) return [];
  const shown = fold(price.per) === 'order' ? { ...price, per: undefined } : price;
  const figure = price.amount || price.from ? priceWords(shown, {}, wording) : wording.t('delivery.free');
  return [figure, joinNotes(priceNotes(shown, {}, wording))];
}

export function priceView({ price, freeOver }: Partial<DeliveryOption>, wording: DeliveryWording): unknown {
  if (!price && !freeOver) return nothing;
  const { t, locale } = wording;
  const [figure, notes] = costWords(price, wording);
  const offer =
    freeOver && figure !== t('delivery.free') && t('delivery.free-over', { price: formatMoney(freeOver, locale) });
  return html`<span part="price">
    <b>${figure} <small>${notes}</small></b> ${offer ? html`<small class="free-over">${offer}</small>` : nothing}
  </span>`;
}

/** The option that a verdict is about. A compact check lists none, so it also gets that one's place and price. */
export function wayWords({ namedOption: option, snapshot, wording }: Words, compact: boolean): string {
  const terms = [option?.place && isolate(option.place), ...costWords((snapshot.rate ?? option)?.price, wording)];
  return joined(option && isolate(option.label), compact && joined(...terms));
}

/** The options as radio buttons. Where the shopper's choice is not among them, it says so. */
export function optionsView(words: Words, chooser: Chooser): unknown {
  const options = listOptions(words, lastListed.get(chooser));
  lastListed.set(chooser, options);
  if (!options.length) return nothing;
  const { t } = words.wording;
  const { verdict, method, optionId } = words.snapshot;
  const chosen = chooser.get('method');
  const counts = method ?? optionId ?? (verdict ? undefined : chosen);
  const wasPassedOver = chosen && optionId && !method && !options.some((one) => one.id === chosen && !isLacking(one));
  // A cutoff that all share is named once: by the countdown, or else below them.
  const cutoffs = new Set(options.filter(firstDay).map(({ cutoffAt }) => cutoffAt));
  const shared = cutoffs.size === 1 && !words.countdown && cutoffWords(words, [...cutoffs][0]);

  function row(option: DeliveryOption): unknown {
    const { id, label, place, reason, cutoffAt } = option;
    const when = firstDay(option)
      ? words.estimate(option, option)
      : reason
        ? words.cause(option, id)
        : t('state.loading');
    const isChecked = id === counts;
    const choose = (): void => chooser.choose({ method: id });
    // The best option starts out checked, and a click on a checked button sends no `change`.
    const confirm = (): unknown => isChecked && id !== chosen && choose();
    return html`<label
      part="option${isChecked ? ' selected' : ''}"
      data-method=${id}
      data-verdict=${option.verdict ?? 'loading'}
      data-reason=${reason ?? nothing}
    >
      <input
        type="radio"
        name="method"
        value=${id}
        .checked=${live(isChecked)}
        ?disabled=${!isChecked && isLacking(option)}
        @change=${choose}
        @click=${confirm}
      />
      <b><bdi>${label}</bdi></b> ${priceView(option, words.wording)}
      <span class="minor">${words.view(when)}</span>
      ${place && html`<small><bdi>${place}</bdi></small>`}
      <small>${cutoffs.size > 1 ? words.view(cutoffWords(words, cutoffAt)) : nothing}</small>
    </label>`;
  }

  return html`${wasPassedOver ? html`<small>${t('delivery.passed-over')}</small>` : nothing}
    <div part="options" role="radiogroup" aria-label=${t('delivery.options')}>${options.map(row)}</div>
    ${shared ? html`<small>${words.view(shared)}</small>` : nothing}`;
}
