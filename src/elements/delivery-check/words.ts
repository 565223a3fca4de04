import type { Delivery, DeliverySnapshot } from '../../core/delivery/types.js';
import type { DeliveryKey } from '../../locales/delivery-check.js';
import { formatDate, formatInstant, formatNumber } from '../../locales/format.js';
import type { Wording } from '../../locales/wording.js';

export type DeliveryWording = Wording<DeliveryKey>;

/** The titles of the two evidence cards, in the snapshot's order. */
export const CARD_TITLES = ['field.stock', 'delivery.card'] as const;

const MINUTES_IN_A_DAY = 1440;

/** A day or a range of days. The year is named only where it is not this one. */
export const dateWords = (
  { earliestDate, latestDate = earliestDate }: Partial<Delivery>,
  { today }: DeliverySnapshot,
  { locale }: DeliveryWording,
): string =>
  [...new Set([earliestDate!, latestDate!])]
    .map((date) =>
      formatDate(date, locale, {
        year: today?.startsWith(date.slice(0, 4)) ? undefined : 'numeric',
        month: 'short',
        day: 'numeric',
        weekday: 'short',
      }),
    )
    .join(' – ');

/** The day that the shopper asked for, if any. */
export const targetWords = ({ deliverBy }: DeliverySnapshot, { t, locale }: DeliveryWording): string =>
  !deliverBy || deliverBy === 'any'
    ? ''
    : deliverBy === 'tomorrow'
      ? t('delivery.tomorrow')
      : formatDate(deliverBy, locale);

/** The limit that the quantity breaks. */
function orderLimitWords({ quantity, evidence }: DeliverySnapshot, { t, locale }: DeliveryWording): string {
  const { minOrder = 1, maxOrder = Infinity, orderStep = 1 } = evidence[0].value!;
  if (quantity! < minOrder) return t('stock.min-order', { count: formatNumber(minOrder, locale) });
  if (quantity! > maxOrder) return t('delivery.max-order', { count: formatNumber(maxOrder, locale) });
  return t('delivery.order-step', { count: formatNumber(orderStep, locale) });
}

/** The verdict in a shopper's words, and below that its reason. */
export function verdictWords(snapshot: DeliverySnapshot, wording: DeliveryWording): [headline: string, note?: string] {
  const { t } = wording;
  const { verdict, reason, status, region, evidence } = snapshot;
  if (!verdict) return [t(region ? `state.${status as 'idle' | 'loading'}` : 'delivery.ask')];
  if (snapshot.earliestDate) {
    const estimate = t('delivery.estimate', { date: dateWords(snapshot, snapshot, wording) });
    return reason
      ? [t(`delivery.${reason}` as DeliveryKey, { date: targetWords(snapshot, wording) }), estimate]
      : [estimate];
  }
  const headline = t(`delivery.${verdict}` as DeliveryKey);
  const why = t(`reason.${reason}` as DeliveryKey);
  const lacking = CARD_TITLES[evidence.findIndex((card) => card.reason === reason)];
  const availability = evidence[0].value?.availability;
  if (lacking) return [headline, `${t(lacking)} · ${why}`];
  if (reason === 'missing') return [headline, t('delivery.no-count')];
  if (reason === 'not-for-sale') return [headline, why];
  if (reason === 'quantity-not-allowed') return [headline, `${why} · ${orderLimitWords(snapshot, wording)}`];
  return [headline, verdict === 'unavailable' && availability !== 'in_stock' ? t(`stock.${availability!}`) : why];
}

export const cutoffWords = (cutoffAt: string, { timeZone }: DeliverySnapshot, { t, locale }: DeliveryWording): string =>
  t('delivery.cutoff', { time: formatInstant(cutoffAt, locale, timeZone) });

/** The time left to order, rounded down so that it never promises a minute too many. */
export function countdownWords(snapshot: DeliverySnapshot, now: number, wording: DeliveryWording): string | undefined {
  const { cutoffAt, verdict } = snapshot;
  if (!cutoffAt || verdict !== 'on-time') return;
  const left = Math.floor((Date.parse(cutoffAt) - now) / 60_000);
  if (left < 1 || left >= MINUTES_IN_A_DAY) return cutoffWords(cutoffAt, snapshot, wording);
  const { t } = wording;
  const hours = Math.floor(left / 60);
  const minutes = left % 60;
  const time = [hours && t('delivery.hours', { hours }), minutes && t('delivery.minutes', { minutes })];
  return t('delivery.within', { time: time.filter(Boolean).join(' ') });
}
