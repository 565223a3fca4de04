import { fold, identity } from '../data.js';
import { minorDigits } from './currencies.js';
import type { ValueNote, ValueWording } from './field.js';
import { formatter, withDigits, withUnit } from './intl.js';

export interface Money {
  /** Whole ISO 4217 minor units: cents, fils, or yen. */
  readonly amount: number;
  readonly currency: string;
  /** The lowest of several prices. */
  readonly from?: true;
  /** An earlier, higher price, in the same minor units. */
  readonly was?: number;
  readonly tax?: 'included' | 'excluded';
  /** What the price buys, such as `kg` or `month`. */
  readonly per?: string;
  /** What a measure of it costs, in the same minor units. */
  readonly unitPrice?: { readonly amount: number; readonly per: string };
  /** How the shop writes it, where that is not how the page's language would. */
  readonly format?: MoneyFormat;
}

/** `1.299,00 €` is `{ prefix: '', suffix: ' €', decimal: ',', thousands: '.', digits: 2 }`. */
export interface MoneyFormat {
  readonly prefix: string;
  readonly suffix: string;
  readonly decimal: string;
  readonly thousands: string;
  readonly digits: number;
}

export const toMajorUnits = ({ amount, currency }: Money): number => amount / 10 ** minorDigits(currency);

/** Prices compare only in one currency, for the same measure, and all or none without tax. */
export const priceBasis = ({ currency, per = '', tax }: Money): string =>
  identity([currency, fold(per), tax === 'excluded']);

/** A price's unit price, as money on the same terms. */
export const unitPriceOf = ({ unitPrice, was, ...terms }: Money): Money | undefined =>
  unitPrice && { ...terms, ...unitPrice };

/** What decides a ranking: the unit prices where all have one on the same basis, and else `prices` itself. */
export function pricesToRank(prices: readonly Money[]): readonly Money[] {
  const units = prices.flatMap((price) => unitPriceOf(price) ?? []);
  return units.length === prices.length && new Set(units.map(priceBasis)).size === 1 ? units : prices;
}

/** Shows ISO 4217's minor digits. `digits` may drop trailing zeros, but a price is never rounded. */
export function formatMoney(money: Money, locale: string, digits = money.format?.digits ?? Infinity): string {
  const { amount, currency, format } = money;
  const most = minorDigits(currency);
  const shown = withDigits(amount % 10 ** Math.max(most - digits, 0) ? most : Math.min(digits, most));
  const major = toMajorUnits(money);
  if (!format) return formatter(Intl.NumberFormat, locale, { style: 'currency', currency, ...shown }).format(major);
  const figure = formatter(Intl.NumberFormat, 'en', shown)
    .format(Math.abs(major))
    .replace(/[.,]/g, (mark) => (mark === '.' ? format.decimal : format.thousands));
  return `${amount < 0 ? '-' : ''}${format.prefix}${figure}${format.suffix}`;
}

type Style = { readonly digits?: number; readonly unit?: string };

/** A price in words, such as "From $0.79/lb". */
export function priceWords(money: Money, { digits, unit }: Style, { t, locale }: ValueWording): string {
  const figure = formatMoney(money, locale, digits);
  const price = money.per ? t('value.per', { price: figure, unit: money.per }) : withUnit(figure, unit);
  return money.from ? t('value.from', { price }) : price;
}

/** What goes with a price: its unit price, its earlier price and its tax. */
export function priceNotes(money: Money, { digits }: Style, wording: ValueWording): ValueNote[] {
  const { t, locale } = wording;
  const { unitPrice, currency, format, was, tax } = money;
  const figure = was !== undefined && formatMoney({ ...money, amount: was }, locale, digits);
  const notes: ValueNote[] = [];
  if (unitPrice) notes.push({ kind: 'unit-price', text: priceWords({ ...unitPrice, currency, format }, {}, wording) });
  if (figure) notes.push({ kind: 'was', text: t('value.was', { price: figure }), figure });
  if (tax) notes.push({ kind: 'tax', text: t(`value.tax-${tax}`) });
  return notes;
}
