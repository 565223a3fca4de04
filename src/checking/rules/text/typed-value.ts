import { isData } from '../../../core/data.js';
import { type Money, readMoney } from '../../../core/values/money.js';
import { readStock, type Stock } from '../../../core/values/stock.js';
import type { TextDelivery, TextFact } from './types.js';

interface TypedValue {
  readonly money?: Money;
  readonly stock?: Stock;
  readonly delivery?: TextDelivery;
}

/** A host may leave the type out of a fact of its own. */
const typeOfObject = (value: object): TextFact['type'] =>
  'today' in value ? 'delivery' : readMoney(value) ? 'money' : 'stock';

/** A fact's value where that is a price, a stock or a delivery, by the type of the field that it came from. */
export function typedValue({ type, value }: { readonly type?: unknown; readonly value?: unknown }): TypedValue {
  if (!isData(value)) return {};
  switch (type ?? typeOfObject(value)) {
    case 'money':
      return { money: readMoney(value) };
    case 'stock':
      return { stock: readStock(value) };
    case 'delivery':
      return { delivery: value as unknown as TextDelivery };
    default:
      return {};
  }
}
