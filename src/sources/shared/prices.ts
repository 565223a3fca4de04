import { dig, isBlank, minorDigits, readCurrency, readMoney, readText } from '../../core/adapting.js';
import type { Money } from '../../core/index.js';
import { common, pluck, readFigure, withoutBlanks } from './values.js';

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

/**
 * A price in units of `10 ** -digits`, as ISO minor units. One that is unreadable is kept for the core to quote. A
 * fraction of a minor unit is unreadable, except in a figure that the shop has worked out and shows `rounded`.
 */
export function toPrice(price: unknown, code: unknown, digits = 0, rounded?: 'rounded'): unknown {
  if (isBlank(price)) return;
  const unread = { price: readText(price) ?? null, currency: readText(code) ?? null };
  const currency = readCurrency(code);
  // Where a whole number of subunits is due, "29.00" is in some other unit.
  if (!currency || (digits && /[.,]/.test(`${unread.price}`))) return unread;
  const exact = (readMajorUnits(price, currency) ?? NaN) * 10 ** (minorDigits(currency) - digits);
  const amount = Math.round(exact);
  return Number.isSafeInteger(amount) && (rounded || Math.abs(exact - amount) < FLOAT_ERROR)
    ? { amount, currency }
    : unread;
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
  const sorted = (known as Money[]).sort((a, b) => a.amount - b.amount);
  const currencies = [...new Set(pluck(sorted, 'currency'))];
  if (currencies.length > 1) return { currencies };
  const bases = prices.map((price) => [dig(price, 'per'), dig(price, 'tax') === 'excluded']);
  if (!common(bases)) return { prices };

  const { amount, currency, format } = sorted[0]!;
  const from = sorted.some((price) => price.from || price.amount > amount) || undefined;
  const terms = from ? ['tax', 'per'] : ['tax', 'per', 'was', 'unitPrice'];
  const shared = Object.fromEntries(terms.map((key) => [key, common(pluck(prices, key))]));
  return withoutBlanks({ amount, currency, from, format, ...shared });
}

const TAX = String.raw`(?:\d[\d.,]* ?% ?)?(?:de |di |la )?(?:vat|tax|gst|mwst|ust|mehrwertsteuer|btw|tva|iva|moms|mva|dph)`;
/** The ways to name a tax: with a word before it, with one after it, or in one word. */
const taxNote = (before: string, after: string, alone: string): RegExp =>
  new RegExp(String.raw`(?:${before})\.? ?${TAX}|${TAX}(?:es)?\.? (?:${after})|${alone}`, 'i');

const EXCLUDED = taxNote(
  String.raw`\+|\b(?:ex|ex[ck]l[a-z]*|exc|plus|zzgl|without|before|ohne|hors|sin|sem|bez)`,
  'excl|escl|not incl|no incl|non incl|extra',
  String.raw`\b(?:ht|htva|netto)\b|税抜|税別|不含税|未税|未稅|без НДС`,
);
const INCLUDED = taxNote(
  String.raw`\b(?:in[ck](?:l[a-z]*)?|with|con|com)`,
  'incl',
  String.raw`\b(?:ttc|tvac|brutto)\b|税込|(?<!不)含[税稅]|с НДС`,
);

/** The tax basis that the words after a price state, such as "ex. VAT" or "TTC". */
export function readTaxNote(text: string): PriceTerms['tax'] {
  if (EXCLUDED.test(text) === INCLUDED.test(text)) return;
  return EXCLUDED.test(text) ? 'excluded' : 'included';
}

/** A text without the words of its tax note. */
export const withoutTaxNote = (text: string): string => text.replace(EXCLUDED, '').replace(INCLUDED, '');
