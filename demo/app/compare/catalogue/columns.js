import { isId, nameAmong } from './headings.js';
import { isRecord } from './json.js';
import { Problem } from './problem.js';

/** What lies deeper is shown as JSON. */
const MAX_DEPTH = 8;
const FIRST_FIELDS = 8;
export const CURRENCIES = Intl.supportedValuesOf('currency');

const isMoney = (value) => isRecord(value) && 'amount' in value && !!(value.currency ?? value.currencyCode);

function priceText({ amount, currency, currencyCode }) {
  const [figure, code] = [amount ?? '', currency ?? currencyCode].map((part) => `${part}`.normalize('NFKC').trim());
  return figure && `${figure} ${code.toUpperCase()}`;
}

const labelOf = (item) => isRecord(item) && 'value' in item && (item.name ?? item.label ?? item.key);
const withUnit = ({ value, unit }) => (unit && typeof value === 'string' ? `${value} ${unit}` : value);

/** Each text in a value, with its dotted path. The items of a list share theirs, unless they are named values. */
function* leavesOf(value, path, depth = 0) {
  const below = (key) => [path, `${key}`.trim()].filter(Boolean).join('.');
  if (typeof value !== 'object' || !value) yield [path, `${value ?? ''}`.trim()];
  else if (depth > MAX_DEPTH) yield [path, JSON.stringify(value)];
  else if (depth && isMoney(value)) yield [path, priceText(value)];
  else if (isRecord(value)) {
    for (const [key, item] of Object.entries(value)) yield* leavesOf(item, below(key), depth + 1);
  } else {
    for (const item of value) {
      if (labelOf(item)) yield* leavesOf(withUnit(item), below(labelOf(item)), depth + 1);
      else yield* leavesOf(item, path, depth + 1);
    }
  }
}

/** A product's texts by path. Several, as its variants give, are one line. */
function flatten(product) {
  const texts = new Map();
  for (const [path, text] of leavesOf(product, '')) {
    if (text) texts.set(path, (texts.get(path) ?? new Set()).add(text));
  }
  const line = (items) => items.join(items.some((item) => item.includes(',')) ? '; ' : ', ');
  return new Map([...texts].map(([path, items]) => [path, line([...items])]));
}

/** A type other than text only where it shows every value as it is written. The visitor can choose another. */
function safeType(path, texts) {
  const all = (test) => texts.every(test);
  if (all((text) => /^(true|false)$/i.test(text))) return 'boolean';
  // One decimal says that the amounts are not in cents. Without any, they may be either.
  const isPrice = (text) => /^\d+(\.\d\d?)? [A-Z]{3}$/.test(text) && CURRENCIES.includes(text.slice(-3));
  if (all(isPrice) && texts.some((text) => text.includes('.'))) return 'money';
  if (/(^|\.)stock$/i.test(path) && all((text) => /^(0|[1-9]\d{0,8})$/.test(text))) return 'stock';
  return !isId(path) && all((text) => /^-?[\d.]{1,15}$/.test(text) && `${Number(text)}` === text) ? 'number' : 'text';
}

/** Whether most values are figures or the like, which is what people compare first. */
const isComparable = ({ path, type, values }) =>
  !isId(path.split('.').at(-1)) &&
  (type !== 'text' ||
    values.filter((text) => /^\p{Sc}? ?-?\d[\d\s.,/-]*\D{0,5}$/u.test(text)).length * 2 >
      values.filter(Boolean).length);

/** The columns that a visitor can pick from, the one that names a product, and those to show first. */
export function describeCatalogue(products, maxColumns) {
  const rows = products.map(flatten);
  const paths = [...new Set(rows.flatMap((row) => [...row.keys()]))];
  if (!paths.length) throw new Problem('The products have no fields.', '商品没有任何字段。');
  const columns = paths.slice(0, maxColumns).map((path) => {
    const values = rows.map((row) => row.get(path));
    return { path, values, type: safeType(path, values.filter(Boolean)) };
  });
  const namePath = nameAmong(columns.map(({ path }) => path));
  const name = columns.find(({ path }) => path === namePath) ?? columns[0];
  const others = columns.filter((column) => column !== name);
  const chosen = [others.filter(isComparable), others, columns].find((list) => list.length).slice(0, FIRST_FIELDS);
  return { columns, name, chosen, allColumns: paths.length };
}
