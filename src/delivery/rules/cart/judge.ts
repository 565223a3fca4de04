import { fold, identity } from '../../../core/data.js';
import type { Money } from '../../../core/values/price.js';
import { firstDay, lastDay } from '../calendar.js';
import type { Order } from '../input.js';
import type { Line } from '../line.js';
import { bestShipping, type Offers } from '../options.js';
import type { DeliveryOption, DeliveryOutcome, DeliverySnapshot, Rate } from '../types.js';
import { unavailable, unknown } from '../verdict.js';
import type { Item, ShopCart } from './read.js';

/** The lines that have something to ship. */
type Goods = readonly (Item & Line & Offers)[];

const WORST_FIRST = ['unavailable', 'unknown', 'on-time'] as const;

/** Days and instants sort as text. */
const sorted = (times: readonly (string | null | undefined)[]): string[] => times.filter((time) => time != null).sort();

/** A cart has a date only if every line has one: the latest, with the earliest cutoff. */
function datesOf(outcomes: readonly DeliveryOutcome[], deciding: DeliveryOutcome): Partial<DeliveryOutcome> {
  if (!outcomes.every(firstDay)) return {};
  const first = sorted(outcomes.map(firstDay)).at(-1);
  const hasRange = outcomes.some((outcome) => outcome.latestDate ?? outcome.conditionalLatestDate);
  const last = hasRange ? sorted(outcomes.map(lastDay)).at(-1) : undefined;
  if (deciding.conditionalDate) return { conditionalDate: first, conditionalLatestDate: last };
  if (outcomes.some((outcome) => outcome.conditionalDate)) return {};
  return { earliestDate: first, latestDate: last, cutoffAt: sorted(outcomes.map((one) => one.cutoffAt))[0] ?? null };
}

/** The outcome of getting all the goods by one method. Of the worst lines, one with no date decides, or else the last. */
function outcomeBy(goods: Goods, method?: string): DeliveryOutcome {
  const outcomes = goods.map((line) => line.outcomeBy(method));
  const verdict = WORST_FIRST.find((one) => outcomes.some((outcome) => outcome.verdict === one))!;
  const worst = outcomes.filter((outcome) => outcome.verdict === verdict);
  const deciding =
    worst.find((outcome) => !firstDay(outcome)) ??
    worst.find((outcome) => outcome.conditionalDate) ??
    worst.reduce((last, outcome) => (lastDay(outcome)! > lastDay(last)! ? outcome : last));
  const holdsUp = verdict !== 'on-time' || outcomes.some((outcome) => lastDay(outcome) !== lastDay(deciding));
  const heldUpBy = holdsUp ? goods[outcomes.indexOf(deciding)]!.productId : undefined;
  return { verdict, reason: deciding.reason, note: deciding.note, heldUpBy, ...datesOf(outcomes, deciding) };
}

function agreed(amounts: readonly (Money | undefined)[]): Money | undefined {
  const first = amounts[0] && identity(amounts[0]);
  return first && amounts.every((other) => identity(other) === first) ? amounts[0] : undefined;
}

/** Each method that any line has, with the outcome of getting the whole cart by it. */
function optionsOf(goods: Goods): DeliveryOption[] {
  return [...new Set(goods.flatMap(({ options }) => [...(options?.keys() ?? [])]))].map((id) => {
    const own = goods.map(({ options }) => options?.get(id));
    const { label, kind } = own.find((option) => option?.kind === 'pickup') ?? own.find(Boolean)!;
    const place = [...new Set(own.flatMap((option) => option?.place ?? []))].join('; ') || undefined;
    const [price, freeOver] = [agreed(own.map((one) => one?.price)), agreed(own.map((one) => one?.freeOver))];
    // Each line's price is for that line alone. It is the cart's too only where all are free, or all say `per: "order"`.
    const isWhole = goods.length === 1 || !price?.amount || fold(price.per) === 'order';
    return { id, label, kind, place, price: isWhole ? price : undefined, freeOver, ...outcomeBy(goods, id) };
  });
}

export const mayBeSame = (a?: string | null, b?: string | null): boolean =>
  !a || !b || fold(a).replaceAll('-', '') === fold(b).replaceAll('-', '');

