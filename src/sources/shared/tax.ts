import type { PriceTerms } from './prices.js';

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
