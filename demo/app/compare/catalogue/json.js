import { namesProduct } from './headings.js';
import { Problem } from './problem.js';
import { productsInRows } from './rows.js';

/** Lists are looked for this far down. */
const MAX_DEPTH = 6;
const LIKELY = /^(products?|items?|list|results?|data|records|rows|nodes|edges|hits|goods|catalog(ue)?|商品)$/i;

export const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** Keeps a number as it is written: `1.10` is not `1.1`, and a long id is not rounded. */
const asWritten = (_, value, context) => (typeof value === 'number' ? (context?.source ?? `${value}`) : value);

function notJson(line) {
  const hint = ['Look for a comment, a spare comma or a missing bracket.', '请检查是否有注释、多余的逗号或缺少括号。'];
  return line
    ? new Problem(`Line ${line} is not JSON. ${hint[0]}`, `第 ${line} 行不是有效的 JSON。${hint[1]}`)
    : new Problem(`The file is not valid JSON. ${hint[0]}`, `文件不是有效的 JSON。${hint[1]}`);
}

function parseLines(lines) {
  return lines.flatMap((line, index) => {
    try {
      return line.trim() ? [JSON.parse(line, asWritten)] : [];
    } catch {
      throw notJson(index + 1);
    }
  });
}

function parseAny(text) {
  try {
    return JSON.parse(text, asWritten);
  } catch (error) {
    if (/^\s*\{.*\}[^\S\n]*\n/.test(text)) return parseLines(text.split('\n'));
    throw notJson(/\bline (\d+)/.exec(error.message)?.[1]);
  }
}

/** An object whose keys are ids, as in `{ "A-1": { … }, "A-2": { … } }`: its values are objects of one shape. */
function isKeyed(record) {
  const values = Object.values(record);
  const [first] = values;
  if (!first || !values.every(isRecord) || Object.keys(record).some((key) => LIKELY.test(key))) return false;
  if (values.length === 1) return Object.keys(first).some(namesProduct) && !Object.values(first).some(Array.isArray);
  return values.every((value) => Object.keys(value).some((key) => key in first && !Array.isArray(value[key])));
}

function productsInList(list) {
  const items = list.filter((item) => item !== null);
  // The rows of a sheet, as its API gives them.
  if (items.every(Array.isArray)) return productsInRows(items.map((row) => row.map((cell) => `${cell ?? ''}`)));
  const stray = list.findIndex((item) => item !== null && !isRecord(item)) + 1;
  if (stray) throw new Problem(`Product ${stray} is not an object.`, `第 ${stray} 件商品不是对象。`);
  // GraphQL's edges.
  return items.map((item) => (isRecord(item.node) ? item.node : item));
}

/** Every list of products in a value. A product's own lists, such as its variants, are not among them. */
function listsIn(value, keys) {
  const found = (products) => [{ path: keys.join('.'), products }];
  if (Array.isArray(value)) {
    const isSheet = value.length > 1 && value.every(Array.isArray) && value[0].some((cell) => namesProduct(`${cell}`));
    return !keys.length || isSheet || value.some(isRecord) ? found(productsInList(value)) : [];
  }
  if (!isRecord(value) || keys.length > MAX_DEPTH) return [];
  if (isKeyed(value)) return found(Object.entries(value).map(([id, product]) => ({ id, ...product })));
  const inner = Object.entries(value).flatMap(([key, item]) => listsIn(item, [...keys, key]));
  const isProduct = Object.keys(value).some(namesProduct) && !inner.some(isLikely) && !inner.some(isPriced);
  return isProduct || (!keys.length && !inner.length && !Object.keys(value).some((key) => LIKELY.test(key)))
    ? found([value])
    : inner;
}

const isLikely = ({ path }) => LIKELY.test(path.split('.').at(-1));
const isPriced = ({ path, products }) =>
  !/variant|variation|offer|sku|option/i.test(path) && products.some((product) => 'price' in product);

/** The lists of products in JSON or JSON Lines, the likeliest first. */
export function parseJson(text) {
  const score = (list) => 2 * /product|商品/i.test(list.path) + isLikely(list) + 2 * isPriced(list);
  return listsIn(parseAny(text), []).sort((a, b) => score(b) - score(a) || b.products.length - a.products.length);
}
