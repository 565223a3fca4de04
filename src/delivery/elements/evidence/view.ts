import { html, nothing, type TemplateResult } from 'lit';
import { isolate } from '../../../core/bidi.js';
import { firstDay } from '../../rules/ranking.js';
import type { Delivery, DeliveryFindings } from '../../rules/types.js';
import type { Call } from '../../../core/tools/types.js';
import type { Cell } from '../../../core/values/cell.js';
import type { Stock } from '../../../core/values/stock.js';
import { stockNotes, stockWords } from '../../../core/values/stock-words.js';
import { joinNotes, stateWords } from '../../../base/state-words.js';
import { daysView } from '../days-view.js';
import { cutoffWords, dateWords, type DeliveryWording, timeWords } from '../time-words.js';
import { CARD_TITLES } from '../words.js';

const stockCard = (cell: Cell, wording: DeliveryWording): (string | undefined)[] =>
  cell.value
    ? [stockWords(cell.value as Stock, wording), joinNotes(stockNotes(cell.value as Stock, wording))]
    : stateWords(cell, wording);

function deliveryWords(
  delivery: Delivery,
  findings: DeliveryFindings,
  wording: DeliveryWording,
): (string | undefined)[] {
  const { t } = wording;
  const { covered, canPromise, note, cutoffAt } = delivery;
  if (!covered) return [t(findings.options ? 'delivery.pickup-only' : 'reason.not-covered')];
  if (canPromise === false) return [t('reason.withheld'), note && isolate(note)];
  if (!firstDay(delivery)) return [t('delivery.no-method')];
  const date = dateWords(delivery, findings, wording);
  // Where the verdict does not rest on the carrier's date, that date must not read as a promise.
  const main = findings.earliestDate ? date : t('delivery.if-in-stock', { date });
  return [main, cutoffAt ? cutoffWords(cutoffAt, findings, wording) : undefined];
}

/** One tool's evidence. */
function cardView(
  findings: DeliveryFindings,
  index: 0 | 1,
  call: Call | undefined,
  wording: DeliveryWording,
): TemplateResult {
  const { t } = wording;
  const card = findings.evidence[index];
  const { tool, state, reason } = card;
  const { sourceId, checkedAt } = call ?? {};
  const delivery = index && (card.value as Delivery | undefined);
  const [main, note] = delivery ? deliveryWords(delivery, findings, wording) : stockCard(card as Cell, wording);
  return html`<div part="evidence ${state}" data-tool=${tool} data-state=${state} data-reason=${reason ?? nothing}>
    <small>${t(CARD_TITLES[index])}</small> <b>${daysView(main, delivery ? [delivery] : [], findings, wording)}</b>
    <p>${note}</p>
    <small part="source">${sourceId}</small>
    <small>${checkedAt && t('delivery.checked', { time: timeWords(checkedAt, findings, wording) })}</small>
  </div>`;
}

/** One product's stock and delivery. `calls` are its own two. */
export const cardsView = (
  findings: DeliveryFindings,
  calls: readonly Call[],
  wording: DeliveryWording,
): TemplateResult =>
  html`<div class="cards">${cardView(findings, 0, calls[0], wording)}${cardView(findings, 1, calls[1], wording)}</div>`;
