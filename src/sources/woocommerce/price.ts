import { type Data, formatMoney, isData, readBoolean, readInteger, readMoney } from '../../core/adapting.js';
import { decodeEntities, plainText } from '../shared/html.js';
import { lowestPrice, type PriceTerms, readTaxNote, toPrice, withTerms } from '../shared/prices.js';

/** Stands in a text for a price, which is told from words only by its markup. */
const PRICE = '¤';

/** The Store API tells the tax basis only in the words that the owner puts after a price. */
function taxOf(html: string): PriceTerms['tax'] {
  const note = /class="[^"]*(?:woocommerce-price-suffix|tax_label)[^>]*>(.*?)<\/small>/s.exec(html)?.[1] ?? '';
  const text = plainText(note.replace(/<span[^>]*woocommerce-Price-amount/g, `${PRICE}$&`)) ?? '';
  // In "excl. VAT (£24.00 incl. VAT)", the words that go with the other price say nothing about this one.
  const own = text.split(/[()[\]|/;–]|, | - /).map((clause) => {
    const [before, after] = clause.split(PRICE);
    return after === undefined || readTaxNote(after) ? before : '';
  });
  return readTaxNote(own.join(', '));
}

/** A subscription's period, as in "£9.00 / month". */
function periodOf(html: string): string | undefined {
  const details = /class="subscription-details"[^>]*>([^<]*)/.exec(html)?.[1];
  return /^(?:\/|every |per ) ?((?:\d+ )?\p{L}+)/u.exec(plainText(details) ?? '')?.[1];
}

/** The page's language, unless `Intl` would refuse it. */
const pageLanguage = (): string =>
  /^[a-z]{2,3}(-[a-z]{2})?\b/i.exec(globalThis.document?.documentElement.lang ?? '')?.[0] ?? 'en';

/** An amount in the currency that `terms` describe. It has the shop's format where the page would write it otherwise. */
export function moneyIn(terms: Data, amount: unknown): unknown {
  const digits = readInteger(terms.currency_minor_unit) ?? NaN;
  const price = toPrice(amount, terms.currency_code, digits);
  const [prefix, suffix, decimal, thousands] = ['prefix', 'suffix', 'decimal_separator', 'thousand_separator'].map(
    (key) => decodeEntities(`${terms[`currency_${key}`] ?? ''}`),
  );
  const money = isData(price) && readMoney({ ...price, format: { prefix, suffix, decimal, thousands, digits } });
  if (!money) return price;
  const sample = { ...money, amount: 123_456_700 };
  return formatMoney(sample, 'en') === formatMoney({ ...sample, format: undefined }, pageLanguage()) ? price : money;
}

export function priceOf({ prices, price_html, on_sale, is_purchasable }: Data): unknown {
  if (!isData(prices)) return;
  const { price, regular_price, price_range: range } = prices;
  // A product whose price nobody entered costs "0" and cannot be bought.
  if (!range && readInteger(price) === 0 && !readBoolean(is_purchasable)) return;
  const read = (amount: unknown): unknown => moneyIn(prices, amount);
  return withTerms(lowestPrice((isData(range) ? [range.min_amount, range.max_amount] : [price]).map(read)), {
    was: !range && readBoolean(on_sale) ? read(regular_price) : undefined,
    tax: taxOf(`${price_html}`),
    per: periodOf(`${price_html}`),
  });
}
