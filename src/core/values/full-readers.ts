import { identity } from '../data.js';
import type { Descriptor } from './descriptor.js';
import { descriptors, money, number, stock } from './field-types.js';
import { expectedMoney, readMoney } from './money.js';
import { measures } from './number.js';
import { expectedStock, readStockOrNone, type Stock } from './stock.js';
import { isSoldOut, isWithheld, stockNotes, stockWords } from './stock-words.js';

const roughLevel = ({ low, atLeast, unlimited }: Stock): string => identity([!!low, atLeast, !!unlimited]);

const fullStock: Partial<Descriptor<Stock>> = {
  read: (raw, _, isUnknown) => readStockOrNone(raw, isUnknown),
  expected: expectedStock,
  same(a, b) {
    const isSame = isWithheld(a) === isWithheld(b) && stock.same!(a, b);
    // With no count, "Few left" and "In stock" may or may not be the same.
    const isUncounted = a.quantity === undefined && !isSoldOut(a);
    return isSame && isUncounted ? roughLevel(a) === roughLevel(b) || undefined : isSame;
  },
  aside: ({ low, minOrder = 1, availableFrom }) => [!!low, minOrder, availableFrom],
  format: (value, _, wording) => stockWords(value, wording),
  part(value, field) {
    if (value.purchasable === false && !isSoldOut(value)) return 'stock tone-neutral';
    return value.low && value.availability === 'in_stock' ? 'stock tone-warning' : stock.part!(value, field);
  },
  notes: (value, _, wording) => stockNotes(value, wording),
};

/** Has the usual types read every spelling, unit and extra, and say what they expected of a value that they refuse. */
export function addFullReaders(): void {
  descriptors.number = { ...number, ...measures };
  descriptors.stock = { ...stock, ...fullStock };
  descriptors.money = {
    ...money,
    read: (raw, { currency }) => readMoney(raw, currency),
    expected: (raw, { currency }) => expectedMoney(raw, currency),
  };
}
