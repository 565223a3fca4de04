import { html, nothing, type TemplateResult } from 'lit';
import type { Delivery, DeliverySnapshot, RegionOption } from '../../core/delivery/types.js';
import type { Cell } from '../../core/values/cell.js';
import type { Field } from '../../core/values/fields.js';
import { formatInstant } from '../../locales/format.js';
import { cellWords } from '../shared/cell-view.js';
import { CARD_TITLES, cutoffWords, dateWords, type DeliveryWording } from './words.js';

const STOCK_FIELD = { type: 'stock' } as Field;

/** A picker where there are `options`, else a postcode field. A region that is no option is added, so that it shows. */
export function regionView(
  chosen: RegionOption,
  options: readonly RegionOption[],
  { t }: DeliveryWording,
  choose: (event: Event) => void,
): TemplateResult {
  const listed = options.includes(chosen) ? options : [chosen, ...options];
  const field = options.length
    ? html`<select id="region" part="region" class="button">
        ${listed.map(({ value, label }) => html`<option value=${value}>${label || t('delivery.choose')}</option>`)}
      </select>`
    : html`<input
          id="region"
          part="region"
          class="button"
          autocomplete="postal-code"
          placeholder=${t('delivery.postcode')}
          .value=${chosen.value}
        />
        <button part="check" class="button">${t('delivery.check')}</button>`;
  return html`<form @change=${choose} @submit=${choose}>
    <label for="region">${t('delivery.region')}</label>${field}
  </form>`;
}

/** One tool's evidence. Every line is there from the start, so that nothing moves when the answer arrives. */
export function cardView(snapshot: DeliverySnapshot, index: 0 | 1, wording: DeliveryWording): TemplateResult {
  const { t, locale } = wording;
  const card = snapshot.evidence[index];
  const { tool, state, reason } = card;
  const { sourceId, checkedAt } = snapshot.calls[index] ?? {};
  const delivery = index && (card.value as Delivery | undefined);
  // Where the verdict does not rest on the carrier's date, that date must not read as a promise.
  const dates = (date: string): string => (snapshot.earliestDate ? date : t('delivery.if-in-stock', { date }));
  const [main, note] = !delivery
    ? cellWords(card as Cell, STOCK_FIELD, wording)
    : delivery.covered
      ? [
          dates(dateWords(delivery, snapshot, wording)),
          delivery.cutoffAt && cutoffWords(delivery.cutoffAt, snapshot, wording),
        ]
      : [t('reason.not-covered')];
  return html`<div part="evidence ${state}" data-tool=${tool} data-state=${state} data-reason=${reason ?? nothing}>
    <small>${t(CARD_TITLES[index])}</small> <b>${main}</b>
    <p>${note}</p>
    <small part="source">${sourceId}</small>
    <small>${checkedAt && t('delivery.checked', { time: formatInstant(checkedAt, locale, snapshot.timeZone) })}</small>
  </div>`;
}
