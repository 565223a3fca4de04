import { identity, isBlank, isData, quote, toId } from '../../core/data.js';
import { MAX_DELIVERY_OPTIONS } from '../../core/limits.js';
import { readName } from '../../core/values/extras.js';
import { readMoney } from '../../core/values/money.js';
import type { Money } from '../../core/values/price.js';
import { oneOf, readBoolean, type Reader } from '../../core/values/scalars.js';
import { Entry, type QuotedOption, readTerms } from './readings.js';
import type { Delivery } from './types.js';

const PRICE = '{ amount, currency } in minor units';

const readOptionList: Reader<unknown[]> = (value) =>
  Array.isArray(value) && value.length <= MAX_DELIVERY_OPTIONS ? value : undefined;

export const readPrice: Reader<Money> = (value) => {
  const price = readMoney(value);
  return price && price.amount >= 0 ? price : undefined;
};

const isError = (error: unknown): boolean =>
  !isBlank(error) && readBoolean(error) !== false && !['[]', '{}'].includes(error instanceof Error ? '' : quote(error));

/** Carriers list what they cannot offer too, with a flag or an error beside dates that mean nothing. */
function isOffered(entry: Entry): boolean {
  const flags = ['covered', 'available', 'enabled', 'ok'].map((key) => entry.flag(key));
  return !flags.includes(false) && !isError(entry.given.error) && !isError(entry.given.errors);
}

function readOption(entry: Entry, whole: Delivery): QuotedOption {
  const id = entry.need('id', toId, 'an id') ?? '';
  const label = entry.optional('label', readName, 'a short text') ?? id;
  const kind = entry.need('kind', oneOf('shipping', 'pickup'), 'shipping or pickup');
  const price = entry.optional('price', readPrice, PRICE);
  const freeOver = entry.optional('freeOver', readPrice, PRICE);
  const place = entry.optional('place', readName, 'a short text');
  // The whole result's veto stands, whatever an option says.
  const { note = whole.note, ...terms } = readTerms(entry, whole.canPromise !== false);
  return entry.problems.length
    ? { method: { id, label, kind } }
    : { method: { id, label, kind, price, freeOver, place }, delivery: { ...whole, ...terms, note } };
}

/**
 * Reads each of a result's options by itself, and adds what is wrong with any to the result's problems. `whole` is what
 * they all share. Those that are not offered are left out. It is `undefined` where they are no list.
 */
export function readOptions(result: Entry, whole: Delivery): QuotedOption[] | undefined {
  const list = result.need('options', readOptionList, `a list of at most ${MAX_DELIVERY_OPTIONS}`);
  const options = new Map<string, QuotedOption>();
  for (const [index, given] of list?.entries() ?? []) {
    const entry = new Entry(isData(given) ? given : {});
    if (!isOffered(entry)) continue;
    const option = readOption(entry, whole);
    const { id, label, kind } = option.method;
    const earlier = options.get(id);
    const isDisputed = earlier && identity(earlier) !== identity(option);
    if (isDisputed && id) entry.problems.push(`id: ${quote(id)} is given twice`);
    result.problems.push(...entry.problems.map((problem) => `options[${index}].${problem}`));
    options.set(
      id,
      isDisputed ? { method: { id, label, kind: kind === earlier.method.kind ? kind : undefined } } : option,
    );
  }
  return list && [...options.values()];
}
