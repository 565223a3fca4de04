import { type Data, fold, identity, isBlank, isData } from '../../core/data.js';
import { fromMajorUnits, type Money, readMoney } from '../../core/values/money.js';
import { readNumber, readText } from '../../core/values/scalars.js';
import { readAvailability } from '../../core/values/stock.js';
import { listOf } from './options.js';
import type { ShopStock } from './shop.js';

/** The objects in a list, or the one object. */
export const objectsIn = (value: unknown): Data[] => listOf(value).filter(isData);

/** The value that all have, if they agree. */
export const common = <T>(values: readonly T[]): T | undefined =>
  new Set(values.map(identity)).size === 1 ? values[0] : undefined;

const ENTITIES = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' }));

/** Decodes the character references that shop software writes. The result is text, and never parsed as markup. */
export const decode = (value: unknown): string | undefined =>
  readText(value)?.replace(/&(?:#(\d{1,6}|x[\da-f]{1,5})|(\w+));/gi, (entity, code?: string, name = '') =>
    code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES.get(name) ?? entity),
  );

/** One value as it is, and several as a line of text. */
export function joinValues(values: readonly unknown[]): unknown {
  const given = values.filter((value) => !isBlank(value));
  return given.length > 1 ? given.map(readText).join(', ') : given[0];
}

/** Also reads `29,90`, `1.299,00` and `1,299.00`, which can mean only one thing. `1,299` is refused. */
function readFigure(value: unknown): number | undefined {
  const [, whole, fraction] =
    /^(\d+|\d{1,3}(?:\.\d{3})+),(\d\d?)$/.exec(fold(readText(value))) ??
    /^(\d{1,3}(?:,\d{3})+)\.(\d+)$/.exec(fold(readText(value))) ??
    [];
  return readNumber(whole ? `${whole.replace(/\D/g, '')}.${fraction}` : value);
}

/** A price given in units of `10 ** -digits`, as ISO minor units. */
export function toPrice(price: unknown, currency: unknown, digits = 0): unknown {
  if (isBlank(price)) return;
  // Where a whole number of subunits is due, "29.00" is in some other unit.
  const figure = digits && /[.,]/.test(readText(price) ?? '') ? undefined : readFigure(price);
  const money = fromMajorUnits((figure ?? NaN) / 10 ** digits, currency);
  return money ?? { price: readText(price) ?? null, currency: readText(currency) ?? null };
}

/** The lowest of several prices, marked `from` if they differ. There is none unless all are known in one currency. */
export function lowestPrice(prices: readonly unknown[]): unknown {
  const known = prices.map((price) => readMoney(price));
  if (!known.length || known.includes(undefined)) return prices[known.indexOf(undefined)];
  const sorted = (known as Money[]).sort((a, b) => a.amount - b.amount);
  const currencies = sorted.map(({ currency }) => currency);
  if (!common(currencies)) return { currencies: [...new Set(currencies)] };
  return common(sorted) ?? { ...sorted[0], from: true };
}

/** Grams in a unit, by its UN/CEFACT code, symbol or name. */
const UNITS: readonly [RegExp, number][] = [
  [/^(g|grm|gram)s?\.?$/, 1],
  [/^(kg|kgm|kilogram)s?\.?$/, 1000],
  [/^(mg|mgm)$/, 0.001],
  [/^(lb|lbr|pound)s?\.?$/, 453.59237],
  [/^(oz|onz|ounce)s?\.?$/, 28.349523125],
];

/** Reads `1.2 kg`, or a figure and its unit. A weight of 0 is one that nobody entered. */
export function toGrams(value: unknown, unit?: unknown): unknown {
  const [text, figure, suffix] = /^([\d.,]*)(.*)/.exec(fold(readText(value) ?? ''))!;
  const amount = readFigure(figure);
  if (!text || amount === 0) return;
  const grams = UNITS.find(([name]) => name.test(suffix || fold(readText(unit))))?.[1];
  return amount && grams
    ? Number((amount * grams).toPrecision(12))
    : { weight: readText(value), unit: readText(unit) ?? null };
}

/** The last word of a schema.org term, which may be bare, prefixed or a URL. */
export const term = (value: unknown): string => fold(readText(value) ?? '').replace(/^.*[/:]|[_-]/g, '');

const SYNONYMS = new Map(
  Object.entries({
    limitedavailability: 'in_stock',
    limited: 'in_stock',
    limitedstock: 'in_stock',
    lowstock: 'in_stock',
    available: 'in_stock',
    onlineonly: 'in_stock',
    madetoorder: 'backorder',
    presale: 'preorder',
    reserved: 'out_of_stock',
    soldout: 'out_of_stock',
    discontinued: 'out_of_stock',
  }),
);

/** A word with no equal, such as `InStoreOnly`, stays as it is: it must not pass for goods that can be sent. */
export const toAvailability = (value: unknown): string | undefined =>
  SYNONYMS.get(term(value)) ?? readAvailability(term(value)) ?? readText(value);

/** The stock of a product with several variants is that of its best one, with no count. Sold out means all of them. */
export function bestStock(stocks: readonly ShopStock[]): ShopStock {
  if (stocks.length < 2) return stocks[0] ?? {};
  const states = stocks.map(({ availability }) => readAvailability(availability));
  const ranking = ['in_stock', undefined, 'backorder', 'preorder', 'out_of_stock'] as const;
  return { availability: ranking.find((state) => states.includes(state)) };
}

/** Resolves a link against the page that it came from. With no such page it stays as it is. */
export function toUrl(value: unknown, base: string | undefined = globalThis.location?.href): string | undefined {
  const link = readText(value);
  try {
    return link && new URL(link, base).href;
  } catch {
    return link;
  }
}
