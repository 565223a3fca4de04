import { fold, isBlank, readCurrency, readMoney, readText } from '../../core/adapting.js';
import { readTaxNote, toPrice, withoutTaxNote } from '../shared/prices.js';
import { tableOf, withoutBlanks } from '../shared/values.js';

/** Signs that belong to one currency. `$`, `¥` and `kr` do not, and need a `priceCurrency` beside them. */
const OWN_SIGNS = tableOf(
  '€ EUR,euro EUR,rmb CNY,£ GBP,₹ INR,zł PLN,kč CZK,₽ RUB,руб RUB,rur RUB,₴ UAH,грн UAH,₺ TRY,tl TRY,₪ ILS,₫ VND,円 JPY,r$ BRL,us$ USD',
);

/** Signs that several currencies share, and how the codes of those currencies end or begin. */
const SHARED_SIGNS: readonly [sign: RegExp, codes: RegExp][] = [
  [/^[a-z]{0,2}\$$/, /D$|^(MXN|ARS|CLP|COP|UYU|BRL)/],
  [/^[¥￥元]$/, /JPY|CNY/],
  [/^kr$/, /SEK|NOK|DKK|ISK/],
  [/^(rs|₨)$/, /INR|PKR|LKR|NPR/],
  [/^(r|rm|rp|ft|lei|лв|р|fr|฿|₱|₩|원)$/, /ZAR|MYR|IDR|HUF|RON|BGN|RUB|BYN|CHF|THB|PHP|KRW/],
];

const currencyOf = (sign: string): string | undefined => OWN_SIGNS.get(sign) ?? readCurrency(sign);
const tidySign = (sign: unknown): string => fold(readText(sign) ?? '').replace(/\.$/, '');

/** Any word beside the figure, a second figure, or a sign that is not of the stated currency leaves it unreadable. */
function readSigned(price: unknown, code: unknown): unknown {
  const stated = currencyOf(tidySign(code)) ?? code;
  const written = typeof price === 'string' && price.length < 80 ? price.replace(/\s*\*$/, '') : '';
  const [, before, digits, after] = /^([^\d-]*?)(\.?\d(?:[\d.,\s'’]*\d)?)(?:[.,][-–])?(\D*)$/.exec(written) ?? [];
  if (!digits) return toPrice(price, stated);

  // The dot of "Rs.499" belongs to the sign.
  const figure = /\p{L}$/u.test(before!) ? digits.replace(/^\./, '') : digits;
  const signs = [before, after].map(tidySign).filter(Boolean);
  const currency = isBlank(stated) ? signs.map(currencyOf).find(Boolean) : readCurrency(stated);
  const fits = (sign: string): boolean =>
    currencyOf(sign) === currency || SHARED_SIGNS.some(([shared, codes]) => shared.test(sign) && codes.test(currency!));
  if (!currency || !signs.every(fits)) return { price, currency: readText(code) ?? null };
  // Those who write one of these signs first never use a decimal comma.
  const groupsWithCommas = before && /^(USD|GBP|INR|AUD|NZD|CAD)$/.test(currency);
  return toPrice(groupsWithCommas ? figure.replace(/^(\d{1,3}),(\d{3})$/, '$1$2') : figure, currency);
}

/** Words that call a figure the price, and say no more. "Was", "Save" and "RRP" are not among them. */
const LABELS =
  /^(?:(?:our|your|sale|special|price|now|only|just|preis|nur|prix|precio|prezzo|prijs)\b[\s:]*)+| each$/gi;
const FROM = /^(?:from|starting at|as low as|ab|à partir de|desde|vanaf)\b[\s:]*/i;

/** Reads a price as a page shows it to shoppers, such as `$1,299.00`, `From 29,90 €` or `Price: £45 inc. VAT`. */
export function readWrittenPrice(price: unknown, code: unknown): unknown {
  const exact = readSigned(price, code);
  if (readMoney(exact) || typeof price !== 'string' || price.length > 80) return exact;
  const tax = readTaxNote(price);
  const text = (tax ? withoutTaxNote(price).replace(/\(\.?\)/, '') : price).trim().replace(LABELS, '');
  const money = readMoney(readSigned(text.replace(FROM, ''), code));
  return money ? withoutBlanks({ ...money, tax, from: FROM.test(text) || undefined }) : exact;
}
