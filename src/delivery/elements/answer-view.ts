import { html, nothing, type TemplateResult } from 'lit';
import { isolate } from '../../core/bidi.js';
import { isWorthAskingAgain, regionRefusal } from '../rules/remedies.js';
import type { DeliverySnapshot } from '../rules/types.js';
import { daysView } from './days-view.js';
import { type DeliveryWording, targetWords } from './time-words.js';
import { conditionalWords, isOnOrder, joined, namedOption, type Words } from './words.js';

interface Answer {
  readonly words: Words;
  /** The region as the shopper knows it. */
  readonly region: string;
  readonly countdown?: string;
  readonly compact: boolean;
  /** Whether a screen reader is told of a change. In a list of checks, it would hear them all. */
  readonly isLive: boolean;
  askAgain(): void;
}

/** What the verdict is about. */
function orderWords(snapshot: DeliverySnapshot, wording: DeliveryWording, { region, compact }: Answer): string {
  const { t } = wording;
  const { quantity } = snapshot;
  const option = namedOption(snapshot);
  const date = targetWords(snapshot, wording);
  return joined([
    snapshot.region && option?.kind !== 'pickup' && t('delivery.to', { region }),
    option && isolate(option.label),
    compact && option?.place && isolate(option.place),
    quantity! > 1 && t('delivery.quantity', { count: quantity! }),
    date && !compact && t('delivery.by', { date }),
  ]);
}

/** The verdict and what goes with it. The countdown is outside the live region, so that it is not read out every minute. */
export function answerView(snapshot: DeliverySnapshot, wording: DeliveryWording, answer: Answer): TemplateResult {
  const { reason, status, items = [] } = snapshot;
  const [headline, note] = answer.words;
  const isFinal = reason === 'nothing-to-ship';
  const isInvalid = !!regionRefusal(snapshot);
  const verdict = snapshot.verdict ?? (status === 'loading' && !isFinal ? status : 'idle');
  const tone = isInvalid ? 'invalid' : isFinal ? 'info final' : isOnOrder(reason) ? 'info' : verdict;
  const conditional = conditionalWords(snapshot, snapshot, wording);
  const view = (text?: string): unknown =>
    daysView(text, [snapshot, ...items], snapshot, wording, targetWords(snapshot, wording));
  const retry = html`<button part="retry" @click=${answer.askAgain}>${wording.t('retry')}</button>`;
  return html`<div class="answer ${tone}">
    <p
      id="verdict"
      part="verdict ${verdict}"
      role=${answer.isLive ? 'status' : nothing}
      tabindex="-1"
      data-verdict=${verdict}
      data-reason=${reason ?? nothing}
    >
      <b>${view(headline)}</b> ${view(note)}
    </p>
    ${conditional ? html`<span part="conditional">${view(conditional)}</span>` : nothing}
    <span part="countdown">${answer.countdown}</span>
    ${isWorthAskingAgain(snapshot) ? retry : nothing}
    <small part="order"
      >${isInvalid || isFinal || snapshot.items?.length === 0 ? '' : orderWords(snapshot, wording, answer)}</small
    >
  </div>`;
}
