import { isolate } from '../../core/bidi.js';
import { counting, formatDate } from '../../core/values/intl.js';
import type { Stock } from '../../core/values/stock.js';
import { firstDay } from '../rules/ranking.js';
import { regionRefusal } from '../rules/remedies.js';
import type {
  DeliveryFindings,
  DeliveryOption,
  DeliveryOutcome,
  DeliveryReason,
  DeliverySnapshot,
} from '../rules/types.js';
import type { DeliveryKey } from '../texts/delivery-check.js';
import { dateWords, type DeliveryWording, type ShopDay, targetWords } from './time-words.js';

/** The titles of the two evidence cards, in the snapshot's order. */
export const CARD_TITLES = ['field.stock', 'delivery.card'] as const;

/** One product: a line of a cart, or a whole check that is no cart. */
type Goods = DeliveryFindings & { readonly quantity: number | null };

export type Words = [headline: string, note?: string];

export const joined = (words: readonly unknown[]): string => words.filter(Boolean).join(' · ');

/** Goods that cannot be dated yet, but can be ordered. */
export const isOnOrder = (reason?: DeliveryReason): reason is 'backorder' | 'preorder' =>
  reason === 'backorder' || reason === 'preorder';

/** There is a date, but not surely by the day that was asked for. */
export const isLate = (reason?: DeliveryReason): reason is 'later-date' | 'date-range' =>
  reason === 'later-date' || reason === 'date-range';

/** The option whose verdict the findings have. */
export const optionOf = ({ options, optionId }: DeliveryFindings): DeliveryOption | undefined =>
  options?.find(({ id }) => id === optionId);

/** The same, where it matters to the reader: it was chosen, or its date shows. */
export const namedOption = (snapshot: DeliverySnapshot): DeliveryOption | undefined =>
  snapshot.method || firstDay(snapshot) ? optionOf(snapshot) : undefined;

/** "Should arrive …", for an outcome that has a date. */
export const estimateWords = (
  outcome: DeliveryOutcome,
  option: DeliveryOption | undefined,
  shop: ShopDay,
  wording: DeliveryWording,
): string =>
  wording.t(option?.kind === 'pickup' ? 'delivery.pickup' : 'delivery.estimate', {
    date: dateWords(outcome, shop, wording),
  });

export const conditionalWords = (outcome: DeliveryOutcome, shop: ShopDay, wording: DeliveryWording): string =>
  outcome.conditionalDate ? wording.t('delivery.if-enough', { date: dateWords(outcome, shop, wording) }) : '';

/** The limit that a quantity breaks. */
function limitWords(stock: Stock, quantity: number, { t, locale }: DeliveryWording): string {
  const { minOrder = 1, maxOrder = Infinity, orderStep = 1 } = stock;
  if (quantity < minOrder) return t('stock.min-order', counting(minOrder, locale));
  if (quantity > maxOrder) return t('delivery.max-order', counting(maxOrder, locale));
  return t('delivery.order-step', counting(orderStep, locale));
}

/** What is known of goods on order: how many of them are there already, and when the rest will come. */
function onOrderWords({ evidence: [stock, delivery], today = '' }: Goods, { t, locale }: DeliveryWording): string {
  const { availableFrom = '', quantity, shared } = stock.value!;
  return joined([
    quantity && !shared && t('delivery.in-stock-now', counting(quantity, locale)),
    availableFrom && availableFrom >= today && t('stock.available-from', { date: formatDate(availableFrom, locale) }),
    delivery.value?.covered === false && t('reason.not-covered'),
  ]);
}

export const lacksOption = ({ options }: DeliveryFindings, method?: string): boolean =>
  !!method && !options?.some(({ id }) => id === method);

/** Why `goods` have no date, by `method` or else the only way that there is. */
export function causeWords(
  { reason, note }: DeliveryOutcome,
  goods: Goods,
  wording: DeliveryWording,
  method?: string,
): string {
  const { t } = wording;
  const { evidence, options, quantity } = goods;
  const why = t(`reason.${reason}` as DeliveryKey);
  const lacking = CARD_TITLES[evidence.findIndex((card) => card.reason === reason)];
  if (lacking) return joined([t(lacking), why]);
  if (isOnOrder(reason)) return joined([t(`delivery.${reason}`), onOrderWords(goods, wording)]);
  switch (reason) {
    case 'out-of-stock':
      return t('stock.out_of_stock');
    case 'quantity-not-allowed':
      return joined([why, limitWords(evidence[0].value!, quantity!, wording)]);
    case 'missing':
      return t(lacksOption(goods, method) ? 'delivery.no-method' : 'delivery.no-count');
    case 'not-covered':
      return options ? t(method ? 'delivery.no-method' : 'delivery.pickup-only') : why;
    default:
      return note ? isolate(note) : why;
  }
}

/** A tool that refuses a postcode may end its message with an example, which is worth more than the rest of it. */
function refusalWords(message: string, region: string, { t }: DeliveryWording): string {
  const example = /such as "([\w -]{1,12})"$/.exec(message)?.[1];
  return t(example ? 'delivery.example' : 'delivery.not-found', { region, example: example! });
}

/** The verdict in a shopper's words, and below that its reason. A cart has more to say: see `cartVerdictWords`. */
export function verdictWords(snapshot: DeliverySnapshot, wording: DeliveryWording): Words {
  const { t } = wording;
  const { verdict, reason, status, region, method } = snapshot;
  const refusal = regionRefusal(snapshot);
  if (reason === 'nothing-to-ship') return [t('reason.nothing-to-ship')];
  if (!verdict) return [t(status === 'loading' ? 'state.loading' : region ? 'state.idle' : 'delivery.ask')];
  if (refusal) return [t('reason.invalid-region'), refusalWords(refusal.message ?? '', region!, wording)];
  if (isOnOrder(reason)) return [t(`delivery.${reason}`), onOrderWords(snapshot, wording) || t('delivery.no-date')];
  if (reason && !isLate(reason)) {
    return [t(`delivery.${verdict}` as DeliveryKey), causeWords(snapshot, snapshot, wording, method)];
  }
  const estimate = estimateWords(snapshot, optionOf(snapshot), snapshot, wording);
  return reason ? [t(`delivery.${reason}`, { date: targetWords(snapshot, wording) }), estimate] : [estimate];
}
