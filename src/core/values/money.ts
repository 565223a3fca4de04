import { isData } from '../data.js';
import { minorDigits } from './currencies.js';
import { readBoolean, readInteger, readNumber, readText } from './scalars.js';
import type { Reader } from './reader.js';

export interface Money {
  /** Whole ISO 4217 minor units: cents, fils, or yen. */
  readonly amount: number;
  readonly currency: string;
  /** The lowest of several prices. */
  readonly from?: true;
}

export const readCurrency: Reader<string> = (value) => {
  const code = readText(value)?.toUpperCase();
  return code && minorDigits(code) >= 0 ? code : undefined;
};

/** Reads `8.20` or `"8.20"` as 820 cents. A fraction of a minor unit is refused, not rounded. */
export function fromMajorUnits(value: unknown, code: unknown): Money | undefined {
  const major = readNumber(value);
  const currency = readCurrency(code);
  if (major === undefined || !currency) return;
  // A double holds 15 digits exactly; what lies beyond is the error of the multiplication.
  const amount = Number((major * 10 ** minorDigits(currency)).toPrecision(15));
  return Number.isInteger(amount) && Math.abs(amount) < 1e15 ? { amount, currency } : undefined;
}

export const toMajorUnits = ({ amount, currency }: Money): number => amount / 10 ** minorDigits(currency);

/** Reads `{ amount, currency, from? }`, or a bare figure in major units where the field names a currency. */
export function readMoney(value: unknown, fieldCurrency?: string): Money | undefined {
  if (!isData(value)) return fromMajorUnits(value, fieldCurrency);
  // "29.00" is surely major units, and must not pass as 29 cents.
  const amount = typeof value.amount === 'string' && value.amount.includes('.') ? undefined : readInteger(value.amount);
  const currency = readCurrency(value.currency);
  const from = readBoolean(value.from ?? false);
  if (amount === undefined || !currency || from === undefined) return;
  return from ? { amount, currency, from } : { amount, currency };
}
