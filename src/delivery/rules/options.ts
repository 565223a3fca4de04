import { readName } from '../../comparison/rules/products.js';
import { identity, isData, quote, toId } from '../../core/data.js';
import { MAX_DELIVERY_OPTIONS } from '../../core/limits.js';
import { type Money, readMoney } from '../../core/values/money.js';
import type { Reader } from '../../core/values/reader.js';
import { oneOf } from '../../core/values/scalars.js';
import { Entry, readTerms } from './terms.js';
import type { Delivery, DeliveryMethod } from './types.js';

/** One of a result's options. */
export interface QuotedOption {
  /** Its `id` is empty where the entry has none. Such an option cannot be shown, but may have been the only shipping. */
  readonly method: DeliveryMethod;
  /** The result as if this were its only option. Absent where the entry is malformed. */
  readonly delivery?: Delivery;
}

export const OPTION_LIST = `a list of at most ${MAX_DELIVERY_OPTIONS}`;
export const KINDS = 'shipping or pickup';
export const PRICE = '{ amount, currency } in minor units';

export const readOptionList: Reader<unknown[]> = (value) =>
  Array.isArray(value) && value.length <= MAX_DELIVERY_OPTIONS ? [...value] : undefined;

export const readKind = oneOf('shipping', 'pickup');

export const readPrice: Reader<Money> = (value) => {
  const price = readMoney(value);
  return price && price.amount >= 0 ? price : undefined;
};

function readOption(entry: Entry, whole: Delivery): QuotedOption {
  const id = entry.need('id', toId, 'an id') ?? '';
  const label = entry.optional('label', readName, 'a short text') ?? id;
  const kind = entry.need('kind', readKind, KINDS);
  const price = entry.optional('price', readPrice, PRICE);
  const place = entry.optional('place', readName, 'a short text');
  // The whole result's veto stands, whatever an option says.
  const { note = whole.note, ...terms } = readTerms(entry, whole.canPromise !== false);
  return entry.problems.length
    ? { method: { id, label, kind } }
    : { method: { id, label, kind, price, place }, delivery: { ...whole, ...terms, note } };
}

/** Reads each option by itself, and adds to `problems` what is wrong with any. `whole` is what they all share. */
export function readOptions(list: readonly unknown[], whole: Delivery, problems: string[]): QuotedOption[] {
  const options = new Map<string, QuotedOption>();
  for (const [index, given] of list.entries()) {
    const entry = new Entry(isData(given) ? given : {});
    const option = readOption(entry, whole);
    const { id, label, kind } = option.method;
    problems.push(...entry.problems.map((problem) => `options[${index}].${problem}`));
    const earlier = options.get(id);
    const isDisputed = earlier && identity(earlier) !== identity(option);
    if (isDisputed && id) problems.push(`options[${index}].id: ${quote(id)} is given twice`);
    options.set(
      id,
      isDisputed ? { method: { id, label, kind: kind === earlier.method.kind ? kind : undefined } } : option,
    );
  }
  return [...options.values()];
}
