import { html } from 'lit';
import type { QueryElement } from '../../base/query-element.js';
import type { CommonKey } from '../../base/texts/common.js';
import type { Phrases } from '../../base/wording/phrases.js';
import { isolate } from '../../core/bidi.js';
import { counting, formatDate, formatter } from '../../core/values/intl.js';
import { DAY_MS } from '../../core/values/time.js';
import { dayAt, firstDay, lastDay } from '../rules/calendar.js';
import type { DeliveryLine, DeliveryOption, DeliveryOutcome, DeliverySnapshot } from '../rules/types.js';
import type { DeliveryKey } from '../texts/delivery-check.js';

export type DeliveryWording = Phrases<DeliveryKey | CommonKey>;

export type CheckElement = QueryElement<DeliverySnapshot> & Readonly<Record<'remember' | 'cart' | 'compact', boolean>>;

export type Verdict = [headline: string, ...notes: (string | undefined)[]];

/** The titles of the two evidence cards, in the snapshot's order. */
export const CARD_TITLES = ['field.stock', 'delivery.card'] as const;

export const joined = (...words: unknown[]): string => words.filter(Boolean).join(' · ');

/** Goods that cannot be dated yet, but can be ordered. */
export const isOnOrder = (reason?: string): reason is 'backorder' | 'preorder' =>
  reason === 'backorder' || reason === 'preorder';

/** There is a date, but not surely by the day that was asked for. */
export const isLate = (reason?: string): reason is 'later-date' | 'date-range' =>
  reason === 'later-date' || reason === 'date-range';

/** The call in which a tool said that the region cannot be one, whatever else went wrong. */
export const refusalOf = ({ verdict, calls }: DeliverySnapshot): { readonly message?: string } | null | undefined =>
  verdict && calls.find(({ reason }) => reason === 'invalid-region');

/** What a snapshot says of its `goods`, which may be one line of a cart, in a shopper's words. Days and times are the shop's. */
export class Words {
  readonly #now?: number;
  /** The days that it has worded. */
  readonly #days = new Set<string>();

  constructor(
    readonly wording: DeliveryWording,
    readonly snapshot: DeliverySnapshot,
    readonly goods: DeliverySnapshot | DeliveryLine = snapshot,
    now?: number,
  ) {
    this.#now = now;
  }

  /** The option whose verdict the goods have. */
  get option(): DeliveryOption | undefined {
    return this.goods.options?.find(({ id }) => id === this.goods.optionId);
  }

  /** The same, where it matters to the reader: it was chosen, or its date shows. */
  get namedOption(): DeliveryOption | undefined {
    return this.snapshot.method || firstDay(this.goods) ? this.option : undefined;
  }

