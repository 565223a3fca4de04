/** The cards behind a check's fold. They load when it opens. */
import { html, nothing } from 'lit';
import { joinNotes } from '../../base/wording/cell-words.js';
import { isolate } from '../../core/bidi.js';
import type { Call } from '../../core/tools/types.js';
import { type Stock, stockNotes, stockWords } from '../../core/values/stock.js';
import type { Delivery } from '../rules/types.js';
import { CARD_TITLES, cutoffWords, type Verdict, type Words } from './words.js';

export { evidenceStyles as styles } from './part-styles.js';

function valueWords(value: Stock | Delivery, words: Words): Verdict {
  const { wording } = words;
  if ('availability' in value) return [stockWords(value, wording), joinNotes(stockNotes(value, wording))];
  const { t } = wording;
  const { covered, canPromise, note, earliestDate, cutoffAt } = value;
  if (!covered) return [t(words.goods.options ? 'delivery.pickup-only' : 'reason.not-covered')];
  if (canPromise === false) return [t('reason.withheld'), note && isolate(note)];
  if (!earliestDate) return [t('delivery.no-method')];
  const date = words.dates(value);
  // Where the verdict does not rest on the carrier's date, that date must not read as a promise.
  return [words.goods.earliestDate ? date : t('delivery.if-in-stock', { date }), cutoffWords(words, cutoffAt)];
}

/** One product's stock and delivery. `calls` are its own two. */
export function cardsView(words: Words, calls: readonly Call[]): unknown {
  const { wording } = words;
  const cards = words.goods.evidence.map(({ tool, state, reason, value }, index) => {
    const { sourceId, checkedAt } = calls[index] ?? {};
    const wasChecked = checkedAt && (value || reason === 'stale');
    const [main, note] = value ? valueWords(value, words) : [wording.t(`state.${state}`), reason && words.why(reason)];
    return html`<div part="evidence ${state}" data-tool=${tool} data-state=${state} data-reason=${reason ?? nothing}>
      <small>${wording.t(CARD_TITLES[index]!)}</small> <b>${words.view(main)}</b>
      <p class="minor">${words.view(note)}</p>
      <small part="source">${sourceId}</small>
      <small>${wasChecked ? wording.t('delivery.checked', { time: words.time(checkedAt) }) : ''}</small>
    </div>`;
  });
  return html`<div class="cards">${cards}</div>`;
}
