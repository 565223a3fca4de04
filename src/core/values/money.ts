import { type Data, fold, identity, isData } from '../data.js';
import { MAX_VALUE_CHARS } from '../limits.js';
import { isWrittenWhole, minorDigits } from './currencies.js';
import type { Descriptor, ValueNote } from './descriptor.js';
import { formatter, withDigits, withUnit } from './intl.js';
import type { Reader } from './reader.js';
import { FIGURE_HINT, looksGrouped, oneOf, readBoolean, readInteger, readNumber, readText } from './scalars.js';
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
}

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
const plainPer = (per: string): string =>
  per
    .trim()
    .replace(/^1\s*(?=\p{L})/u, '')
    .replace(/^(kg|g|lb|oz|m)$/i, fold);

/** An extra that is unreadable is left out, and so is a was-price that is not higher. */
function readExtras(given: Data, amount: number): Partial<Money> {
  const was = readMinorUnits(given.was) ?? amount;
  const tax = oneOf('included', 'excluded')(given.tax);
  const per = typeof given.per === 'string' && given.per.length <= MAX_VALUE_CHARS && plainPer(given.per);
  return { ...(was > amount && { was }), ...(tax && { tax }), ...(per && { per }) };
}

/** Reads `{ amount, currency }` with its extras, or a bare figure in major units where the field names a currency. */
export function readMoney(value: unknown, fieldCurrency?: string): Money | undefined {
  if (!isData(value)) return fromMajorUnits(value, fieldCurrency);
  const amount = readMinorUnits(value.amount);
  const currency = readCurrency(value.currency);
  const from = readBoolean(value.from ?? false);
  if (amount === undefined || !currency || from === undefined) return;
  return { amount, currency, ...(from && { from }), ...readExtras(value, amount) };
}

/** Prices compare only in one currency, for the same measure, and all or none without tax. */
export const priceBasis = ({ currency, per = '', tax }: Money): string =>
  identity([currency, fold(per), tax === 'excluded']);

/** Shows ISO 4217's minor digits. `digits` may drop trailing zeros, but a price is never rounded. */
export function formatMoney(money: Money, locale: string, digits = Infinity): string {
  const { amount, currency } = money;
  const most = minorDigits(currency);
  const shown = amount % 10 ** Math.max(most - digits, 0) ? most : Math.min(digits, most);
  const options = { style: 'currency', currency, ...withDigits(shown) } as const;
  return formatter(Intl.NumberFormat, locale, options).format(toMajorUnits(money));
}

const wasPrice = ({ was, currency, per, tax }: Money): Money | undefined =>
  was === undefined ? was : { amount: was, currency, per, tax };

/** In major units, as a model would take 29900 for the price. */
const plainForm = (money: Money): string =>
  `${toMajorUnits(money).toFixed(minorDigits(money.currency))} ${money.currency}`;

export function priceForPrompt(money: Money): string {
  const { from, per, tax } = money;
  const was = wasPrice(money);
  const price = [from && 'from', plainForm(money), per && `per ${per}`].filter(Boolean).join(' ');
  return [price, tax && `tax ${tax}`, was && `was ${plainForm(was)}`].filter(Boolean).join(', ');
}

export const moneyType: Descriptor<Money> = {
  maxAge: HOUR_MS,
  carrier: 'amount',
  extras: ['was', 'tax', 'per'],
  read: (raw, { currency }) => readMoney(raw, currency),
  expected: (raw, { currency }) =>
    mayBeThousands(raw, currency)
      ? `a figure that is not ambiguous: in ${currency} this dot may separate thousands`
      : "{ amount, currency } in minor units, or a figure in the field's currency",
  hint(raw, { currency }) {
    if (isData(raw)) {
      return readCurrency(raw.currency)
        ? 'Send `amount` in whole minor units, such as 2900 for 29.00, and `from` only as true or false.'
        : 'Send `currency` as an ISO 4217 code, such as "USD".';
    }
    if (readNumber(raw) === undefined || mayBeThousands(raw, currency)) return FIGURE_HINT;
    return currency
      ? `Round it to a whole minor unit of ${currency}.`
      : 'Give the field a `currency` to read a bare figure in major units, or send { amount, currency }.';
  },
  figure: toMajorUnits,

  rank: (money) => (money.from ? undefined : money.amount),
  basis: priceBasis,
  same: (a, b) => (a.from || b.from || priceBasis(a) !== priceBasis(b) ? undefined : a.amount === b.amount),
  aside: ({ was }) => was,

  format(money, { digits, unit }, { t, locale }) {
    const figure = formatMoney(money, locale, digits);
    const price = money.per ? t('value.per', { price: figure, unit: money.per }) : withUnit(figure, unit);
    return money.from ? t('value.from', { price }) : price;
  },
  notes(money, { digits }, { t, locale }) {
    const was = wasPrice(money);
    const notes: ValueNote[] = [];
    if (was) notes.push({ kind: 'was', text: t('value.was', { price: formatMoney(was, locale, digits) }) });
    if (money.tax) notes.push({ kind: 'tax', text: t(`value.tax-${money.tax}`) });
    return notes;
  },
  facts(money, { key, label = key }) {
    const was = wasPrice(money);
    const former = was && { label: `Former ${label}`, aliases: key === 'price' ? ['原价'] : [], value: was };
    return former ? [{ value: money }, former] : [{ value: money }];
  },
  prompt: priceForPrompt,
};
