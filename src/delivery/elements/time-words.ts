import { dayAt } from '../rules/calendar.js';
import { firstDay, lastDay } from '../rules/ranking.js';
import type { DeliveryFindings, DeliveryOutcome, DeliverySnapshot } from '../rules/types.js';
import { formatDate, formatter } from '../../core/values/intl.js';
import { DAY_MS } from '../../core/values/time.js';
import type { DeliveryKey } from '../texts/delivery-check.js';
import type { Wording } from '../../base/wording/wording.js';

export type DeliveryWording = Wording<DeliveryKey>;

/** The shop's zone and its day, from which "today" and "tomorrow" count. */
export type ShopDay = Pick<DeliveryFindings, 'today' | 'timeZone'>;

const MINUTES_IN_A_DAY = 1440;

/** Such as "Mon, Nov 9". The year is named only where it is not this one. */
export const plainDay = (date: string, { today }: ShopDay, { locale }: DeliveryWording): string =>
  formatDate(date, locale, {
    year: today?.startsWith(date.slice(0, 4)) ? undefined : 'numeric',
    month: 'short',
    day: 'numeric',
    weekday: 'short',
  });

/** "yesterday", "today" or "tomorrow", where it is one of them. */
function nearDay(date: string, { today = '' }: ShopDay, { locale }: DeliveryWording): string | undefined {
  const days = (Date.parse(date) - Date.parse(today)) / DAY_MS;
  if (Math.abs(days) <= 1) return formatter(Intl.RelativeTimeFormat, locale, { numeric: 'auto' }).format(days, 'day');
}

/** An estimate: "tomorrow, Mon, Nov 9", or a range of days. */
export function dateWords(estimate: Omit<DeliveryOutcome, 'verdict'>, shop: ShopDay, wording: DeliveryWording): string {
  const [first, last] = [firstDay(estimate)!, lastDay(estimate)!];
  const date = plainDay(first, shop, wording);
  if (last !== first) return `${date} – ${plainDay(last, shop, wording)}`;
  const day = nearDay(first, shop, wording);
  return day ? wording.t('delivery.near-day', { day, date }) : date;
}

/** The day that the shopper asked for, if any. */
export function targetWords({ deliverBy }: DeliverySnapshot, { t, locale }: DeliveryWording): string {
  if (!deliverBy || deliverBy === 'any') return '';
  return deliverBy === 'tomorrow' ? t('delivery.tomorrow') : formatDate(deliverBy, locale);
}

/** The zone's short name, such as "CET" or "GMT+8", unless the reader's own clock shows the same time. */
function zoneWords(at: number, locale: string, timeZone?: string): string {
  const name = (zone: string | undefined, timeZoneName: 'short' | 'longOffset'): string =>
    formatter(Intl.DateTimeFormat, locale, { timeZone: zone, timeZoneName })
      .formatToParts(at)
      .find(({ type }) => type === 'timeZoneName')!.value;
  return name(timeZone, 'longOffset') === name(undefined, 'longOffset') ? '' : name(timeZone, 'short');
}

/** Such as "4:00 PM today", by the shop's clock. With `endsDay`, 00:00 is the midnight of the day before. */
export function timeWords(instant: string, shop: ShopDay, wording: DeliveryWording, endsDay = false): string {
  const { t, locale } = wording;
  const { timeZone } = shop;
  const at = Date.parse(instant);
  const date = dayAt(endsDay ? at - 1 : at, timeZone);
  const clock = formatter(Intl.DateTimeFormat, locale, { timeZone, timeStyle: 'short' });
  const time = date === dayAt(at, timeZone) ? clock.format(at) : t('delivery.midnight');
  const zone = zoneWords(at, locale, timeZone);
  const day = nearDay(date, shop, wording);
  const words = day
    ? t('delivery.time', { time, day, zone })
    : t('delivery.time-on', { time, date: plainDay(date, shop, wording), zone });
  return words.replace('  ', ' ').trim();
}

export const cutoffWords = (cutoffAt: string, shop: ShopDay, wording: DeliveryWording): string =>
  wording.t('delivery.cutoff', { time: timeWords(cutoffAt, shop, wording, true) });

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