  /** The day that the shopper asked for, if any, unless it is past. */
  get target(): string {
    const { deliverBy, today } = this.snapshot;
    if (deliverBy === 'tomorrow') return this.wording.t('delivery.tomorrow');
    const isAhead = deliverBy && deliverBy !== 'any' && deliverBy >= (today ?? dayAt(this.#now ?? 0));
    return isAhead ? this.#day(deliverBy, {}) : '';
  }

  /** The time left to order. It is rounded down, so that it never promises a minute too many. */
  get countdown(): string | undefined {
    const { t } = this.wording;
    const { cutoffAt, verdict } = this.goods;
    if (!this.#now || !cutoffAt || verdict !== 'on-time') return;
    const left = Math.floor((Date.parse(cutoffAt) - this.#now) / 60_000);
    const [hours, minutes] = [Math.floor(left / 60), left % 60];
    if (left < 1 || hours >= 24) return t('delivery.cutoff', { time: this.time(cutoffAt, true) });
    const time = [hours && t('delivery.hours', { hours }), minutes && t('delivery.minutes', { minutes })];
    return t('delivery.within', { time: time.filter(Boolean).join(' ') });
  }

  /** One of these texts with each day in an element of its own, so that a line does not end inside one. */
  view(text = ''): unknown {
    const day = [...this.#days].find((one) => text.includes(one));
    if (!day) return text;
    const [before, ...after] = text.split(day);
    return html`${this.view(before)}<span class="day">${day}</span>${this.view(after.join(day))}`;
  }

  /** An estimate: "tomorrow, Mon, Nov 9", or a range of days. */
  dates(estimate: Omit<DeliveryOutcome, 'verdict'>): string {
    const [first, last] = [firstDay(estimate)!, lastDay(estimate)!];
    const [date, day] = [this.#day(first), this.#nearDay(first)];
    if (last !== first) return `${date} – ${this.#day(last)}`;
    return day ? this.wording.t('delivery.near-day', { day, date }) : date;
  }

  /** "Should arrive …" or "If enough are in stock: …", for an outcome that has a date. */
  estimate(outcome: DeliveryOutcome, option = this.option): string {
    const key = outcome.conditionalDate ? 'if-enough' : option?.kind === 'pickup' ? 'pickup' : 'estimate';
    return this.wording.t(`delivery.${key}`, { date: this.dates(outcome) });
  }

  /** Such as "4:00 PM today". With `endsDay`, 00:00 is the midnight of the day before. */
  time(instant: string, endsDay?: boolean): string {
    const { t, locale } = this.wording;
    const { timeZone } = this.goods;
    const at = Date.parse(instant);
    const date = dayAt(endsDay ? at - 1 : at, timeZone);
    const clock = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
      formatter(Intl.DateTimeFormat, locale, { timeZone, ...options });
    const shown = clock({ timeStyle: 'short' }).format(at);
    const time = date === dayAt(at, timeZone) ? shown : t('delivery.midnight');
    // The zone is named only to a reader whose own clock shows another time.
    const isOwnZone = shown === clock({ timeZone: undefined, timeStyle: 'short' }).format(at);
    const parts = clock({ timeZoneName: 'short' }).formatToParts(at);
    const zone = isOwnZone ? '' : parts.find(({ type }) => type === 'timeZoneName')!.value;
    const day = this.#nearDay(date) ?? '';
    const words = t(day ? 'delivery.time' : 'delivery.time-on', { time, zone, day, date: this.#day(date) });
    return words.replace('  ', ' ').trim();
  }

  /** A reason in words. Those that only a developer can act on are all one to a shopper. */
  why(reason?: string): string {
    const isTechnical = /^(failed|invalid-result|invalid-arguments)$/.test(reason!);
    return this.wording.t(isTechnical ? 'delivery.unchecked' : (`reason.${reason}` as DeliveryKey));
  }

  /** Why the goods have no date, by `method` or else the only way that there is. */
  cause({ reason, note }: DeliveryOutcome, method?: string): string {
    const { t } = this.wording;
    const { evidence, options } = this.goods;
    const why = this.why(reason);
    const lacking = CARD_TITLES[evidence.findIndex((card) => card.reason === reason)];
    const isOffered = !method || options?.some(({ id }) => id === method);
    if (isLate(reason)) return this.target ? t(`delivery.${reason}`, { date: this.target }) : t('delivery.no-date');
    if (lacking) return joined(t(lacking), why);
    if (isOnOrder(reason)) return joined(t(`delivery.${reason}`), this.#onOrder());
    if (reason === 'out-of-stock') return t('stock.out_of_stock');
    if (reason === 'quantity-not-allowed') return joined(why, this.#brokenLimit());
    if (reason === 'missing') return t(isOffered ? 'delivery.no-count' : 'delivery.no-method');
    if (reason === 'not-covered' && options) return t(method ? 'delivery.no-method' : 'delivery.pickup-only');
    return note ? isolate(note) : why;
  }

  verdict(): Verdict {
    const { t } = this.wording;
    const { snapshot } = this;
    const { verdict, reason, status, region, method, problem, items, earliestDate } = snapshot;
    const refusal = refusalOf(snapshot);
    if (reason === 'nothing-to-ship') return [this.why(reason)];
    if (!verdict) return [t(status === 'loading' ? 'state.loading' : region ? 'state.idle' : 'delivery.ask')];
    if (problem)
      return [t('delivery.unknown'), /quantity:/.test(problem.message) ? this.why('quantity-not-allowed') : ''];
    if (refusal) {
      // A tool's message may end with an example, which is worth more than the rest of it.
      const [, example = ''] = /such as "([\w -]{1,12})"$/.exec(refusal.message ?? '') ?? [];
      const hint = t(example ? 'delivery.example' : 'delivery.not-found', { region: region!, example });
      return [this.why('invalid-region'), hint];
    }
    if (isOnOrder(reason)) return [t(`delivery.${reason}`), this.#onOrder() || t('delivery.no-date')];
    if (earliestDate && !(reason && this.target)) return [this.estimate(snapshot)];
    const cause = this.cause(snapshot, method);
    if (earliestDate) return [cause, this.estimate(snapshot)];
    const outcome = t(`delivery.${verdict}` as DeliveryKey);
    // "Out of stock" tells a shopper more than "Delivery unavailable". In a cart, only the area is about all of it.
    return verdict === 'unavailable' && (!items || reason === 'not-covered') ? [cause, outcome] : [outcome, cause];
  }

  /** By default such as "Mon, Nov 9", with the year only where it is not this one. */
  #day(date: string, style: Intl.DateTimeFormatOptions = { weekday: 'short' }): string {
    const year = style.weekday && this.goods.today?.startsWith(date.slice(0, 4)) ? undefined : 'numeric';
    const day = formatDate(date, this.wording.locale, { year, month: 'short', day: 'numeric', ...style });
    this.#days.add(day);
    return day;
  }

  /** "yesterday", "today" or "tomorrow", where it is one of them. */
  #nearDay(date: string): string | undefined {
    const days = (Date.parse(date) - Date.parse(this.goods.today!)) / DAY_MS;
    if (Math.abs(days) <= 1) {
      return formatter(Intl.RelativeTimeFormat, this.wording.locale, { numeric: 'auto' }).format(days, 'day');
    }
  }

  #brokenLimit(): string {
    const { t, locale } = this.wording;
    const { minOrder = 1, maxOrder = Infinity, orderStep = 1 } = this.goods.evidence[0].value!;
    if (this.goods.quantity! < minOrder) return t('stock.min-order', counting(minOrder, locale));
    if (this.goods.quantity! > maxOrder) return t('delivery.max-order', counting(maxOrder, locale));
    return t('delivery.order-step', counting(orderStep, locale));
  }

  /** What is known of goods on order: how many of them are there already, and when the rest will come. */
  #onOrder(): string {
    const { t, locale } = this.wording;
    const { evidence, today = '' } = this.goods;
    const { availableFrom: date, quantity, shared } = evidence[0].value!;
    return joined(
      quantity && !shared && t('delivery.in-stock-now', counting(quantity, locale)),
      date && date >= today && t('stock.available-from', { date: this.#day(date, {}) }),
      evidence[1].value?.covered === false && t('reason.not-covered'),
    );
  }
}

/** "Order by …", unless the countdown says just that. */
export function cutoffWords(words: Words, cutoffAt?: string | null): string {
  const text = cutoffAt ? words.wording.t('delivery.cutoff', { time: words.time(cutoffAt, true) }) : '';
  return text === words.countdown ? '' : text;
}
