import { type Data, identity, isBlank, isData, toId } from '../data.js';
import type { Descriptor, ValueNote } from './descriptor.js';
import { readGiven } from './extras.js';
import { counting, formatDate } from './intl.js';
import type { Reader } from './reader.js';
import { readBoolean, readInteger, readText } from './scalars.js';
import { readDate } from './time.js';
import { STOCK_TOOL } from './tool-names.js';

export type Availability = 'in_stock' | 'out_of_stock' | 'backorder' | 'preorder';

export interface Stock {
  /** Absent where the shop does not count, or where its count disagrees with `availability`. */
  readonly quantity?: number;
  readonly availability: Availability;
  /** Few are left. */
  readonly low?: boolean;
  /** The shop has this many or more. Like `unlimited`, it is there only for goods in stock that have no count. */
  readonly atLeast?: number;
  readonly unlimited?: boolean;
  /** The fewest and the most that one order may have. */
  readonly minOrder?: number;
  readonly maxOrder?: number;
  /** An order has to be a multiple of this, as where goods come in packs. */
  readonly orderStep?: number;
  /** `false` where the shop does not sell it, whatever is on the shelf. */
  readonly purchasable?: boolean;
  /** It cannot go into a cart by its id alone, so it is bought on its own page. */
  readonly buyOnPage?: boolean;
  /** `false` for what is not sent, such as a download. */
  readonly ships?: boolean;
  /** More can be ordered than the shelf holds. */
  readonly backorders?: boolean;
  /** Products with the same `id` here draw on one shelf, which holds `quantity`. */
  readonly shared?: { readonly id: string; readonly quantity: number };
  /** The day from which goods on order are expected, as `YYYY-MM-DD`. */
  readonly availableFrom?: string;
}

/** The kit's own words and schema.org's. `InStoreOnly` has no equal here: it must not pass for goods that can be sent. */
const AVAILABILITIES = {
  in_stock: ['instock', 'onlineonly'],
  out_of_stock: ['outofstock', 'soldout', 'discontinued'],
  backorder: ['backorder', 'onbackorder', 'madetoorder'],
  preorder: ['preorder', 'presale'],
};

/** `in_stock`, `In Stock`, `InStock` and `https://schema.org/InStock` are the same word. */
const termOf = (value: unknown): string =>
  (readText(value) ?? '').toLowerCase().replace(/^(https?:\/\/(www\.)?schema\.org\/|schema:)|[\s_-]/g, '');

/** Reads an availability in its usual spellings, such as "InStock". */
export const readAvailability: Reader<Availability> = (value) => {
  const term = termOf(value);
  return (Object.keys(AVAILABILITIES) as Availability[]).find((name) => AVAILABILITIES[name].includes(term));
};

/** Shops send `LimitedAvailability` both for few and for none, so it is read as a blank. */
const saysNothing = (availability: unknown): boolean =>
  isBlank(availability) || termOf(availability) === 'limitedavailability';

/** A lower bound or a step of 0 limits nothing. */
const readBound: Reader<number | null> = (value) => {
  const number = readInteger(value)!;
  return number >= 0 ? number || null : undefined;
};

/** A maximum of 0 or less is refused: it means none in one shop, and no limit in the next. */
const readMaximum: Reader<number | null> = (value) => (value === Infinity ? null : (readBound(value) ?? undefined));

const readShared: Reader<Stock['shared']> = (value) => {
  const id = isData(value) && toId(value.id);
  const quantity = id ? readInteger(value.quantity)! : -1;
  return id && quantity >= 0 ? { id, quantity } : undefined;
};

/** The extras that can change a verdict. If one is unreadable, the stock is too. */
const TERMS = {
  atLeast: readBound,
  unlimited: readBoolean,
  minOrder: readBound,
  maxOrder: readMaximum,
  orderStep: readBound,
  purchasable: readBoolean,
  ships: readBoolean,
  backorders: readBoolean,
  shared: readShared,
};

/** The first such extra that is unreadable. */
const unreadableTerm = (given: Data): string | undefined =>
  Object.entries(TERMS).find(([key, read]) => !readGiven(given, { [key]: read }))?.[0];

/** A bare value is a count if it is a number, and else an availability. */
function asObject(raw: unknown): Data {
  if (isData(raw)) return raw;
  return readInteger(raw) === undefined ? { availability: raw } : { quantity: raw };
}

const hasUncountedGoods = (given: Data): boolean => !!(readBoolean(given.unlimited) || readBound(given.atLeast));

/** An availability outranks a count, and a count outranks `unlimited` and `atLeast`. */
function readLevel(given: Data): Stock | undefined {
  const quantity = readInteger(given.quantity);
  // A negative count means oversold in one shop and unlimited in the next.
  const counted = quantity !== undefined && quantity >= 0;
  if (!saysNothing(given.availability)) {
    const availability = readAvailability(given.availability);
    if (!availability) return;
    return counted && quantity > 0 === (availability === 'in_stock') ? { quantity, availability } : { availability };
  }
  if (counted) return { quantity, availability: quantity ? 'in_stock' : 'out_of_stock' };
  if (isBlank(given.quantity) && hasUncountedGoods(given)) return { availability: 'in_stock' };
}

