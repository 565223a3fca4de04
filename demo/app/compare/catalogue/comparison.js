/** A figure with a point for decimals and one with a comma, each with or without separators for thousands. */
const FIGURES = {
  '.': /^[+-]?(\d{1,3}([,\s'’]\d{3})+|\d*)(\.\d+)?$/,
  ',': /^[+-]?(\d{1,3}([.\s'’]\d{3})+|\d*)(,\d+)?$/,
};
const SIGNS = { '€': 'EUR', '£': 'GBP', '₹': 'INR' };

/** A figure as a plain decimal. What is none under this mark is kept in words, for the kit to call unreadable. */
function toDecimal(text, mark) {
  if (!FIGURES[mark].test(text)) return { written: text };
  return text.replace(mark === '.' ? /[^\d.-]/g : /[^\d,-]/g, '').replace(',', '.');
}

/** A price's figure, and the currency that it names, if it names one for certain. */
function splitPrice(text) {
  const [, before, figure, after] = /^([A-Z]{3}|\p{Sc})?\s*(.*?)\s*([A-Z]{3}|\p{Sc}|元)?$/su.exec(text);
  return { figure, code: [before, after].map((sign) => SIGNS[sign] ?? /[A-Z]{3}/.exec(sign)?.[0]).find(Boolean) };
}

/** The kit reads a figure in major units only in a field's one currency. Until there is one, the prices stay text. */
function priceField({ type, values }, settings) {
  const prices = values.map((text) => text && splitPrice(text));
  const codeOf = ({ code }) => code ?? settings.currency;
  const amountOf = ({ figure }) => toDecimal(figure, settings.mark);
  const [currency, ...others] = new Set(prices.filter(Boolean).map(codeOf));
  if (![currency, ...others].every(Boolean) || (others.length && type === 'money')) return { type: 'text', values };
  return type === 'cents'
    ? { type: 'money', values: prices.map((price) => price && { amount: amountOf(price), currency: codeOf(price) }) }
    : { type: 'money', currency, values: prices.map((price) => price && amountOf(price)) };
}

/** A column as a field of the kit, with the values in the form that its type takes. */
function toField(column, settings) {
  const { type, values } = column;
  if (type === 'money' || type === 'cents') return priceField(column, settings);
  if (type !== 'number' && type !== 'rating') return { type, values };
  return { type, grouping: false, values: values.map((text) => text && toDecimal(text, settings.mark)) };
}

/** Whether a price in this column names no currency of its own. */
export const needsCurrency = ({ type, values }) =>
  (type === 'money' || type === 'cents') && values.some((text) => text && !splitPrice(text).code);

/** What a `<compare-table>` needs for the chosen columns. A product's id is its place in the file. */
export function toComparison({ name, chosen, ...settings }) {
  const fields = chosen.map((column) => toField(column, settings));
  const resultOf = ({ productId }) =>
    Object.fromEntries(fields.map(({ values }, index) => [`field${index}`, values[productId - 1]]));
  return {
    products: name.values.map((text, index) => ({ id: index + 1, name: text })),
    fields: fields.map(({ type, currency, grouping }, index) => {
      const key = chosen[index].path;
      return { key, label: key, type, currency, grouping, tool: 'read_file', path: `field${index}` };
    }),
    tools: { read_file: resultOf },
  };
}
