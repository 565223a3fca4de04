import { type Data, fold, identity, isData } from '../data.js';
import { MAX_VALUE_CHARS } from '../limits.js';
import { isWrittenWhole, minorDigits } from './currencies.js';
import type { Descriptor, ValueNote } from './descriptor.js';
import { readGiven } from './extras.js';
import { formatter, withDigits, withUnit } from './intl.js';
import type { Reader } from './reader.js';
import { looksGrouped, readBoolean, readInteger, readNumber, readText } from './scalars.js';
import { HOUR_MS } from './time.js';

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
interface MoneyFormat {
  readonly prefix: string;
  readonly suffix: string;
  readonly decimal: string;
  readonly thousands: string;
  readonly digits: number;
}

/** Reads an ISO 4217 code in either letter case. */
export const readCurrency: Reader<string> = (value) => {
  const code = readText(value)?.toUpperCase();
  return code && minorDigits(code) >= 0 ? code : undefined;
};

/** Whether a figure's dot may separate thousands, as in `"250.000"` dong or rupiah. */
export const mayBeThousands = (figure: unknown, code: unknown): boolean =>
  looksGrouped(figure) && isWrittenWhole(readCurrency(code) ?? '');

/** Reads `8.20` or `"8.20"` as 820 cents. A fraction of a minor unit is refused, not rounded. */
export function fromMajorUnits(value: unknown, code: unknown): Money | undefined {
  const major = readNumber(value);
  const currency = readCurrency(code);
  if (major === undefined || !currency || mayBeThousands(value, currency)) return;
  // A double holds 15 digits exactly; what lies beyond is the error of the multiplication.
  const amount = Number((major * 10 ** minorDigits(currency)).toPrecision(15));
  return Number.isInteger(amount) && Math.abs(amount) < 1e15 ? { amount, currency } : undefined;
}

export const toMajorUnits = ({ amount, currency }: Money): number => amount / 10 ** minorDigits(currency);

/** `"29.00"` is surely major units, and must not pass as 29 cents. */
const readMinorUnits: Reader<number> = (value) =>
  typeof value === 'string' && value.includes('.') ? undefined : readInteger(value);

/** `"1 kg"` and `"KG"` are `"kg"`. */
const readPer: Reader<string> = (value) =>
  typeof value === 'string' && value.length <= MAX_VALUE_CHARS
    ? value
        .trim()
        .replace(/^1\s*(?=\p{L})/u, '')
        .replace(/^(kg|g|lb|oz|m)$/i, fold)
    : undefined;

/** Reads `included` and `excluded`, and their short forms such as `excl` and `inc. VAT`. */
const readTax: Reader<Money['tax']> = (value) => {
  const [, stem] =
    /^(?:tax)?(in[ck]|ex[ck]?)(?:l|luded|luding|lusive)?\.?(?:tax|vat|gst)?$/.exec(fold(readText(value))) ?? [];
  return stem ? (stem[0] === 'i' ? 'included' : 'excluded') : undefined;
};

function readUnitPrice(value: unknown, currency: string): Money['unitPrice'] {
  if (!isData(value) || readCurrency(value.currency ?? currency) !== currency) return;
  const amount = readMinorUnits(value.amount);
  const per = readPer(value.per);
  return per && amount! >= 0 ? { amount: amount!, per } : undefined;
}

/** A digit or a minus sign in the shop's format would change the price that is read, so such a format is ignored. */
function readFormat(value: unknown): MoneyFormat | undefined {
  if (!isData(value)) return;
  const { prefix = '', suffix = '', decimal, thousands = '' } = value;
  const areMarks = [prefix, suffix, decimal, thousands].every(
    (mark) => typeof mark === 'string' && /^[^\d-]{0,20}$/.test(mark),
  );
  const digits = readInteger(value.digits)!;
  const isSound = areMarks && decimal && decimal !== thousands && (prefix || suffix) && digits >= 0;
  return isSound ? ({ prefix, suffix, decimal, thousands, digits } as MoneyFormat) : undefined;
}

/** `tax`, `per` and `unitPrice` decide how a price ranks, so if one is unreadable, the price is too. */
function readExtras(given: Data, amount: number, currency: string): Partial<Money> | undefined {
  const terms = readGiven(given, { tax: readTax, per: readPer, unitPrice: (value) => readUnitPrice(value, currency) });
  const was = readMinorUnits(given.was) ?? amount;
  const format = readFormat(given.format);
  return terms && { ...(was > amount && { was }), ...terms, ...(format && { format }) };
}

/** Reads `{ amount, currency }` with its extras, or a bare figure in major units where the field names a currency. */
export function readMoney(value: unknown, fieldCurrency?: string): Money | undefined {
  if (!isData(value)) return fromMajorUnits(value, fieldCurrency);
  const amount = readMinorUnits(value.amount);
  const currency = readCurrency(value.currency);
  const from = readBoolean(value.from ?? false);
  if (amount === undefined || !currency || from === undefined) return;
  const extras = readExtras(value, amount, currency);
  return extras && { amount, currency, ...(from && { from }), ...extras };
}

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

export const moneyType: Descriptor<Money> = {
  maxAge: HOUR_MS,
  carrier: 'amount',
  read: (raw, { currency }) => readMoney(raw, currency),
  expected: (raw, { currency }) =>
    mayBeThousands(raw, currency)
      ? `a figure that is not ambiguous: in ${currency} this dot may separate thousands`
      : isData(raw) && readMoney({ amount: raw.amount, currency: raw.currency })
        ? 'from as true or false, tax as included or excluded, per as text, and unitPrice as { amount, per }'
        : "{ amount, currency } in minor units, or a figure in the field's currency",
  figure: toMajorUnits,

  rank: (money) => (money.from ? undefined : money.amount),
  basis: priceBasis,
  same: (a, b) => (a.from || b.from || priceBasis(a) !== priceBasis(b) ? undefined : a.amount === b.amount),
  aside: ({ was, unitPrice }) => [was, unitPrice],

  format(money, { digits, unit }, { t, locale }) {
    const figure = formatMoney(money, locale, digits);
    const price = money.per ? t('value.per', { price: figure, unit: money.per }) : withUnit(figure, unit);
    return money.from ? t('value.from', { price }) : price;
  },
  notes(money, { digits }, { t, locale }) {
    const unit = unitPriceOf(money);
    const was = money.was !== undefined && formatMoney({ ...money, amount: money.was }, locale, digits);
    const notes: ValueNote[] = [];
    if (unit) {
      const text = t('value.per', { price: formatMoney(unit, locale), unit: unit.per! });
      notes.push({ kind: 'unit-price', text });
    }
    if (was) notes.push({ kind: 'was', text: t('value.was', { price: was }), figure: was });
    if (money.tax) notes.push({ kind: 'tax', text: t(`value.tax-${money.tax}`) });
    return notes;
  },
};
