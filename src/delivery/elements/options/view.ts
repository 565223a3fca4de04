import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { fold } from '../../../core/data.js';
import { firstDay } from '../../rules/ranking.js';
import type { DeliveryOption, DeliveryOutcome, DeliverySnapshot } from '../../rules/types.js';
import type { Field } from '../../../core/values/fields.js';
import { formatMoney, type Money, priceNotes, priceWords } from '../../../core/values/price.js';
import { daysView } from '../days-view.js';
import { cutoffWords, type DeliveryWording, targetWords } from '../time-words.js';
import { causeWords, conditionalWords, estimateWords, isLate, joined } from '../words.js';

const PRICE_FIELD = { type: 'money' } as Field;

/** Where the goods themselves are the obstacle, every option would only repeat the verdict. */
const tellApart = (options: readonly DeliveryOption[], { reason }: DeliverySnapshot): boolean =>
  options.some((option) => firstDay(option) || option.reason !== reason || option.reason === 'withheld');

/** Some line of a cart cannot go by it. */
const isLacking = ({ reason, conditionalDate }: DeliveryOption): boolean => reason === 'missing' && !conditionalDate;

/** The options to list. While a repeat is on its way, the `earlier` ones keep their place, with only their names. */
export function listedOptions(
  snapshot: DeliverySnapshot,
  earlier: readonly DeliveryOption[],
): readonly DeliveryOption[] {
  const { verdict, status } = snapshot;
  const options = snapshot.options?.filter(({ reason }) => reason !== 'not-covered') ?? [];
  if (verdict) return tellApart(options, snapshot) ? options : [];
  return status === 'loading' ? earlier.map(({ id, label, kind }) => ({ id, label, kind, verdict: null })) : [];
}

function priceView({ price, freeOver }: DeliveryOption, wording: DeliveryWording): TemplateResult {
  const { t, locale } = wording;
  const shown: Money | undefined = fold(price?.per) === 'order' ? { ...price!, per: undefined } : price;
  const isFree = shown && !shown.amount && !shown.from;
  const figure = isFree ? t('delivery.free') : shown && priceWords(shown, PRICE_FIELD, wording);
  const notes = shown && joined(priceNotes(shown, PRICE_FIELD, wording).map(({ text }) => text));
  const offer = freeOver && !isFree && t('delivery.free-over', { price: formatMoney(freeOver, locale) });
  return html`<span part="price">
    <b>${figure} <small>${notes}</small></b> ${offer ? html`<small class="free-over">${offer}</small>` : nothing}
  </span>`;
}

/** Why there is no date by a method. A cart words that in its own way. */
type CauseWords = (
  outcome: DeliveryOutcome,
  snapshot: DeliverySnapshot,
  wording: DeliveryWording,
  method: string,
) => string;

/** One option in a line: its date, or why it has none. */
function optionWords(
  option: DeliveryOption,
  snapshot: DeliverySnapshot,
  wording: DeliveryWording,
  cause: CauseWords,
): string {
  const { verdict, reason } = option;
  if (!verdict) return wording.t('state.loading');
  if (option.earliestDate) return estimateWords(option, option, snapshot, wording);
  if (isLate(reason)) return wording.t(`delivery.${reason}`, { date: targetWords(snapshot, wording) });
  return conditionalWords(option, snapshot, wording) || cause(option, snapshot, wording, option.id);
}

interface Chooser {
  /** The method that the host or the shopper has chosen, whether or not it is offered. */
  readonly chosen?: string;
  choose(method: string): void;
  readonly cause?: CauseWords;
}

/** The options as radio buttons. Where the shopper's choice is not among them, it says so. */
export function optionsView(
  options: readonly DeliveryOption[],
  snapshot: DeliverySnapshot,
  wording: DeliveryWording,
  { chosen, choose, cause = causeWords }: Chooser,
): TemplateResult {
  const { method, optionId } = snapshot;
  const counts = method ?? optionId ?? (snapshot.verdict ? undefined : chosen);
  const wasPassedOver = chosen && optionId && !options.some((option) => option.id === chosen && !isLacking(option));
  // An on-time verdict names its cutoff, so the options need not each repeat it.
  const isCutoffShared =
    snapshot.verdict === 'on-time' && options.every(({ cutoffAt }) => cutoffAt === snapshot.cutoffAt);
  const row = (option: DeliveryOption): TemplateResult => {
    const { id, label, price, freeOver, place, reason, cutoffAt } = option;
    const verdict = option.verdict ?? 'loading';
    const isChecked = id === counts;
    // The best option starts out checked, and a click on a checked button sends no `change`.
    const confirm = (): unknown => isChecked && id !== chosen && choose(id);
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
        ?disabled=${!isChecked && isLacking(option)}
        @change=${() => choose(id)}
        @click=${confirm}
      />
      <b><bdi>${label}</bdi></b>
      ${price || freeOver ? priceView(option, wording) : nothing}
      <span class="when">${daysView(optionWords(option, snapshot, wording, cause), [option], snapshot, wording)}</span>
      ${place ? html`<small><bdi>${place}</bdi></small>` : nothing}
      <small>${cutoffAt && !isCutoffShared ? cutoffWords(cutoffAt, snapshot, wording) : nothing}</small>
    </label>`;
  };
  const notice = html`<small class="passed-over">${wording.t('delivery.passed-over')}</small>`;
  return html`${wasPassedOver && !method ? notice : nothing}
    <div part="options" role="radiogroup" aria-label=${wording.t('delivery.options')}>${options.map(row)}</div>`;
}
