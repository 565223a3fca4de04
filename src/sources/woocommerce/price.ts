import { type Data, isData, readBoolean, readInteger, readNumber, readText } from '../../core/adapting.js';
import { plainText } from '../shared/html.js';
import { lowestPrice, type PriceTerms, toPrice, withTerms } from '../shared/prices.js';
import { readTaxNote } from '../shared/tax.js';

/** The Store API tells the tax basis only in the words that the owner puts after a price. */
function taxOf(html: string): PriceTerms['tax'] {
  const note = /class="[^"]*(?:woocommerce-price-suffix|tax_label)[^>]*>(.*?)<\/small>/s.exec(html)?.[1];
  // In "£20.00 (£24.00 incl. VAT)" the words are about the other price.
  if (!note || note.includes('woocommerce-Price-amount')) return;
  return readTaxNote(plainText(note)!);
}

/** A subscription's period, as in "£9.00 / month". */
function periodOf(html: string): string | undefined {
  const details = /class="subscription-details"[^>]*>([^<]*)/.exec(html)?.[1];
  return /^(?:\/|every |per ) ?((?:\d+ )?\p{L}+)/u.exec(plainText(details) ?? '')?.[1];
}

export function priceOf({ prices, price_html, on_sale, is_purchasable }: Data): unknown {
  if (!isData(prices)) return;
  const { price, regular_price, price_range: range, currency_code, currency_minor_unit } = prices;
  // A product whose price nobody entered costs "0" and cannot be bought.
  if (!range && readNumber(price) === 0 && !readBoolean(is_purchasable)) return;
  const read = (amount: unknown): unknown => toPrice(amount, currency_code, readInteger(currency_minor_unit) ?? NaN);
  const html = readText(price_html) ?? '';
  return withTerms(lowestPrice((isData(range) ? [range.min_amount, range.max_amount] : [price]).map(read)), {
    was: !range && readBoolean(on_sale) ? read(regular_price) : undefined,
    tax: taxOf(html),
    per: periodOf(html),
  });
}
