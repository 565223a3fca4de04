/** The two readings, in the shape that the client check takes. */
import type { Data } from '../../core/data.js';
import type { Stock } from '../../core/values/stock.js';
import { type QuotedOption, readOptions } from './options.js';
import * as readings from './readings.js';
import type { Delivery } from './types.js';

interface Read<Value> {
  readonly reading: { readonly value?: Value; readonly options?: readonly QuotedOption[] };
  readonly problems: readonly string[];
}

export function readStockResult(result: Data): Read<Stock> {
  const { stock, problems } = readings.readStockResult(result);
  return { reading: { value: stock }, problems };
}

export function readDeliveryResult(result: Data, hasMethod: boolean): Read<Delivery> {
  const { delivery, options, problems } = readings.readDeliveryResult(result, readOptions);
  return { reading: { value: delivery, options: hasMethod ? (options ?? []) : options }, problems };
}
