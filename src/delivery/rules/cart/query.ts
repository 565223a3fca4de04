import { isSameList } from '../../../core/data.js';
import { defineQuery } from '../../../core/query/define-query.js';
import { attempt } from '../../../core/query/input.js';
import type { Derived, Evidence, Query, QueryCall } from '../../../core/query/types.js';
import { firstDay } from '../calendar.js';
import { isShopCart, type Order, type Question, readOrder } from '../input.js';
import { bareCard, type Line, lineOf, NOTHING_TO_SHIP } from '../line.js';
import { type Offers, offersOf, readOptions } from '../options.js';
import { callsFor, type OptionRules, snapshotOf } from '../product-query.js';
import type { StockReading } from '../readings.js';
import type { DeliveryLine, DeliverySnapshot } from '../types.js';
import { unavailable, unknown } from '../verdict.js';
import { judgeCart, type JudgedCart, mayBeSame } from './judge.js';
import { type Item, readItems, readShopCart, type ShopCart } from './read.js';

export const OPTION_RULES: OptionRules = { module: { readOptions, offersOf } };

/** The host's `items`, or with none the shop's own cart. */
interface CartQuestion extends Pick<Question, 'fallback' | 'isTyping'> {
  readonly order: Order;
  readonly items?: readonly Item[];
}

/** A cart as far as it is known, with the lines that there are calls for. */
interface Plan extends CartQuestion {
  readonly cart?: ShopCart;
  readonly asked: readonly Item[];
}

/** The shop's cart fills in the order's place. A postcode is never taken into another country. */
function planOf({ order, items, fallback = {}, isTyping }: CartQuestion, evidence?: Evidence): Plan {
  const cart = items ? undefined : (evidence?.value as ShopCart | undefined);
  if (cart) {
    const usable = order.region || isTyping ? [] : [cart, fallback];
    const place = usable.find(({ region, country }) => region && mayBeSame(country, order.country));
    const country = order.country ?? place?.country ?? cart.country ?? fallback.country;
    order = { ...order, region: order.region ?? place?.region ?? null, country };
    items = cart.items;
  }
  const mayAsk = order.region && !order.problem && cart?.accepted !== false;
  return { order, items, cart, asked: (mayAsk && items?.filter(({ ships }) => ships)) || [] };
}

const lineCalls = ({ order, asked }: Plan): QueryCall[] =>
  asked.flatMap(({ productId, quantity }) => callsFor(order, productId, quantity, OPTION_RULES));

/** A judged line, with the forms in which snapshots have listed it, by method. */
type CartLine = Item & Line & Offers & { readonly listed: Map<string | undefined, DeliveryLine> };

/** Every reply has the cart worked out anew. The lines that it is not for stay the same objects, and are not drawn again. */
const judged = new WeakMap<Item, { from: readonly unknown[]; at: number; line: CartLine }>();

/** `evidence` has two entries for each line that was asked about. */
function judgeLines(question: CartQuestion, plan: Plan, evidence: readonly Evidence[], now: number): CartLine[] {
  const { order, items = [], cart, asked } = plan;
  const pairs = new Map(asked.map((item, index) => [item, evidence.slice(2 * index, 2 * index + 2)]));
  const shelfOf = (item: Item): unknown => (pairs.get(item)?.[0]?.value as StockReading)?.stock?.shared?.id;
  const drawn = new Map<unknown, number>();
  for (const item of items.filter(shelfOf)) drawn.set(shelfOf(item), (drawn.get(shelfOf(item)) ?? 0) + item.quantity);
  return items.map((item) => {
    const [pair = [], fromSharedShelf] = [pairs.get(item), drawn.get(shelfOf(item))];
    const from = [question, fromSharedShelf, ...pair];
    const last = judged.get(item);
    if (last && isSameList(last.from, from) && now >= last.at && now < last.line.changesAt) return last.line;
    const own = lineOf(order, { ...item, fromSharedShelf, accepted: cart?.accepted }, pair, now);
    const line = { ...item, ...own, ...offersOf(own), listed: new Map() };
    judged.set(item, { from, at: now, line });
    return line;
  });
}

function listLine({ productId, quantity, name, listed, findingsBy }: CartLine, method?: string): DeliveryLine {
  if (!listed.has(method)) listed.set(method, { productId, quantity, name, ...findingsBy(method) });
  return listed.get(method)!;
}

/** A line that the checkout will not send has no date, whatever the delivery tool says. */
function withoutDate(line: DeliveryLine): DeliveryLine {
  const { productId, quantity, name, timeZone, today } = line;
  const evidence = [line.evidence[0], { tool: line.evidence[1].tool, state: 'not-applicable' }] as const;
  const refused = { productId, quantity, name, timeZone, today, ...unavailable('not-covered'), evidence };
  return firstDay(line) ? refused : line;
}

const define = /* @__PURE__ */ defineQuery(
  {
    kind: 'delivery',
    check: ({ order: { problem } }: CartQuestion) => ({ problem }),
    calls(question: CartQuestion): QueryCall[] {
      const { maxAge, problem } = question.order;
      if (question.items || problem) return lineCalls(planOf(question));
      // Not `personal`, or each choice of a method would fetch the cart and all its lines again.
      return [{ name: 'get_cart', maxAge, personal: false, read: readShopCart }];
    },
    next: (question, [cart]) => (question.items ? [] : lineCalls(planOf(question, cart))),
    derive(question, all, now, status): Derived<DeliverySnapshot> {
      const plan = planOf(question, all[0]);
      const { order, items, cart } = plan;
      const card = question.items ? undefined : { tool: 'get_cart', ...bareCard(all[0]) };
      const lines = judgeLines(question, plan, status === 'idle' ? [] : (all.slice(card ? 1 : 0) as Evidence[]), now);
      const goods = lines.filter(({ ships }) => ships);

      function judge(): JudgedCart {
        if (!lines.length) return card?.reason ? unknown(card.reason) : { verdict: null };
        if (cart?.accepted === false) return { ...unavailable('cart-refused'), note: cart.note };
        return goods.length ? judgeCart(goods, order, cart, question.fallback?.method) : NOTHING_TO_SHIP;
      }

      const { method, options, ...outcome } = judge();
      // The cards and the shop's day are those of the line that holds the cart up.
      const holder = goods.find(({ productId }) => productId === outcome.heldUpBy) ?? goods[0];
      const { timeZone, today, targetDate, evidence } =
        holder?.findingsBy(method) ?? lineOf(order, { quantity: 1 }, [], now).findings();
      const optionId = options?.find(({ id }) => id === method)?.id;
      const listed = items && lines.map((line) => listLine(line, method));
      const isRefusedByCheckout = cart && outcome.reason === 'not-covered' && !outcome.heldUpBy;
      return {
        ...snapshotOf(order, { ...outcome, timeZone, today, targetDate, optionId, evidence }, status),
        options: options?.length ? options : undefined,
        cart: card,
        items: isRefusedByCheckout ? listed?.map(withoutDate) : listed,
        changesAt: Math.min(...lines.map(({ changesAt }) => changesAt)),
      };
    },
  },
  true,
);

/** The question "can it get there in time?", about a cart. */
export function cartQuery(question: Question): Query<DeliverySnapshot> {
  const { fallback, isTyping } = question;
  if (isShopCart(question)) return define({ order: readOrder(question), fallback, isTyping });
  const { items, problem } = attempt(() => ({ items: readItems(question.items) }), { items: [] });
  return define({ order: readOrder({ ...question, problem: question.problem ?? problem }), items });
}
