import { dig, isBlank, minorDigits, readCurrency, readMoney, readText } from '../../core/adapting.js';
import type { Money } from '../../core/index.js';
import { common, readFigure, withoutBlanks } from './values.js';

/** What a shop says about a price, beside its amount. */
export interface PriceTerms {
  /** The price before a reduction, as `{ amount, currency }`. */
  readonly was?: unknown;
  readonly tax?: 'included' | 'excluded';
  /** What the price buys, such as `kg` or `month`, where that is not one piece. */
  readonly per?: string;
  /** What a measure of it costs, as `{ amount, per }`. */
  readonly unitPrice?: unknown;
}

/** Shops that compute in floats write `59.000001`. A real fraction of a minor unit is larger than this. */
const FLOAT_ERROR = 0.002;

/** `1.200` is 1200 in much of the world, and 1.2 only in a currency with three digits. Yen have no fraction at all. */
function readMajorUnits(price: unknown, currency: string): number | undefined {
  const [, whole, mark, rest] = (typeof price === 'string' && /^([1-9]\d{0,2})([.,])(\d{3})$/.exec(price.trim())) || [];
  if (!mark || minorDigits(currency) > 2) return readFigure(price);
  return mark === ',' && minorDigits(currency) === 0 ? Number(whole! + rest!) : undefined;
}

function toMinorUnits(price: unknown, currency: string, digits: number, tolerance: number): number | undefined {
  // Where a whole number of subunits is due, "29.00" is in some other unit.
  if (digits && /[.,]/.test(readText(price) ?? '')) return;
  const exact = (readMajorUnits(price, currency) ?? NaN) * 10 ** (minorDigits(currency) - digits);
  const amount = Math.round(exact);
  return Number.isSafeInteger(amount) && Math.abs(exact - amount) < tolerance ? amount : undefined;
}

/**
 * A price in units of `10 ** -digits`, as ISO minor units. One that is unreadable is kept for the core to quote. A
 * fraction of a minor unit is unreadable, except in a figure that the shop has worked out and shows `rounded`.
 */
export function toPrice(price: unknown, code: unknown, digits = 0, rounded?: 'rounded'): unknown {
  if (isBlank(price)) return;
  const currency = readCurrency(code);
  const amount = currency && toMinorUnits(price, currency, digits, rounded ? 1 : FLOAT_ERROR);
  return amount === undefined
    ? { price: readText(price) ?? null, currency: readText(code) ?? null }
    : { amount, currency };
}

/** Adds its terms to a price. An earlier price counts only if it is higher, and in the same currency. */
export function withTerms(price: unknown, { was, ...terms }: PriceTerms): unknown {
  const [now, before] = [readMoney(price), readMoney(was)];
  if (!now) return price;
  const isReduced = before?.currency === now.currency && before.amount > now.amount;
  return { ...now, ...withoutBlanks({ was: isReduced ? before.amount : undefined, ...terms }) };
}

/**
 * The lowest of several prices, marked `from` if they differ. There is none unless all are known, in one currency and
 * on one basis. It keeps the terms that all of them share.
 */
export function lowestPrice(prices: readonly unknown[]): unknown {
  const known = prices.map((price) => readMoney(price));
  if (!known.length || known.includes(undefined)) return prices[known.indexOf(undefined)];
  const all = (key: string): unknown[] => prices.map((price) => dig(price, key));
  const sorted = (known as Money[]).sort((a, b) => a.amount - b.amount);
  const currencies = sorted.map(({ currency }) => currency);
  if (!common(currencies)) return { currencies: [...new Set(currencies)] };
  const bases = prices.map((price) => [dig(price, 'per'), dig(price, 'tax') === 'excluded']);
  if (!common(bases)) return { prices };

  const { amount, currency, format } = sorted[0]!;
  const from = sorted.some((price) => price.from || price.amount > amount) || undefined;
  const shared = from ? ['tax', 'per'] : ['tax', 'per', 'was', 'unitPrice'];
  return withoutBlanks({
    amount,
    currency,
    from,
    format,
    ...Object.fromEntries(shared.map((key) => [key, common(all(key))])),
  });
}
