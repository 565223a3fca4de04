/** Whether a language writes one and a half as 1,5. A page's `lang` can be anything. */
export function hasDecimalComma(locale?: string): boolean {
  try {
    return (1.5).toLocaleString(locale ?? 'en').includes(',');
  } catch {
    return false;
  }
}

/**
 * Reads digits with their separators, or gives `NaN`. Most spellings can mean only one thing. The locale decides
 * those that do not: 1.200 is 1200 in German, and 1.2 in English.
 */
export function readDigits(written: string, locale?: string): number {
  const text = written.replace('−', '-').replace(/[\s'’](?=\d{3}\b)/g, '');
  const isAmbiguous = /^-?[1-9]\d{0,2}[.,]\d{3}$/.test(text);
  const commaIsDecimal = isAmbiguous
    ? hasDecimalComma(locale)
    : /^-?(\d+,\d+|\d{1,3}(\.\d{3})+(,\d+)?)$/.test(text) && !/^-?0\./.test(text);
  const usual = commaIsDecimal ? text.replace(/[.,]/g, (sign) => (sign === ',' ? '.' : ',')) : text;
  return /^-?(\d*|\d{1,3}(,\d{2,3})*,\d{3})(\.\d+)?$/.test(usual) ? +usual.replaceAll(',', '') : NaN;
}

/** A text with its numbers spelled as in English, where the locale spells them otherwise. */
export const withDecimalPoints = (text: string, locale?: string): string =>
  hasDecimalComma(locale)
    ? text.replace(
        /\d+(?:(?:[.,]|[\u00a0\u202f](?=\d{3}\b))\d+)+/g,
        (digits) => `${readDigits(digits, locale) || digits}`,
      )
    : text;

/** On a German page, 1.200 and 1,200 may each be either number, as the text may be English. */
export const hasAmbiguousNumber = (text: string, locale?: string): boolean =>
  /\d[.,\s]\d{3}\b/.test(text) && hasDecimalComma(locale);
