import { parseCsv } from './csv.js';
import { parseJson } from './json.js';
import { noProducts, Problem } from './problem.js';

const MAX_BYTES = 5_000_000;

/** The encodings in which spreadsheets save a CSV file. A byte-order mark outranks the choice. */
export const ENCODINGS = ['UTF-8', 'Windows-1252', 'GB18030', 'Big5', 'Shift_JIS', 'Windows-1251'];

/** Begins a JSON object or list, and not a CSV heading such as `[SKU]`. */
const JSON_START = /^(\{|\[\s*([[{\]"\d]|$)|\/[/*])/;

/** The lists of products in a file's text, as `{ path, products }`, the likeliest first. Throws a `Problem`. */
export function parseCatalogue(whole) {
  // What is copied from a chat often keeps its code fence.
  const text = whole.replace(/^\s*```\w*\r?\n(.*)```\s*$/s, '$1');
  const start = text.trimStart();
  if (/^(PK\p{Cc}{2}|%PDF|<[?!a-z])/iu.test(start) || text.includes('\0')) {
    throw new Problem(
      'This is a workbook, a web page or a file with binary data. Save it as CSV (UTF-8) or JSON.',
      '这是工作簿、网页或含有二进制数据的文件。请另存为 CSV（UTF-8）或 JSON。',
    );
  }
  if (text.includes('\uFFFD')) {
    throw new Problem(
      'Some characters cannot be read in this encoding. Choose the one that the file was saved in.',
      '部分字符无法按此编码读取。请选择文件保存时使用的编码。',
    );
  }
  const plain = text.replace(/^\uFEFF/, '').replace(/\r+\n?/g, '\n');
  const lists = JSON_START.test(start) ? parseJson(plain) : [{ path: '', products: parseCsv(plain) }];
  if (!lists[0]?.products.length) throw noProducts();
  return lists;
}

export async function readCatalogue(file, encoding) {
  if (file.size > MAX_BYTES) throw new Problem('The file is larger than 5 MB.', '文件超过 5 MB。');
  const reader = new FileReader();
  reader.readAsText(file, encoding);
  await new Promise((resolve) => (reader.onloadend = resolve));
  if (reader.error) throw new Problem('The file could not be opened. Choose it again.', '无法打开文件，请重新选择。');
  return parseCatalogue(reader.result);
}