/** The cart's rates, unless they are for another place than the order's, or the shop has no address to work them out for. */
function ratesFor(order: Order, { region, country, rates }: ShopCart): readonly Rate[] | undefined {
  const isHere = mayBeSame(region, order.region) && mayBeSame(country, order.country);
  return isHere && (rates?.length || region) ? rates : undefined;
}

/** The ways in which a rate may be a method, surest first. WooCommerce's ids are such as `flat_rate:3`. */
const LIKENESSES: readonly [(rate: Rate) => string | undefined, 'id' | 'label'][] = [
  [({ id }) => id, 'id'],
  [({ label }) => label, 'label'],
  [({ id }) => id.split(':')[0], 'id'],
];

/** The rate of each option that has one, by the option's id. An option that several rates fit equally has none. */
function joinRates(options: readonly DeliveryOption[], rates: readonly Rate[] = []): Map<string, Rate> {
  const joined = new Map<string, Rate>();
  const free = new Set(rates);
  for (const [nameOf, key] of LIKENESSES) {
    const byName = new Map<string, Rate | undefined>();
    for (const rate of free) byName.set(fold(nameOf(rate)), byName.has(fold(nameOf(rate))) ? undefined : rate);
    for (const option of options) {
      const rate = byName.get(fold(option[key]));
      if (rate && !joined.has(option.id) && free.delete(rate)) joined.set(option.id, rate);
    }
  }
  return joined;
}

/** The option that the shop's cart has chosen, by its rate. */
function chosenAtCheckout(options: readonly DeliveryOption[], { method, rates }: ShopCart): string | undefined {
  const joined = joinRates(options, rates?.length ? rates : [{ id: method! }]);
  return options.find(({ id }) => joined.get(id)?.id === method)?.id ?? method;
}

/** `method` is that by which every line goes, if there is one. */
export type JudgedCart = DeliveryOutcome & Pick<DeliverySnapshot, 'options' | 'method' | 'rate'>;

/** The outcome for a cart of at least one line to ship. `lastResort` is a method that counts if no other is chosen. */
export function judgeCart(goods: Goods, order: Order, cart?: ShopCart, lastResort?: string): JudgedCart {
  if (!goods.every(({ isSettled }) => isSettled)) return { verdict: null, method: order.method };
  const listed = optionsOf(goods);
  const rates = cart && ratesFor(order, cart);
  const joined = joinRates(listed, rates);
  // Only the checkout's prices show, and an option with no rate is not offered. Where no rate fits any option, the two
  // just name their methods differently, which says nothing against any.
  const atCheckout = ({ price, freeOver, ...option }: DeliveryOption): DeliveryOption =>
    joined.has(option.id) || !joined.size
      ? { ...option, price: joined.get(option.id)?.price }
      : { id: option.id, label: option.label, kind: option.kind, ...unavailable('not-covered') };
  const options = cart ? listed.map(atCheckout) : listed;

  // A line whose methods are not known, as when its call has failed, rules none out.
  const common = options.filter(({ id }) => goods.every((line) => line.options?.has(id) ?? true));
  const offered = common.filter(({ reason }) => reason !== 'not-covered');
  const wishes = [order.preferredMethod, cart?.method && chosenAtCheckout(listed, cart), lastResort];
  // Where the cart has no price for an option, a line's own still tells which is the cheaper.
  const best = bestShipping(
    offered.map((one) => ({ ...one, price: one.price ?? goods[0]!.options?.get(one.id)?.price })),
  );
  const method = order.method ?? wishes.find((wish) => offered.some(({ id }) => id === wish)) ?? best?.id;

  const { id, label, kind, place, price, freeOver, ...outcome }: Partial<DeliveryOption> & DeliveryOutcome =
    options.find((option) => option.id === method) ?? outcomeBy(goods, method);
  if (!goods.every((line) => firstDay(line.outcomeBy(method)))) return { ...outcome, options, method };
  if (rates?.length === 0) return unavailable('not-covered');
  const hasOneRate = rates?.length === 1 && options.length < 2 && !joined.size;
  if (method || !options.length) return { ...outcome, options, method, rate: hasOneRate ? rates[0] : undefined };
  return { ...(bestShipping(common) ? unavailable('not-covered') : unknown('no-common-method')), options };
}
