/** What a check needs once a result has options. It loads on use. */
import { css, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { joinNotes } from '../../base/state-words.js';
import { commonMessages } from '../../base/texts/common.js';
import { fold } from '../../core/data.js';
import { formatMoney, priceNotes, priceWords } from '../../core/values/price.js';
import type { DeliveryOption } from '../rules/types.js';
import { firstDay } from '../rules/calendar.js';
import { optionTexts } from '../texts/options.js';
import { productTexts } from '../texts/product.js';
import type { Chooser } from './choices.js';
import { type DeliveryWording, isLate, type Words } from './words.js';

export { offersOf } from '../rules/offers.js';
export { readOptions } from '../rules/options.js';

export const texts = [productTexts, optionTexts, commonMessages];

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

export function priceView({ price, freeOver }: Partial<DeliveryOption>, wording: DeliveryWording): unknown {
  if (!price && !freeOver) return nothing;
  const { t, locale } = wording;
  const shown = fold(price?.per) === 'order' ? { ...price!, per: undefined } : price;
  const isFree = shown && !shown.amount && !shown.from;
  const figure = isFree ? t('delivery.free') : shown && priceWords(shown, {}, wording);
  const notes = shown && joinNotes(priceNotes(shown, {}, wording));
  const offer = freeOver && !isFree && t('delivery.free-over', { price: formatMoney(freeOver, locale) });
  return html`<span part="price">
    <b>${figure} <small>${notes}</small></b> ${offer ? html`<small class="free-over">${offer}</small>` : nothing}
  </span>`;
}

/** An option's date, or why it has none. */
function optionWords(option: DeliveryOption, words: Words): string {
  const { verdict, reason, id } = option;
  if (!verdict) return words.wording.t('state.loading');
  if (firstDay(option)) return words.estimate(option, option);
  return isLate(reason) ? words.wording.t(`delivery.${reason}`, { date: words.target }) : words.cause(option, id);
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
  const shared = cutoffs.size === 1 && !words.countdown && words.cutoff([...cutoffs][0]);

  function row(option: DeliveryOption): unknown {
    const { id, label, place, reason, cutoffAt } = option;
    const isChecked = id === counts;
    const choose = (): void => chooser.choose('method', id);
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
      <span class="when">${words.view(optionWords(option, words))}</span>
      ${place && html`<small><bdi>${place}</bdi></small>`}
      <small>${cutoffs.size > 1 ? words.view(words.cutoff(cutoffAt)) : nothing}</small>
    </label>`;
  }

  return html`<div class="choices">
    ${wasPassedOver ? html`<small>${t('delivery.passed-over')}</small>` : nothing}
    <div part="options" role="radiogroup" aria-label=${t('delivery.options')}>${options.map(row)}</div>
    ${shared ? html`<small>${words.view(shared)}</small>` : nothing}
  </div>`;
}

export const styles = css`
  .choices {
    display: grid;
    gap: 0.5em;
  }
  [part='options'] {
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.7);
    overflow: hidden;
  }
  [part~='option'] {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) fit-content(45%);
    align-content: start;
    gap: 0 0.7em;
    padding: 0.7em 0.85em;
    cursor: pointer;
  }
  [part~='option'] + * {
    border-top: 1px solid var(--_line);
  }
  [part~='option']:hover {
    background: var(--_wash);
  }
  [part~='option'][part~='selected'] {
    background: color-mix(in srgb, var(--_accent) 7%, transparent);
  }
  [part~='option'] > :is(.when, small) {
    grid-column: 2 / -1;
    text-wrap: pretty;
  }
  [type='radio'] {
    width: 1.1em;
    height: 1.1em;
    margin: 0.125em 0 0;
    appearance: none;
    border: 1px solid var(--_muted);
    border-radius: 50%;
    color: inherit;
    font: inherit;
  }
  [type='radio']:checked {
    border: 0.35em solid var(--_accent);
  }
  [part='price'] {
    text-align: end;
    font-variant-numeric: tabular-nums;
  }
  /* Under the figure, this note would squeeze the date or push it down. It gets the row's last line. */
  [part='price']:has(.free-over) {
    display: contents;
  }
  .free-over {
    order: 1;
    grid-column: 2 / -1;
    color: var(--_good);
    text-align: start;
  }
  [part~='option']:has(:disabled) {
    --_ink: var(--_muted);
    color: var(--_muted);
    cursor: default;
  }
  .when {
    font-size: 0.875em;
  }
`;
