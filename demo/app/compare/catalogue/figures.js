/** A figure with a point for decimals and one with a comma, each with or without separators for thousands. */
const FIGURES = {
  '.': /^[+-]?([1-9]\d{0,2}([,\s'’]\d{3})+|\d*)(\.\d+)?$/,
  ',': /^[+-]?([1-9]\d{0,2}([.\s'’]\d{3})+|\d*)(,\d+)?$/,
};
export const CURRENCIES = Intl.supportedValuesOf('currency');
const SIGNS = { '€': 'EUR', '£': 'GBP', '₹': 'INR' };

/** A figure as a plain decimal. What is none under this mark is kept in words, for the kit to call unreadable. */
export function toDecimal(text, mark) {
  if (!FIGURES[mark].test(text)) return { written: text };
  return text.replace(mark === '.' ? /[^\d.-]/g : /[^\d,-]/g, '').replace(',', '.');
}

/** A price's figure, and the currency that it names, if it names one for certain. */
export function splitPrice(text) {
  const [, before, figure, after] = /^([A-Z]{3}|\p{Sc})?\s*(.*?)\s*([A-Z]{3}|\p{Sc}|元)?$/su.exec(text);
  return { figure, code: [before, after].map((sign) => SIGNS[sign] ?? /[A-Z]{3}/.exec(sign)?.[0]).find(Boolean) };
}

/** The one mark under which some of these figures can be read, if no other figure speaks against it. */
function certainMark(prices) {
  const fits = prices.map(({ figure }) => Object.keys(FIGURES).filter((mark) => FIGURES[mark].test(figure)));
  const marks = new Set(fits.filter(({ length }) => length === 1).flat());
  return marks.size === 1 ? [...marks][0] : undefined;
}

/** The decimal mark, where the figures tell it. Prices outrank bare figures, which may be versions or lists of sizes. */
export function markOf(texts) {
  const figures = texts.map(splitPrice);
  return certainMark(figures.filter(({ code }) => CURRENCIES.includes(code))) ?? certainMark(figures);
}

/** Whether a figure is another number under each mark, as `1,250` is. */
export const readsBothWays = (figure) =>
  /[.,]/.test(figure) && Object.values(FIGURES).every((form) => form.test(figure));

/** Whether all are prices that name their currency. One decimal says that they are not in cents. */
export function arePrices(texts, mark) {
  const decimals = texts
    .map(splitPrice)
    .map(({ figure, code }) => CURRENCIES.includes(code) && toDecimal(figure, mark));
  return decimals.every((each) => /^\d+(\.\d\d?)?$/.test(each)) && decimals.some((each) => each.includes('.'));
}

/** ISO 4217's minor digits where they are not two. `Intl` gives those in everyday use, which differ. */
const MINOR_DIGITS = {
  0: 'BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF',
  3: 'BHD IQD JOD KWD LYD OMR TND',
  4: 'CLF UYW',
};

/** A plain decimal in minor units. Nothing is rounded, and `250.000` is refused where it may be thousands. */
export function toMinorUnits(decimal, currency) {
  const digits = Number(Object.keys(MINOR_DIGITS).find((key) => MINOR_DIGITS[key].includes(currency)) ?? 2);
  if (!/\d/.test(decimal) || (digits < 3 && /^-?[1-9]\d{0,2}\.\d{3}$/.test(decimal))) return NaN;
  return Number(`${decimal}e${digits}`);
}
