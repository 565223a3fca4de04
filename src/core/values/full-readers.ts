import { descriptors } from './field-types.js';
import type { Field } from './field.js';
import { expectedMoney, readMoney } from './money.js';
import { measures } from './number.js';
import { expectedStock, readStockOrNone } from './stock.js';

/** Has the usual types read every spelling, unit and extra, and say what they expected of a value that they refuse. */
export function addFullReaders(): void {
  Object.assign(descriptors.number!, measures);
  Object.assign(descriptors.money!, {
    read: (raw: unknown, { currency }: Field) => readMoney(raw, currency),
    expected: (raw: unknown, { currency }: Field) => expectedMoney(raw, currency),
  });
  Object.assign(descriptors.stock!, {
    read: (raw: unknown, _: Field, isUnknown: (part: unknown) => boolean) => readStockOrNone(raw, isUnknown),
    expected: expectedStock,
  });
}
