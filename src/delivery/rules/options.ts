import { identity, isBlank, isData, quote, toId } from '../../core/data.js';
import { MAX_DELIVERY_OPTIONS } from '../../core/limits.js';
import { readName } from '../../core/values/extras.js';
import { readMoney } from '../../core/values/money.js';
import type { Money } from '../../core/values/price.js';
import { oneOf, readBoolean, type Reader } from '../../core/values/scalars.js';
import { firstDay, lastDay } from './calendar.js';
import type { Line } from './line.js';
import { Entry, type QuotedOption, readTerms } from './readings.js';
import type { Delivery, DeliveryFindings, DeliveryOption, DeliveryOutcome, DeliveryReason } from './types.js';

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
  const flags = ['covered', 'available', 'enabled', 'ok', 'success'].map((key) => entry.flag(key));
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

/**
 * Of options with no date, those with these reasons come last. The first three void one option and say nothing of the
 * goods. The last is a cart's, where one line is late by this option and another's date is not known.
 */
const LAST: readonly (DeliveryReason | undefined)[] = ['withheld', 'cutoff-passed', 'invalid-result', 'later-date'];

/** Sorts options from the best: on time, then earliest, then those with no date. */
function merit(outcome: DeliveryOutcome): string {
  if (!firstDay(outcome)) return `2 ${LAST.indexOf(outcome.reason) + 1}`;
  return `${outcome.verdict === 'on-time' ? 0 : 1} ${firstDay(outcome)} ${lastDay(outcome)}`;
}

/** Of equals, the cheaper is better. An unknown price may be any, so only a free option is surely no dearer. */
function isBetter(one: DeliveryOption, other: DeliveryOption): boolean {
  if (merit(one) !== merit(other)) return merit(one) < merit(other);
  return !!one.price && one.price.amount < (other.price?.currency === one.price.currency ? other.price.amount : 1);
}

/** The best option that is not a pickup. Where none is better, the first. */
export const bestShipping = (options: readonly DeliveryOption[]): DeliveryOption | undefined =>
  options
    .filter(({ kind }) => kind !== 'pickup')
    .reduce<DeliveryOption | undefined>((best, one) => (!best || isBetter(one, best) ? one : best), undefined);

/** One product, judged by each way of getting it. With no `method`, that is its own date or its best shipping. */
export interface Offers {
  /** By id. It is empty for a result with a date of its own, and absent without a current one. */
  readonly options?: ReadonlyMap<string, DeliveryOption>;
  outcomeBy(method?: string): DeliveryOutcome;
  findingsBy(method?: string): DeliveryFindings;
}

export function offersOf({ isSettled, quote, outcome, findings }: Line): Offers {
  const { delivery: whole, options: quoted = [] } = quote ?? {};
  const terms = new Map<unknown, Delivery | undefined>(quoted.map(({ method, delivery }) => [method.id, delivery]));
  const judged = quoted.map(({ method, delivery }) => ({ ...method, ...outcome(delivery) }));
  const options = judged.filter(({ id }) => id);
  const best = bestShipping(judged)?.id;

  /** The result as if the option that counts were its only one, and whether `method` is not among them. */
  function wayOf(method?: string): [terms?: Delivery, lacksMethod?: boolean] {
    if (terms.has(method ?? best)) return [terms.get(method ?? best)];
    const isPickupOnly = quoted.length && !method;
    return [isPickupOnly ? { covered: false, timeZone: whole!.timeZone } : whole, !!method];
  }

  return {
    options: whole?.covered ? new Map(options.map((option) => [option.id, option])) : undefined,
    outcomeBy: (method) => outcome(...wayOf(method)),
    findingsBy(method) {
      // Until there are verdicts, no option is the best.
      const optionId = options.find(({ id }) => id === (method ?? (isSettled && best)))?.id;
      return { ...findings(...wayOf(method)), options: options.length ? options : undefined, optionId };
    },
  };
}
