import { namesProduct } from './headings.js';
import { noProducts, Problem } from './problem.js';
import { withStockNotes } from './stock.js';

/** Titles and notes above the headings take no more rows than this. */
const TITLE_ROWS = 20;
const TOTAL = /^((grand |sub)?totals?|sum(me)?|gesamt|合计|总计):?$/i;

const filledIn = ({ cells }) => cells.filter(Boolean);
const isFigure = (cell) => /^[\d\s.,/:-]+$/.test(cell) && !/^(19|20)\d\d$/.test(cell);

/** The row of headings: the first that is about as full as the fullest and names a product, or else the fullest. */
function findHeadings(rows) {
  const top = rows.slice(0, TITLE_ROWS);
  const most = Math.max(...top.map((row) => filledIn(row).length));
  const wide = top.filter((row) => filledIn(row).length * 2 > most && !filledIn(row).some(isFigure));
  const fullest = top.find((row) => filledIn(row).length === most);
  const named = wide.find((row) => row.cells.some(namesProduct));
  if (named && named.number <= fullest.number) return named;
  // A corner cell is often left empty.
  const cornered = wide.find(({ cells, number }) => !cells[0] && number < fullest.number);
  if (cornered || !filledIn(fullest).some(isFigure)) return cornered ?? fullest;
  throw new Problem(
    `Row ${fullest.number} looks like a product. Put a row of headings above it, with one for each column.`,
    `第 ${fullest.number} 行看起来是商品。请在它上方加一行表头，每列一个标题。`,
  );
}

/** A column with no heading goes by its place, and a heading that repeats is numbered. */
function uniqueHeadings(cells) {
  const counts = new Map();
  return cells.map((cell, index) => {
    const heading = cell.replace(/\s+/g, ' ') || `#${index + 1}`;
    counts.set(heading, (counts.get(heading) ?? 0) + 1);
    return counts.get(heading) > 1 ? `${heading} (${counts.get(heading)})` : heading;
  });
}

/** A row of units under the headings names no product, and has short words only above figures. */
function isUnits([first, ...others], headings) {
  const isUnit = (cell, index) =>
    !namesProduct(headings[index] ?? '') &&
    /^\D{1,10}[23]?$/.test(cell) &&
    others.some(({ cells }) => /^\W?\d/.test(cells[index] ?? ''));
  return others.length > 0 && first.cells.every((cell, index) => !cell || isUnit(cell, index));
}

/** Shopify's `Option1 Name` and `Option1 Value`, and WooCommerce's `Attribute 1 name` and `Attribute 1 value(s)`. */
function withNamedOptions(product) {
  const result = new Map(product);
  for (const [heading, [label]] of product) {
    const prefix = /^((?:option|attribute) ?\d+ )name$/i.exec(heading)?.[1];
    const partner =
      prefix && [...product.keys()].find((other) => other.toLowerCase().startsWith(`${prefix}value`.toLowerCase()));
    const isBlank = !label || `${product.get(partner)}` === 'Default Title';
    if (!partner || (!isBlank && result.has(label))) continue;
    if (!isBlank) result.set(label, product.get(partner));
    result.delete(heading);
    result.delete(partner);
  }
  return result;
}

/** Shopify gives each further variant or picture a row of its own, with the same handle and no title. */
function groupRows(rows, headings) {
  const [handle, title] = [/^(url )?handle$/i, /^title$/i].map((name) => headings.findIndex((each) => name.test(each)));
  const groups = [];
  for (const { cells } of rows) {
    const isSequel = title >= 0 && !cells[title] && cells[handle] && cells[handle] === groups.at(-1)?.[0][handle];
    if (isSequel) groups.at(-1).push(cells);
    else groups.push([cells]);
  }
  return groups;
}

/** The products in a sheet's rows, without its titles, empty rows, comments, repeated headings and totals. */
export function productsInRows(sheet) {
  const rows = sheet
    .map((cells, index) => ({ cells: cells.map((cell) => cell.trim()), number: index + 1 }))
    .filter((row) => filledIn(row).length);
  if (!rows.length) throw noProducts();
  const head = findHeadings(rows);
  const body = rows.filter(({ cells, number }) => {
    const isNote = cells.length === 1 && (head.cells.length > 2 || /^# /.test(cells[0]));
    return number > head.number && !isNote && `${cells}` !== `${head.cells}`;
  });
  if (body.length > 1 && TOTAL.test(filledIn(body.at(-1))[0])) body.pop();

  const long = body.find(({ cells }) => cells.slice(head.cells.length).some(Boolean));
  if (long) {
    throw new Problem(
      `Row ${long.number} has more cells than there are headings. Put quotation marks around values that hold the separator.`,
      `第 ${long.number} 行的单元格比表头多。含有分隔符的值请用引号括起来。`,
    );
  }
  const units = head.cells.some(namesProduct) && isUnits(body, head.cells) ? body.shift().cells : [];
  const withUnit = (cell, index) => (units[index] ? `${cell} (${units[index].replace(/^[([]|[)\]]$/g, '')})` : cell);
  const headings = uniqueHeadings(head.cells.map(withUnit));
  return groupRows(withStockNotes(body, headings), headings).map((group) => {
    const valuesAt = (index) => group.map((cells) => cells[index]).filter(Boolean);
    return Object.fromEntries(withNamedOptions(new Map(headings.map((heading, index) => [heading, valuesAt(index)]))));
  });
}
