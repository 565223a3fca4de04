import { asText, fold, isData } from '../data.js';
import { minorDigits, readCurrency } from './currencies.js';
import { orDrop, readExtras, readName } from './extras.js';
import type { Money, MoneyFormat } from './price.js';
import { looksGrouped, readBoolean, type Reader, readInteger, readNumber, readText } from './scalars.js';

/** ISO 4217 gives these two minor digits, which prices in shops hardly ever have. */
const WHOLE_IN_PRACTICE =
  'AFN ALL AMD ARS COP CRC CZK GYD HUF IDR IRR KHR KZT LAK LBP MGA MKD MMK MNT PKR RSD SLL SOS SYP TWD TZS UZS YER';

/** Whether a figure's dot may separate thousands, as in `"250.000"` dong or rupiah, which are written with no decimals. */
const mayBeThousands = (figure: unknown, currency?: string): boolean =>
  looksGrouped(figure) && !!currency && (minorDigits(currency) === 0 || WHOLE_IN_PRACTICE.includes(currency));

/** Reads `8.20` or `"8.20"` as 820 cents. A fraction of a minor unit is refused, not rounded. */
export function fromMajorUnits(value: unknown, code: unknown): Money | undefined {
  const major = readNumber(value);
  const currency = readCurrency(code);
  if (major === undefined || !currency || mayBeThousands(value, currency)) return;
  // A double holds 15 digits exactly; what lies beyond is the error of the multiplication.
  const amount = Number((major * 10 ** minorDigits(currency)).toPrecision(15));
  return Number.isInteger(amount) && Math.abs(amount) < 1e15 ? { amount, currency } : undefined;
}

/** `"29.00"` is surely major units, and must not pass as 29 cents. */
const readMinorUnits: Reader<number> = (value) =>
  typeof value === 'string' && value.includes('.') ? undefined : readInteger(value);

/** `"1 kg"` and `"KG"` are `"kg"`. */
const readPer: Reader<string> = (value) => {
  const measure = readName(asText(value))?.replace(/^1\s*(?=\p{L})/u, '');
  return measure?.replace(/^(kg|g|lb|oz|m)$/i, fold);
};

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

/** Reads `{ amount, currency }` with its extras, or a bare figure in major units where the field names a currency. */
export function readMoney(value: unknown, fieldCurrency?: string): Money | undefined {
  if (!isData(value)) return fromMajorUnits(value, fieldCurrency);
  const amount = readMinorUnits(value.amount);
  const currency = readCurrency(value.currency);
  const from = readBoolean(value.from ?? false);
  if (amount === undefined || !currency || from === undefined) return;
  const extras = readExtras<Money>(value, {
    was: (was) => (readMinorUnits(was)! > amount ? readMinorUnits(was) : null),
    tax: readTax,
    per: readPer,
    unitPrice: (price) => readUnitPrice(price, currency),
    format: orDrop(readFormat),
  });
  return typeof extras === 'string' ? undefined : { amount, currency, ...(from && { from }), ...extras };
}

/** What `readMoney` wanted in place of `raw`, to follow the word "expected". */
export function expectedMoney(raw: unknown, currency?: string): string {
  if (mayBeThousands(raw, currency)) {
    return `a figure that is not ambiguous: in ${currency} this dot may separate thousands`;
  }
  return isData(raw) && readMoney({ amount: raw.amount, currency: raw.currency })
    ? 'from as true or false, tax as included or excluded, per as text, and unitPrice as { amount, per }'
    : "{ amount, currency } in minor units, or a figure in the field's currency";
}
