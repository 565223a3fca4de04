import { type Data, fold, isBlank, isData, parseIfJson } from '../../core/adapting.js';
import type { Field, FieldType, Reason } from '../../core/index.js';

const DAY = 'Send a day that exists, year first and with no time, such as "2026-11-09".';
const INSTANT = 'Send it with its offset, such as "2026-11-08T16:00:00+08:00", or as `date.toISOString()`.';
const FIGURE = 'Send the figure with a dot for decimals, and no symbol or thousands separator.';
const LINK = 'Send one http(s) or relative URL, as a string.';
const UNKNOWN = 'If that means "not known", send null or list it in the field’s `unknownValues`.';

/** How to mend a call that failed as a whole. */
export const CALL_HINTS: Partial<Record<Reason, string>> = {
  timeout: 'Make the tool answer sooner, or raise `timeout`.',
  network: 'Check the address. Outside a browser it must be absolute; in one, another origin must allow CORS.',
  failed: 'The tool threw, or its result has `ok: false` or an `error`. Wrap such data in { ok: true, value }.',
  denied: 'Give the client the `headers` or `credentials` that the page will have.',
  'not-found': 'Check the route, and that the tool knows these arguments.',
  'invalid-arguments': 'Check that the tool takes these arguments, and that a route’s placeholders have their names.',
  'invalid-region': 'Ask with a postcode that the tool knows, and with its `country`.',
  'invalid-result': 'Answer with one JSON object about what was asked. A route’s `map` can reshape a reply.',
  'too-large': 'Send less in one reply.',
  'no-client': 'Add that tool or its route to the client, or name the tool that you have in the inputs.',
};

/** How to mend each of the keys that have a fixed meaning in a result. */
export const KEY_HINTS: Record<string, string> = {
  stock: 'Send a whole `quantity` from 0, or an `availability` of in_stock, out_of_stock, backorder or preorder.',
  quantity: 'Send `quantity`, `atLeast` or `unlimited` beside `availability`.',
  name: 'Send a short string.',
  image: LINK,
  href: LINK,
  variants: 'Send a list of { id, label }, each id once.',
  '*': 'Send `attributes` as { [label]: value }, where a value is a string, a number, a boolean or a list.',
  covered: 'Send true or false.',
  earliestDate: DAY,
  latestDate: DAY,
  cutoffAt: `${INSTANT} Send null where there is no cutoff.`,
  timeZone: 'Send a name such as "Asia/Shanghai", or give the element a `time-zone`.',
  canPromise: 'Send false to withhold the date, or leave it out.',
  options: 'Send a list of { id, label, kind, earliestDate, cutoffAt }, each with an `id` of its own.',
  checkedAt: INSTANT,
  snapshotAt: INSTANT,
  productId: 'Send back the id exactly as it was asked, or leave it out.',
  region: 'Send back the region as it was asked, or leave it out.',
  queryId: 'Send back the `queryId` of the call’s context, or leave it out.',
  recordIds: 'Send the ids of the records to show, as strings or numbers, and [] where there are none.',
  rows: 'Send a list of objects, each with an `id`.',
};

const TYPE_HINTS: Record<FieldType, string> = {
  text: 'Send a string, or give the field another `type`.',
  number: FIGURE,
  boolean: 'Send true or false.',
  money: 'Send `amount` in whole minor units, such as 2900 for 29.00, and `currency` as an ISO 4217 code.',
  date: DAY,
  datetime: INSTANT,
  stock: KEY_HINTS.stock!,
  rating: 'Send the figure with its scale, such as { value: 88, max: 100, count: 12 }.',
  list: 'Send an array of strings or numbers, such as ["Red", "Blue"].',
  choice: 'Send the `value` of one of the field’s `options`, or add this one to them.',
};

/** How to mend a value that is there but unreadable. `cause` is what its reader said. */
export function valueHint(raw: unknown, { type, unit, currency }: Field, cause: string): string {
  if (cause.startsWith('longer than')) return 'Send a shorter text.';
  if (cause.startsWith('expected at least')) return `${UNKNOWN} Otherwise lower its \`min\`.`;
  if (typeof raw === 'string' && /^(n\/?a|null|none|unknown|-+|\?)$/.test(fold(raw))) return UNKNOWN;
  if (typeof raw === 'string' && isData(parseIfJson(raw))) return 'That is JSON inside a string. Encode it only once.';
  if (type === 'number' && /\bunit\b/.test(cause)) return unit ? `Send it in ${unit}.` : 'Give the field a `unit`.';
  if (type === 'money' && !isData(raw)) {
    const withNoCurrency = 'Give the field a `currency` to read a bare figure, or send { amount, currency }.';
    return currency ? `${FIGURE} Round it to a whole minor unit of ${currency}.` : withNoCurrency;
  }
  const isHolder = isData(raw) && type !== 'stock' && !(raw instanceof Date || 'amount' in raw || 'value' in raw);
  return TYPE_HINTS[type] + (isHolder ? ' Or point the field’s `path` at one value inside it.' : '');
}

const letters = (key: string): string => fold(key).replace(/[_-]/g, '');

/** The shallowest path at which a result has `name`, perhaps under another spelling. */
export function lookalike(result: Data, name: string): string | undefined {
  const open: [prefix: string, value: object][] = [['', result]];
  // The count also ends a walk through a result that contains itself.
  for (let index = 0; index < Math.min(open.length, 200); index++) {
    const [prefix, value] = open[index]!;
    for (const [key, item] of Object.entries(value).slice(0, 1000)) {
      if (!isBlank(item) && letters(key) === letters(name)) return prefix + key;
      if (item && typeof item === 'object') open.push([`${prefix}${key}.`, item]);
    }
  }
}

/** Says that a result lacks something, and what it has. */
export function lacks(result: Data, name: string): string {
  const keys = Object.keys(result);
  const rest = keys.length ? `It has ${keys.slice(0, 12).join(', ')}${keys.length > 12 ? ', …' : ''}.` : 'It is empty.';
  return `the result has no ${name}. ${rest}`;
}
