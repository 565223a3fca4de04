import { arePrices, markOf } from './figures.js';
import { isBookkeeping, isId, isShopifyDetail, isShopifyExport, nameAmong } from './headings.js';
import { isRecord } from './json.js';
import { Problem } from './problem.js';
import { isStock } from './stock.js';

/** What lies deeper is shown as JSON. */
const MAX_DEPTH = 8;
const FIRST_FIELDS = 8;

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

/** A product's texts by path. Its variants give several. */
function flatten(product) {
  const texts = new Map();
  for (const [path, text] of leavesOf(product, '')) (texts.get(path) ?? texts.set(path, []).get(path)).push(text);
  return new Map([...texts].filter(([, items]) => items.some(Boolean)));
}

function lineOf(texts) {
  const items = [...new Set(texts.filter(Boolean))];
  return items.join(items.some((item) => item.includes(',')) ? '; ' : ', ') || undefined;
}

/** A type other than text only where it shows every value as it is written. The visitor can choose another. */
function safeType({ path, values, parts }, mark) {
  const all = (test) => values.filter(Boolean).every(test);
  const texts = parts.flat().filter(Boolean);
  if (all((text) => /^(true|false)$/i.test(text))) return 'boolean';
  if (arePrices(texts, mark)) return 'money';
  if (isStock(path, texts)) return 'stock';
  const plain = mark === '.' ? /^-?[\d.]{1,15}$/ : /^-?\d{1,15}$/;
  return !isId(path) && all((text) => plain.test(text) && `${Number(text)}` === text) ? 'number' : 'text';
}

/** Whether most values are figures or the like, which is what people compare first. */
const isComparable = ({ path, type, values }) =>
  !isId(path.split('.').at(-1)) &&
  (type !== 'text' ||
    values.filter((text) => /^\p{Sc}? ?-?\d[\d\s.,/-]*\D{0,5}$/u.test(text)).length * 2 >
      values.filter(Boolean).length);

/** The columns that a visitor can pick from, the one that names a product, those to show first, and the decimal mark. */
export function describeCatalogue(products, maxColumns) {
  const rows = products.map(flatten);
  const paths = [...new Set(rows.flatMap((row) => [...row.keys()]))];
  if (!paths.length) throw new Problem('The products have no fields.', '商品没有任何字段。');
  const untyped = paths.slice(0, maxColumns).map((path) => {
    const parts = rows.map((row) => row.get(path) ?? []);
    return { path, parts, values: parts.map(lineOf) };
  });
  const foundMark = markOf(untyped.flatMap(({ path, parts }) => (isId(path) ? [] : parts.flat())));
  const mark = foundMark ?? '.';
  const columns = untyped.map((column) => ({ ...column, type: safeType(column, mark) }));
  const namePath = nameAmong(columns.map(({ path }) => path));
  const name = columns.find(({ path }) => path === namePath) ?? columns[0];
  const others = columns.filter((column) => column !== name);
  const telling = others.filter(({ path }) => !isBookkeeping(path));
  const likely = isShopifyExport(paths)
    ? telling.filter(({ path }) => !isId(path) && !isShopifyDetail(path))
    : telling.filter(isComparable);
  const chosen = [likely, others, columns].find((list) => list.length).slice(0, FIRST_FIELDS);
  return { columns, name, chosen, mark, isMarkSure: !!foundMark, allColumns: paths.length };
}
