const MAX_BYTES = 5_000_000;
const MAX_DEPTH = 4;

const isRecord = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
const isBlank = (value) => value == null || String(value).trim() === '';

function parseLines(text, wholeError) {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line, index) => ({ line: line.trim(), number: index + 1 }))
    .filter(({ line }) => line);
  if (!/^\{.*\}$/.test(lines[0]?.line ?? ''))
    throw new Error(`This is neither JSON nor JSON Lines: ${wholeError.message}`);
  return lines.map(({ line, number }) => {
    try {
      return JSON.parse(line);
    } catch (error) {
      throw new Error(`Line ${number} is not JSON: ${error.message}`, { cause: error });
    }
  });
}

/** The products in a JSON list, in an object that holds one list of them, or in JSON Lines. */
export function parseCatalogue(text) {
  let data;
  try {
    data = JSON.parse(text);
  } catch (error) {
    data = parseLines(text, error);
  }
  if (isRecord(data)) {
    const lists = Object.values(data).filter((value) => Array.isArray(value) && value.length && value.every(isRecord));
    data = lists.length === 1 ? lists[0] : [data];
  }
  if (!Array.isArray(data) || !data.length) throw new Error('The file holds no products.');
  const stray = data.findIndex((item) => !isRecord(item));
  if (stray >= 0) throw new Error(`Product ${stray + 1} is not an object.`);
  return data;
}

export async function readCatalogue(file) {
  if (file.size > MAX_BYTES) throw new Error('The file is larger than 5 MB.');
  return parseCatalogue(await file.text());
}

const isMoney = (value) => isRecord(value) && 'amount' in value && 'currency' in value;

/** A product's values by dotted path. Lists of plain values become text. */
function flatten(record, prefix = '', depth = 1) {
  return Object.entries(record).flatMap(([key, value]) => {
    const path = prefix + key.trim();
    if (Array.isArray(value)) return value.some((item) => typeof item === 'object') ? [] : [[path, value.join(', ')]];
    if (isRecord(value) && !isMoney(value)) return depth < MAX_DEPTH ? flatten(value, `${path}.`, depth + 1) : [];
    return [[path, value]];
  });
}

/** The type that most of a column's values have, so that a stray "n/a" spoils only its own cell. */
function guessType(path, values) {
  const most = (test) => values.filter(test).length * 2 > values.length;
  const matches = (pattern) => most((value) => pattern.test(String(value).trim()));
  if (most(isMoney)) return 'money';
  if (matches(/^(true|false)$/i)) return 'boolean';
  // Codes such as 00123 and barcodes look like numbers, and are not.
  const hasCodes = values.some((value) => /^\s*(0\d+|\d{12,})\s*$/.test(value));
  if (!hasCodes && matches(/^[+-]?(\d+\.?\d*|\.\d+)$/)) return /(^|\.)stock$/i.test(path) ? 'stock' : 'number';
  return matches(/^\d{4}[-/]\d\d?[-/]\d\d?$/) ? 'date' : 'text';
}

/** The columns that a visitor can pick from, each with its value for every product, and which one names a product. */
export function describeCatalogue(products) {
  const rows = products.map((product) => new Map(flatten(product)));
  const columns = [...new Set(rows.flatMap((row) => [...row.keys()]))].map((path) => {
    const values = rows.map((row) => row.get(path));
    return {
      path,
      values,
      type: guessType(
        path,
        values.filter((value) => !isBlank(value)),
      ),
    };
  });
  const find = (pattern) => columns.find(({ path }) => pattern.test(path));
  const name = find(/^(product[ _-]?)?(name|title)$/i) ?? find(/^(id|sku|code)$/i) ?? columns[0];
  if (!name) throw new Error('The products have no fields.');
  return { count: products.length, columns, name };
}

/** What a `<compare-table>` needs for the chosen columns. A product's id is its place in the file. */
export function toComparison({ count, name }, chosen) {
  const resultOf = ({ productId }) =>
    Object.fromEntries(chosen.map(({ values }, index) => [`field${index}`, values[productId - 1]]));
  return {
    products: Array.from({ length: count }, (_, index) => ({ id: index + 1, name: name.values[index] })),
    fields: chosen.map(({ path, type }, index) => ({
      key: path,
      label: path,
      type,
      tool: 'read_file',
      path: `field${index}`,
    })),
    tools: { read_file: resultOf },
  };
}
