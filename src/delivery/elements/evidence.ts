/** The cards behind a check's fold. They load when it opens. */
import { css, html, nothing } from 'lit';
import { joinNotes, stateWords } from '../../base/state-words.js';
import { isolate } from '../../core/bidi.js';
import type { Call } from '../../core/tools/types.js';
import { stockNotes, stockWords } from '../../core/values/stock-words.js';
import type { Stock } from '../../core/values/stock.js';
import type { Delivery } from '../rules/types.js';
import { CARD_TITLES, type Verdict, type Words } from './words.js';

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
  return [words.goods.earliestDate ? date : t('delivery.if-in-stock', { date }), words.cutoff(cutoffAt)];
}

/** One product's stock and delivery. `calls` are its own two. */
export function cardsView(words: Words, calls: readonly Call[]): unknown {
  const { wording } = words;
  const cards = words.goods.evidence.map((card, index) => {
    const { tool, state, reason, value } = card;
    const { sourceId, checkedAt } = calls[index] ?? {};
    const [main, note] = value ? valueWords(value, words) : stateWords(card, wording);
    return html`<div part="evidence ${state}" data-tool=${tool} data-state=${state} data-reason=${reason ?? nothing}>
      <small>${wording.t(CARD_TITLES[index]!)}</small> <b>${words.view(main)}</b>
      <p>${words.view(note)}</p>
      <small part="source">${sourceId}</small>
      <small>${checkedAt && wording.t('delivery.checked', { time: words.time(checkedAt) })}</small>
    </div>`;
  });
  return html`<div class="cards">${cards}</div>`;
}

export const styles = css`
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16em), 1fr));
    gap: 0.75em 1.5em;
    margin-top: 0.75em;
    font-size: 0.9375em;
  }
  [data-state='zero'],
  [data-state='blocked'] {
    --_ink: var(--_bad);
  }
  [data-state='unknown'] {
    --_ink: var(--_warn);
  }
  [data-tool] {
    display: grid;
    align-content: start;
    padding-inline-start: 0.85em;
    border-inline-start: 2px solid var(--_line);
  }
  /* Room for every line from the start, so that nothing moves when the answer arrives. */
  details > .cards > * {
    min-height: 4.8em;
  }
  [data-tool] p {
    font-size: 0.875em;
  }
  [data-tool] b::first-letter {
    text-transform: uppercase;
  }
  details:not(.sources) [part='source'] {
    display: none;
  }
`;