/** Reads `{ quantity?, availability? }` with its extras, or either of the two bare. */
export const readStock: Reader<Stock> = (value) => {
  const given = asObject(value);
  const level = readLevel(given);
  const terms = readGiven(given, TERMS);
  if (!level || !terms) return;
  const isUncounted = level.availability === 'in_stock' && !level.quantity;
  const extras: Partial<Stock> = {
    low: readBoolean(given.low),
    ...terms,
    ...(!isUncounted && { atLeast: undefined, unlimited: undefined }),
    buyOnPage: readBoolean(given.buyOnPage),
    availableFrom: readDate(given.availableFrom),
  };
  return { ...level, ...Object.fromEntries(Object.entries(extras).filter(([, extra]) => extra !== undefined)) };
};

/** What `readStock` wanted in place of `raw`, to follow the word "expected". */
export function expectedStock(raw: unknown): string {
  const term = unreadableTerm(asObject(raw));
  return term ? `a readable ${term}` : 'an availability, or a whole quantity from 0';
}

/** Whether the shelf is known to hold `quantity`. */
export const hasEnough = (stock: Stock, quantity: number): boolean =>
  stock.availability === 'in_stock' && (!!stock.unlimited || (stock.quantity ?? stock.atLeast ?? 1) >= quantity);

export const allowsQuantity = (
  { minOrder = 1, maxOrder = Infinity, orderStep = 1 }: Stock,
  quantity: number,
): boolean => quantity >= minOrder && quantity <= maxOrder && quantity % orderStep === 0;

/** Whether the shop takes an order of some size. Back- and pre-orders are orders too. */
export function takesOrders(stock: Stock): boolean {
  const { availability, purchasable, quantity, minOrder = 1, orderStep = 1 } = stock;
  const smallest = Math.ceil(minOrder / orderStep) * orderStep;
  const isShort = !!quantity && quantity < smallest && !stock.backorders;
  return availability !== 'out_of_stock' && purchasable !== false && !isShort && allowsQuantity(stock, smallest);
}

const isSoldOut = ({ availability }: Stock): boolean => availability === 'out_of_stock';

/** Goods that the shop has or expects, and yet does not sell, not even on their own page. */
export const isWithheld = (stock: Stock): boolean =>
  stock.purchasable === false && !stock.buyOnPage && !isSoldOut(stock);

const countOf = (stock: Stock): number | undefined => (isSoldOut(stock) ? 0 : stock.quantity);

const roughLevel = ({ quantity, low, atLeast, unlimited }: Stock): string =>
  identity([quantity, !!low, atLeast, !!unlimited]);

export const stockType: Descriptor<Stock> = {
  maxAge: 300_000,
  tool: STOCK_TOOL,
  isWholeResult: true,
  isMissing(raw, isUnknown) {
    const given = asObject(raw);
    const lacksWord = isUnknown(given.availability) || saysNothing(given.availability);
    return lacksWord && isUnknown(given.quantity) && !hasUncountedGoods(given) && !unreadableTerm(given);
  },
  read(raw, _, isUnknown) {
    const given = asObject(raw);
    const known = (part: unknown): unknown => (isUnknown(part) ? undefined : part);
    return readStock({ ...given, quantity: known(given.quantity), availability: known(given.availability) });
  },
  expected: expectedStock,
  isZero: isSoldOut,

  rank: countOf,
  same(a, b) {
    // A backorder and a sell-out may both count 0.
    if (a.availability !== b.availability || isWithheld(a) !== isWithheld(b)) return false;
    if (countOf(a) !== undefined && countOf(b) !== undefined) return countOf(a) === countOf(b);
    // "In stock" and "3 in stock" may or may not be the same.
    return roughLevel(a) === roughLevel(b) || undefined;
  },
  aside: ({ low, minOrder = 1, availableFrom }) => [!!low, minOrder, availableFrom],

  format(stock, _, { t }) {
    if (isWithheld(stock)) return t('stock.not-for-sale');
    return t(stock.low && stock.availability === 'in_stock' ? 'stock.low' : `stock.${stock.availability}`);
  },
  notes(stock, _, { t, locale }) {
    if (isWithheld(stock)) return [];
    const { availability, quantity, atLeast, minOrder = 1, availableFrom } = stock;
    const notes: ValueNote[] = [];
    if (quantity) notes.push({ kind: 'count', text: t('stock.count', counting(quantity, locale)) });
    if (atLeast) notes.push({ kind: 'count', text: t('stock.at-least', counting(atLeast, locale)) });
    if (minOrder > 1 && !isSoldOut(stock))
      notes.push({ kind: 'order', text: t('stock.min-order', counting(minOrder, locale)) });
    if (availableFrom && availability !== 'in_stock') {
      notes.push({ kind: 'date', text: t('stock.available-from', { date: formatDate(availableFrom, locale) }) });
    }
    return notes;
  },
};
