/** What the keys of a tool's result say of their values. */
import { asList, type Data, isData } from '../../../core/data.js';
import { unitOf } from '../reading/figures.js';
import type { Lexicon } from '../reading/lexicon.js';
import { inWords } from '../reading/tokens.js';
import { has, is, isUnspaced, meanings } from '../reading/words.js';
import type { Figure, Thing, Token } from '../shapes.js';

export const NAME_KEY = /^(?!first|last|stat|step|propert)(\w+ )?((nick)?name|title|label)$|名[称稱字]?$|标题/i;
export const ID_KEY = /(^| )(id|sku|code|ref|reference|number|no|pnr|iban)s?$|编号|(?<!余)号码?$/i;
/** A record with no such key goes by a short text that tells it from the others, such as its `drug` or `room_type`. */
export const NAME = /^(?=.{0,2}[\p{Lu}\p{Lo}])(?!.*\d{5})[^_]{2,40}$/u;
const NO_NAME_KEY = /stat|stock|availab|desc|summary|note|text|message|状态|说明|描述|内容/i;
export const SKIPPED_KEY = /(^| )(url|image|href|checked at|source id|currency( code)?)$/i;
export const MONEY = meanings('#price #total #balance #discount #tax #fee #deposit #difference #shipping');
MONEY.push('#is refunded', '#is paid');

export interface Place {
  readonly thing: Thing;
  /** The keys from the thing down to the value. */
  readonly path: readonly string[];
  readonly currency?: string;
  readonly unit?: string;
  readonly isListed?: boolean;
  /** Its amounts are said to be in cents or the like. */
  readonly isMinor?: boolean;
  /** The keys that have the thing's name and its stock, though they are not called that. */
  readonly namedBy?: string;
  readonly stockIn?: string;
}

/** What a number measures: by its key, as in `weight_lb`, or by a `unit` or `currency` beside it. */
export function measureOf(
  tokens: readonly Token[],
  { unit, currency }: Place,
  lexicon: Lexicon,
): Partial<Figure> | undefined {
  // In `min_price`, `second_bag` and 年付, the first word is no unit. 分钟 and 天数 at the end are.
  const named = tokens.filter(
    ({ prev, next, word }) =>
      !is(prev, 'per') && word !== 'in' && !(/^(min|second|month|year|[年月日天周])$/.test(word) && (next || !prev)),
  );
  const ending = /.(?=数$)|..$/.exec(isUnspaced(tokens.at(-1)) ? tokens.map(({ text }) => text).join('') : '') ?? [];
  const own = [...(unit ? [unit] : []), ...ending, ...named.reverse().map(({ text }) => text)]
    .map((text) => unitOf(text, lexicon) ?? unitOf(text.toUpperCase(), lexicon))
    .find(Boolean);
  const key = tokens.map(({ word }) => word).join(' ');
  const isCount =
    has(tokens, '#count') || /\b(point|bonus|result|found|page|item|seat)s?\b(?! (price|total|cost|fee))/.test(key);
  // A bare `total` may count results, as `total_bags` counts bags. A rate is money only by the night, the day and so on.
  const isInDoubt =
    /^total( (?!fee|cost|tax|charge|saving|discount)\w+s)?$|(?<!(night|dai|day|hour|week|month)\w* )\brate$/.test(key);
  const isMoney =
    tokens.some((word) => is(word, ...MONEY) && !is(word, '#stock')) &&
    !isCount &&
    (!isInDoubt || (currency && /^(total|rate)$/.test(key)));
  // `first_kg_price` is no weight.
  const money = isMoney ? { dimension: 'money', currencies: currency } : undefined;
  return (
    (own?.dimension !== 'money' &&
      tokens.some((word) => is(word, '#price', '#fee') && (!word.next || is(word.next, 'per'))) &&
      money) ||
    (own ?? money)
  );
}

/** The date of a Unix time, in UTC, or of eight digits under a key that says so. */
export function dateIn(value: unknown, key: string): string | undefined {
  const isTime = /\b(date|time|timestamp|at|on|end|start|next|\w+ed|expires)\b|时间|日期/i.test(key);
  const [, seconds, year, month, day] =
    (isTime && /^(1[5-9]\d{8})(?:\d{3})?$|^(20\d\d)([01]\d)([0-3]\d)$/.exec(`${value}`)) || [];
  return seconds ? new Date(+seconds * 1000).toISOString().slice(0, 10) : year && `${year}-${month}-${day}`;
}

/** A table may come as a list of headings and a list of rows. This gives each row its keys. */
export function withRecords(value: Data): Data {
  const heading = Object.keys(value).find((key) => /^(col(umn)?s|headers?|fields|表头)$/i.test(key));
  const keys = heading ? asList(value[heading]) : [];
  const toRecord = (row: unknown): unknown =>
    Array.isArray(row) && row.length === keys.length ? Object.fromEntries(keys.map((key, at) => [key, row[at]])) : row;
  const entries = Object.entries(value).map(([key, item]) => [key, Array.isArray(item) ? item.map(toRecord) : item]);
  return keys[1] ? Object.fromEntries(entries) : value;
}

export const isRecord = (item: unknown): boolean =>
  isData(item) && Object.keys(item).some((key) => NAME_KEY.test(inWords(key)) || /(^| )(id|sku)$/i.test(inWords(key)));

/** What only a whole list can tell of its records' keys. */
export function columnsOf(records: readonly Data[], { thing }: Place): Pick<Place, 'namedBy' | 'stockIn'> {
  const keys = Object.keys(records[1] ?? {});
  const valuesOf = (key: string): unknown[] => records.map((record) => record[key]);
  const tellsApart = (key: string): boolean =>
    !NO_NAME_KEY.test(key) &&
    valuesOf(key).every((value) => typeof value === 'string' && NAME.test(value)) &&
    valuesOf(key).some((value) => /[^A-Z]/.test(value as string)) &&
    new Set(valuesOf(key)).size >= Math.max(records.length / 2, 2);
  const isNamed = thing.name || keys.some((key) => /name$/i.test(key) || NAME_KEY.test(inWords(key)));
  return {
    namedBy: isNamed ? undefined : keys.slice(0, 3).find((key) => !ID_KEY.test(inWords(key)) && tellsApart(key)),
    // No order has a line of none.
    stockIn: keys.find(
      (key) => /^(qty|quantity|seats|num|count|copies|units|数量)$/i.test(key) && valuesOf(key).includes(0),
    ),
  };
}
