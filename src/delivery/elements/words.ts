import { isolate } from '../../core/bidi.js';
import { firstDay, lastDay } from '../rules/ranking.js';
import { hasInvalidRegion } from '../rules/remedies.js';
import type {
  DeliveryFindings,
  DeliveryLine,
  DeliveryMethod,
  DeliveryOption,
  DeliveryOutcome,
  DeliveryReason,
  DeliverySnapshot,
} from '../rules/types.js';
import { counting, formatDate } from '../../core/values/intl.js';
import type { Stock } from '../../core/values/stock.js';
import type { DeliveryKey } from '../texts/delivery-check.js';
import { dateWords, type DeliveryWording, type ShopDay, targetWords } from './time-words.js';

/** The titles of the two evidence cards, in the snapshot's order. */
export const CARD_TITLES = ['field.stock', 'delivery.card'] as const;

/** One product: a line of a cart, or a whole check that is no cart. */
type Goods = DeliveryFindings & { readonly quantity: number | null };

type Words = [headline: string, note?: string];

export const joined = (words: readonly unknown[]): string => words.filter(Boolean).join(' · ');

/** Goods that cannot be dated yet, but can be ordered. */
export const isOnOrder = (reason?: DeliveryReason): reason is 'backorder' | 'preorder' =>
  reason === 'backorder' || reason === 'preorder';

/** The option whose verdict the findings have. */
const optionOf = ({ options, optionId }: DeliveryFindings): DeliveryOption | undefined =>
  options?.find(({ id }) => id === optionId);

/** The same, where it matters to the reader: it was chosen, or its date shows. */
export const namedOption = (snapshot: DeliverySnapshot): DeliveryOption | undefined =>
  snapshot.method || firstDay(snapshot) ? optionOf(snapshot) : undefined;

const holderOf = ({ heldUpBy }: DeliveryOutcome, { items }: DeliverySnapshot): DeliveryLine | undefined =>
  items?.find(({ productId }) => productId === heldUpBy);

const nameOf = ({ name, productId }: Pick<DeliveryLine, 'name' | 'productId'>): string => name ?? productId;

export const itemWords = (
  line: Pick<DeliveryLine, 'name' | 'productId' | 'quantity'>,
  { t }: DeliveryWording,
): string =>
  line.quantity > 1 ? t('delivery.item', { name: nameOf(line), count: line.quantity }) : isolate(nameOf(line));

/** "Should arrive …", for an outcome that has a date. */
const estimateWords = (
  outcome: DeliveryOutcome,
  method: DeliveryMethod | undefined,
  shop: ShopDay,
  wording: DeliveryWording,
): string =>
  wording.t(method?.kind === 'pickup' ? 'delivery.pickup' : 'delivery.estimate', {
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

/** What is known of when goods on order will come. */
function onOrderWords({ evidence: [stock, delivery], today = '' }: Goods, { t, locale }: DeliveryWording): string {
  const { availableFrom = '' } = stock.value!;
  return joined([
    availableFrom && availableFrom >= today && t('stock.available-from', { date: formatDate(availableFrom, locale) }),
    delivery.value?.covered === false && t('reason.not-covered'),
  ]);
}

const lacksOption = ({ options }: Goods, optionId?: string): boolean =>
  !!optionId && !options?.some(({ id }) => id === optionId);

/** Why `goods` have no date, by the option `optionId` or else the only way that there is. */
function causeWords(
  { reason, note }: DeliveryOutcome,
  goods: Goods,
  wording: DeliveryWording,
  optionId?: string,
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
      return t(lacksOption(goods, optionId) ? 'delivery.no-method' : 'delivery.no-count');
    case 'not-covered':
      return options ? t('delivery.pickup-only') : why;
    case 'withheld':
      return note ? isolate(note) : why;
    default:
      return why;
  }
}

/** The same for a whole check. In a cart it names the line, unless the cause is the destination's or the shop's. */
function checkCauseWords(
  outcome: DeliveryOutcome,
  snapshot: DeliverySnapshot,
  wording: DeliveryWording,
  optionId?: string,
): string {
  const line = holderOf(outcome, snapshot);
  const cause = causeWords(outcome, line ?? snapshot, wording, optionId);
  const isShared = snapshot.items?.length !== 1 && snapshot.items?.every(({ reason }) => reason === outcome.reason);
  const isAboutGoods = outcome.verdict === 'unavailable' && outcome.reason !== 'not-covered';
  if (!line || (isShared && !isAboutGoods)) return cause;
  const name = nameOf(line);
  return outcome.reason === 'missing' && lacksOption(line, optionId)
    ? wording.t('delivery.no-method-for', { name })
    : wording.t('delivery.line', { name, status: cause });
}

function datedWords(snapshot: DeliverySnapshot, wording: DeliveryWording): Words {
  const { t } = wording;
  const { reason, items } = snapshot;
  const line = holderOf(snapshot, snapshot);
  // Where another line has no date, only the late line's own can be given.
  const dated = snapshot.earliestDate ? snapshot : line!;
  const estimate = estimateWords(dated, optionOf(dated), dated, wording);
  const isLast = line && items!.some((other) => lastDay(other) !== lastDay(line));
  const last = isLast ? t('delivery.last-line', { name: nameOf(line) }) : undefined;
  if (!reason) return [estimate, last];
  const note = dated === line ? t('delivery.line', { name: nameOf(line), status: estimate }) : joined([estimate, last]);
  return [t(`delivery.${reason}` as DeliveryKey, { date: targetWords(snapshot, wording) }), note];
}

/** The verdict in a shopper's words, and below that its reason. */
export function verdictWords(snapshot: DeliverySnapshot, wording: DeliveryWording): Words {
  const { t } = wording;
  const { verdict, reason, status, region, items, method } = snapshot;
  if (!verdict && items?.length === 0) return [t('delivery.empty')];
  if (!verdict) return [t(region ? `state.${status as 'idle' | 'loading'}` : 'delivery.ask')];
  if (hasInvalidRegion(snapshot)) return [t('reason.invalid-region'), t('delivery.not-found', { region: region! })];
  if (!reason || reason === 'later-date' || reason === 'date-range') return datedWords(snapshot, wording);
  if (isOnOrder(reason) && !items) {
    return [t(`delivery.${reason}`), onOrderWords(snapshot, wording) || t('delivery.no-date')];
  }
  const headline = isOnOrder(reason) ? 'delivery.no-date' : (`delivery.${verdict}` as DeliveryKey);
  return [t(headline), checkCauseWords(snapshot, snapshot, wording, method)];
}

/** One option in a line: its date, or why it has none. */
export function optionWords(option: DeliveryOption, snapshot: DeliverySnapshot, wording: DeliveryWording): string {
  const { verdict, reason } = option;
  if (!verdict) return wording.t('state.loading');
  if (option.earliestDate) return estimateWords(option, option, snapshot, wording);
  if (option.conditionalDate) return conditionalWords(option, snapshot, wording);
  const isLate = reason === 'later-date' || reason === 'date-range';
  return isLate
    ? wording.t(`delivery.${reason}`, { date: targetWords(snapshot, wording) })
    : checkCauseWords(option, snapshot, wording, option.id);
}

/** One line of a cart: its date, or why it has none. */
export function lineWords(line: DeliveryLine, { status, method }: DeliverySnapshot, wording: DeliveryWording): string {
  if (!line.verdict) return wording.t(status === 'loading' ? 'state.loading' : 'state.idle');
  if (line.earliestDate) return estimateWords(line, optionOf(line), line, wording);
  return conditionalWords(line, line, wording) || causeWords(line, line, wording, method);
}
