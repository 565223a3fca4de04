import { html, nothing } from 'lit';
import { firstDay } from '../rules/calendar.js';
import type { DeliverySnapshot } from '../rules/types.js';
import { isLate, isOnOrder, joined, refusalOf, type Words } from './words.js';

interface Setting {
  /** The region as the shopper knows it. */
  readonly region: string;
  /** The option that the verdict is about, in words. */
  readonly way?: string;
  readonly compact: boolean;
  readonly hasForm: boolean;
  askAgain(): void;
}

/** These come from what the shop knows or how the page is set up, and would only come again. */
const LASTING =
  /^(date-range|missing|no-common-method|no-time-zone|invalid-region|no-client|not-planned|tool-not-allowed)$/;

/** Whether asking again could turn an `unknown` verdict into an answer. */
function isWorthAskingAgain({ verdict, reason, status, problem, calls }: DeliverySnapshot): boolean {
  const isLasting = LASTING.test(reason!) || calls.some(({ fixed, reason }) => fixed || LASTING.test(reason!));
  return verdict === 'unknown' && status === 'settled' && !problem && !isLasting;
}

/** What the verdict is about. Where the form has the region, it is repeated only for screen readers. */
function orderView(words: Words, { region, way, compact, hasForm }: Setting): unknown {
  const { t } = words.wording;
  const { namedOption: option, target: date, snapshot } = words;
  const count = snapshot.quantity!;
  const place = snapshot.region && option?.kind !== 'pickup' ? t('delivery.to', { region }) : '';
  const rest = joined(
    way,
    count > 1 && t('delivery.quantity', { count }),
    date && !compact && t('delivery.by', { date }),
  );
  return html`<span class=${hasForm ? 'visually-hidden' : ''}>${place}${place && rest && ' · '}</span>${rest}`;
}

/**
 * The verdict and what goes with it. The countdown is outside the live region, so that it is not read out every minute.
 * A compact check with no form is no live region, as a screen reader would read out a whole list of them.
 */
export function verdictView(words: Words, setting: Setting): unknown {
  const { compact, hasForm, askAgain } = setting;
  const { snapshot, wording } = words;
  const refusal = refusalOf(snapshot);
  const { reason, status, items, conditionalDate } = snapshot;
  const [headline, note, ...more] = words.verdict().filter(Boolean);
  const isFinal = reason === 'nothing-to-ship';
  const verdict = snapshot.verdict ?? (status === 'loading' && !isFinal ? status : 'idle');
  const hasOtherWay = reason === 'not-covered' && snapshot.options?.some(firstDay);
  const isNoFault = isFinal || isOnOrder(reason) || hasOtherWay || (isLate(reason) && !words.target);
  const tone = refusal ? 'invalid' : isNoFault ? 'info' : verdict;
  return html`<div class="answer ${tone}">
    <p
      id="verdict"
      part="verdict ${verdict}"
      role=${hasForm || !compact ? 'status' : nothing}
      tabindex="-1"
      data-verdict=${verdict}
      data-reason=${reason ?? nothing}
    >
      <b>${words.view(headline)}</b> ${words.view(note)}${more.map((line) => [' ', html`<br />`, words.view(line)])}
    </p>
    ${conditionalDate && html`<span part="conditional">${words.view(words.estimate(snapshot))}</span>`}
    <span part="countdown">${words.view(words.countdown)}</span>
    ${isWorthAskingAgain(snapshot) ? html`<button part="retry" @click=${askAgain}>${wording.t('retry')}</button>` : ''}
    <small part="order">${refusal || isFinal || items?.length === 0 ? '' : orderView(words, setting)}</small>
  </div>`;
}
