import { fold, identity } from '../../../core/data.js';
import type { Money } from '../../../core/values/money.js';
import type { Order } from '../input.js';
import type { JudgedLine } from '../line.js';
import { bestShipping, firstDay } from '../ranking.js';
import type { DeliveryOption, DeliveryOutcome } from '../types.js';
import { unavailable, unknown } from '../verdict.js';
import { combine } from './combine.js';
import { joinRates, ratesFor, type ShopCart } from './shop-cart.js';

/** The lines that have something to ship, by product. */
type Lines = ReadonlyMap<string, JudgedLine>;

const outcomeBy = (lines: Lines, method?: string): DeliveryOutcome =>
  combine(
    [...lines.keys()],
    [...lines.values()].map((line) => line.outcomeBy(method)),
  );

function agreed(amounts: readonly (Money | undefined)[]): Money | undefined {
  const first = amounts[0] && identity(amounts[0]);
  return first && amounts.every((other) => identity(other) === first) ? amounts[0] : undefined;
}

/** Each line's price is for that line alone. It is the cart's too only where all are free, or all say `per: "order"`. */
function priceOf(prices: readonly (Money | undefined)[]): Money | undefined {
  const price = agreed(prices);
  return prices.length === 1 || !price?.amount || fold(price.per) === 'order' ? price : undefined;
}

/** Each method that any line has, with the outcome of getting the whole cart by it. */
function optionsOf(lines: Lines): DeliveryOption[] {
  const offers = [...lines.values()].map((line) => line.offers);
  return [...new Set(offers.flatMap((own) => [...(own?.keys() ?? [])]))].map((id) => {
    const own = offers.map((options) => options?.get(id));
    const { label, kind } = own.find((option) => option?.kind === 'pickup') ?? own.find(Boolean)!;
    return {
      id,
      label,
      kind,
      place: [...new Set(own.flatMap((option) => option?.place ?? []))].join('; ') || undefined,
      price: priceOf(own.map((option) => option?.price)),
      freeOver: agreed(own.map((option) => option?.freeOver)),
      ...outcomeBy(lines, id),
    };
  });
}

/**
 * The options at the checkout's prices and no others. One that the checkout has no rate for is not offered. Where no
 * rate fits any option, the two just name their methods differently, which says nothing against any.
 */
function atCheckout(options: readonly DeliveryOption[], order: Order, cart: ShopCart): DeliveryOption[] {
  const rates = joinRates(options, ratesFor(order, cart) ?? []);
  return options.map(({ price, freeOver, ...option }) => {
    const { id, label, kind } = option;
    const isOffered = rates.has(id) || !rates.size;
    return isOffered ? { ...option, price: rates.get(id)?.price } : { id, label, kind, ...unavailable('not-covered') };
  });
}

/** The option that the shop's cart has chosen, by its rate. */
function optionAtCheckout(options: readonly DeliveryOption[], { method, rates }: ShopCart): string | undefined {
  const joined = joinRates(options, rates?.length ? rates : method ? [{ id: method }] : []);
  return options.find(({ id }) => joined.get(id)?.id === method)?.id ?? method;
}

export interface JudgedCart extends DeliveryOutcome {
  readonly options?: readonly DeliveryOption[];
  /** The method by which every line goes, if there is one. */
  readonly method?: string;
}

/** The outcome for a cart of at least one line to ship. `lastResort` is a method that counts if no other is chosen. */
export function judgeCart(lines: Lines, order: Order, cart?: ShopCart, lastResort?: string): JudgedCart {
  const each = [...lines.values()];
  if (each.some((line) => !line.outcomeBy().verdict)) return { verdict: null, method: order.method };

  const listed = optionsOf(lines);
  const options = cart ? atCheckout(listed, order, cart) : listed;
  // A line whose methods are not known, as when its call has failed, rules none out.
  const common = options.filter(({ id }) => each.every(({ offers }) => offers?.has(id) ?? true));
  const offered = common.filter((option) => option.reason !== 'not-covered');
  const wishes = [order.preferredMethod, cart?.method && optionAtCheckout(listed, cart), lastResort];
  const method =
    order.method ?? wishes.find((wish) => offered.some(({ id }) => id === wish)) ?? bestShipping(offered)?.id;

  const { id, label, kind, place, price, freeOver, ...outcome }: Partial<DeliveryOption> & DeliveryOutcome =
    options.find((option) => option.id === method) ?? outcomeBy(lines, method);
  const hasDates = each.every((line) => firstDay(line.outcomeBy(method)));
  if (hasDates && cart && ratesFor(order, cart)?.length === 0) return unavailable('not-covered');
  if (!hasDates || method || !options.length) return { ...outcome, options, method };
  return { ...(bestShipping(common) ? unavailable('not-covered') : unknown('no-common-method')), options };
}
