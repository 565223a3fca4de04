import { readsBothWays, splitPrice, toDecimal, toMinorUnits } from './figures.js';
import { toStock } from './stock.js';

const distinct = (texts) => [...new Set(texts.filter(Boolean))];
const isPrice = (type) => type === 'money' || type === 'cents';
const pricesIn = ({ parts }) => distinct(parts.flat()).map(splitPrice);

/** The lowest of the variants' prices, as a from-price if they differ. One that is unreadable makes the whole so. */
function lowestOf(prices) {
  if (!prices.every(Boolean)) return { amount: 'unreadable' };
  const [lowest, ...others] = prices.toSorted((a, b) => a.amount - b.amount);
  return lowest && { ...lowest, from: others.some(({ amount }) => amount > lowest.amount) };
}

/** Whether a product's variants differ in this column, and its type has no one value to stand for them. */
export const variesTooMuch = ({ type, parts }) =>
  !isPrice(type) && !['text', 'stock'].includes(type) && parts.some((texts) => distinct(texts).length > 1);

/** Until each price has a currency, and a product's variants have the same, the prices stay text. */
function priceField({ type, values, parts }, settings) {
  const codeOf = ({ code }) => code ?? settings.currency;
  const prices = parts.map((texts) => distinct(texts).map(splitPrice));
  const isMixed = (list) => new Set(list.map(codeOf)).size > 1;
  if (!prices.flat().every(codeOf) || prices.some(isMixed)) return { type: 'text', values };
  const toMoney = (price) => {
    const [decimal, currency] = [toDecimal(price.figure, settings.mark), codeOf(price)];
    const amount = type === 'money' ? toMinorUnits(decimal, currency) : Number(/^-?\d+$/.exec(decimal)?.[0]);
    return Number.isSafeInteger(amount) && { amount, currency };
  };
  return { type: 'money', better: 'lower', values: prices.map((list) => lowestOf(list.map(toMoney))) };
}

/** A column as a field of the kit, with the values in the form that its type takes. */
function toField(column, settings) {
  const { type, values } = column;
  if (isPrice(type)) return priceField(column, settings);
  if (type === 'stock') return { type, values: column.parts.map(toStock) };
  if (variesTooMuch(column)) return { type: 'text', values };
  if (type !== 'number' && type !== 'rating') return { type, values };
  return { type, grouping: false, values: values.map((text) => text && toDecimal(text, settings.mark)) };
}

/** Whether a price in this column names no currency of its own. */
export const needsCurrency = (column) => isPrice(column.type) && pricesIn(column).some(({ code }) => !code);

/** A figure on show whose value depends on a decimal mark that neither the file nor the visitor has settled. */
export function doubtfulFigure({ chosen, isMarkSure }) {
  const numeric = chosen.filter(({ type }) => isPrice(type) || type === 'number' || type === 'rating');
  return isMarkSure ? undefined : numeric.flatMap(pricesIn).find(({ figure }) => readsBothWays(figure))?.figure;
}

/** What a `<compare-table>` needs for the chosen columns. A product's id is its place in the file. */
export function toComparison({ name, chosen, ...settings }) {
  const fields = chosen.map((column) => toField(column, settings));
  const resultOf = ({ productId }) =>
    Object.fromEntries(fields.map(({ values }, index) => [`field${index}`, values[productId - 1]]));
  return {
    products: name.values.map((text, index) => ({ id: index + 1, name: text })),
    fields: fields.map(({ type, better, grouping }, index) => {
      const key = chosen[index].path;
      return { key, label: key, type, better, grouping, tool: 'read_file', path: `field${index}` };
    }),
    tools: { read_file: resultOf },
  };
}
