import { type Data, isBlank, isData, toId } from '../data.js';
import { orDrop, readExtras } from './extras.js';
import type { ValueNote, ValueWording } from './field.js';
import { counting, formatDate } from './intl.js';
import { readBoolean, type Reader, readInteger, readText } from './scalars.js';
import { readDate } from './time.js';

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

/** A lower bound or a step of 0 limits nothing. */
const readBound: Reader<number | null> = (value) => {
  const number = readInteger(value)!;
  return number >= 0 ? number || null : undefined;
};

/** `STOCK_EXTRAS` in `field-types.ts` lists these names too. */
const EXTRAS = {
  low: orDrop(readBoolean),
  atLeast: readBound,
  unlimited: readBoolean,
  minOrder: readBound,
  // A maximum of 0 is refused: it means none in one shop, and no limit in the next.
  maxOrder: (value: unknown) => (value === Infinity ? null : (readBound(value) ?? undefined)),
  orderStep: readBound,
  purchasable: readBoolean,
  ships: readBoolean,
  backorders: readBoolean,
  shared(value: unknown) {
    const id = isData(value) && toId(value.id);
    const quantity = id ? readInteger(value.quantity)! : -1;
    return id && quantity >= 0 ? { id, quantity } : undefined;
  },
  buyOnPage: orDrop(readBoolean),
  availableFrom: orDrop(readDate),
};

/** A bare value is a count if it is a number, and else an availability. */
function asObject(raw: unknown): Data {
  if (isData(raw)) return raw;
  return readInteger(raw) === undefined ? { availability: raw } : { quantity: raw };
}

/** An availability outranks a count, and a count outranks `unlimited` and `atLeast`. `null` where none of them is given. */
export function readStockOrNone(raw: unknown, isUnknown = isBlank): Stock | null | undefined {
  const given = asObject(raw);
  const extras = readExtras<Stock>(given, EXTRAS);
  if (typeof extras === 'string') return;
  const { atLeast, unlimited, ...others } = extras;
  const lacksCount = isUnknown(given.quantity);
  // Shops send `LimitedAvailability` both for few and for none, so it says nothing.
  const lacksWord = isUnknown(given.availability) || termOf(given.availability) === 'limitedavailability';
  if (lacksWord && lacksCount) return atLeast || unlimited ? { availability: 'in_stock', ...extras } : null;

  // A negative count is no count: it means oversold in one shop and unlimited in the next.
  const quantity = lacksCount ? -1 : (readInteger(given.quantity) ?? -1);
  const counted = quantity ? 'in_stock' : 'out_of_stock';
  const availability = lacksWord ? quantity >= 0 && counted : readAvailability(given.availability);
  if (!availability) return;
  const isInStock = availability === 'in_stock';
  if (isInStock ? quantity > 0 : quantity === 0) return { quantity, availability, ...others };
  return { availability, ...(isInStock ? extras : others) };
}

/** Reads `{ quantity?, availability? }` with its extras, or either of the two bare. */
export const readStock: Reader<Stock> = (value) => readStockOrNone(value) ?? undefined;

/** What `readStock` wanted in place of `raw`, to follow the word "expected". */
export function expectedStock(raw: unknown): string {
  const extras = readExtras<Stock>(asObject(raw), EXTRAS);
  return typeof extras === 'string' ? `a readable ${extras}` : 'an availability, or a whole quantity from 0';
}

/** Whether the shelf is known to hold `quantity`. */
export const hasEnough = (stock: Stock, quantity: number): boolean =>
  stock.availability === 'in_stock' && (!!stock.unlimited || (stock.quantity ?? stock.atLeast ?? 1) >= quantity);

export const allowsQuantity = ({ minOrder = 1, maxOrder = Infinity, orderStep = 1 }: Stock, count: number): boolean =>
  count >= minOrder && count <= maxOrder && count % orderStep === 0;

/** Whether the shop takes an order of some size. Back- and pre-orders are orders too. */
export function takesOrders(stock: Stock): boolean {
  const { availability, purchasable, quantity, minOrder = 1, orderStep = 1 } = stock;
  const smallest = Math.ceil(minOrder / orderStep) * orderStep;
  const isShort = !!quantity && quantity < smallest && !stock.backorders;
  return availability !== 'out_of_stock' && purchasable !== false && !isShort && allowsQuantity(stock, smallest);
}

export const isSoldOut = ({ availability }: Stock): boolean => availability === 'out_of_stock';

/** Goods that the shop has or expects, and yet does not sell, not even on their own page. */
export const isWithheld = (stock: Stock): boolean =>
  stock.purchasable === false && !stock.buyOnPage && !isSoldOut(stock);

/** Stock in a word or two, such as "Few left". */
export function stockWords(stock: Stock, { t }: ValueWording): string {
  if (isWithheld(stock)) return t('stock.not-for-sale');
  return t(stock.low && stock.availability === 'in_stock' ? 'stock.low' : `stock.${stock.availability}`);
}

/** What goes with those words: the count, the smallest order, and the day that goods are expected. */
export function stockNotes(stock: Stock, { t, locale }: ValueWording): ValueNote[] {
  const { availability, quantity, atLeast, minOrder = 1, availableFrom } = stock;
  const notes: ValueNote[] = [];
  const add = (kind: ValueNote['kind'], key: string, count: number): unknown =>
    notes.push({ kind, text: t(key, counting(count, locale)) });
  if (isWithheld(stock)) return notes;
  if (quantity) add('count', 'stock.count', quantity);
  if (atLeast) add('count', 'stock.at-least', atLeast);
  if (minOrder > 1 && !isSoldOut(stock)) add('order', 'stock.min-order', minOrder);
  if (availableFrom && availability !== 'in_stock') {
    notes.push({ kind: 'date', text: t('stock.available-from', { date: formatDate(availableFrom, locale) }) });
  }
  return notes;
}
