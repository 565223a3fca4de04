import { parse } from 'csv-parse/browser/esm/sync';
import { productsInRows } from './rows.js';
import { Problem } from './problem.js';

/** Where two fit equally well, the one that is rarer in text wins. */
const SEPARATORS = ['\t', ';', '|', ','];
const SAMPLE_ROWS = 50;
const LENIENT = { relax_column_count: true, relax_quotes: true, ltrim: true };

/** How many of the first rows a separator cuts into one and the same number of cells, and then into how many. */
function fitOf(text, delimiter) {
  const rows = parse(text, { ...LENIENT, delimiter, to: SAMPLE_ROWS, skip_records_with_error: true });
  const widths = rows.map((row) => row.length).filter((width) => width > 1);
  const fits = widths.map((width) => widths.filter((other) => other === width).length + (width > 2 ? 0.5 : 0));
  return Math.max(0, ...fits);
}

function separatorOf(text) {
  const fits = SEPARATORS.map((separator) => fitOf(text, separator));
  return Math.max(...fits) ? SEPARATORS[fits.indexOf(Math.max(...fits))] : ',';
}

/** Spreadsheets and shops write `="007"` or `'007`, so that a code is not taken for a number. */
const unguard = (cell) => cell.replace(/^="(.*)"$|^'(?=[\d=+@-][^']*$)/s, '$1');

/** The products in a CSV file, with any of the usual separators. */
export function parseCsv(whole) {
  // Excel's own way to name the separator.
  const [, named] = /^"?sep=(.)/i.exec(whole) ?? [];
  const text = named ? whole.replace(/.*/, '') : whole;
  let rows;
  try {
    rows = parse(text, { ...LENIENT, delimiter: named ?? separatorOf(text) });
  } catch (error) {
    const row = error.records + 1;
    throw new Problem(`Row ${row} has a quotation mark that is not closed.`, `第 ${row} 行有未闭合的引号。`);
  }
  return productsInRows(rows.map((row) => row.map(unguard)));
}
