import { isSameList } from '../../../core/data.js';
import { attempt } from '../../../core/query/attempt.js';
import { defineQuery } from '../../../core/query/define-query.js';
import type { QueryCall } from '../../../core/query/spec.js';
import type { Derived, Evidence, Query, QueryStatus } from '../../../core/query/types.js';
import { isShopCart, type Order, type Question, readOrder } from '../input.js';
import { bareCard, type JudgedLine, judgeLine, type LineEvidence, NOTHING_TO_SHIP } from '../line.js';
import { readOptions } from '../options.js';
import { callsFor, snapshotOf } from '../product-query.js';
import { firstDay } from '../ranking.js';
import type { DeliveryFindings, DeliveryLine, DeliveryOutcome, DeliverySnapshot } from '../types.js';
import { unavailable, unknown } from '../verdict.js';
import { type Item, readItems } from './items.js';
import { judgeCart, type JudgedCart } from './judge.js';
import { CART_TOOL, readShopCart, type ShopCart, withPlace } from './shop-cart.js';

/** The host's `items`, or with none the shop's own cart. */
interface CartOrder extends Order, Pick<Question, 'fallback' | 'isTyping'> {
  readonly items?: readonly Item[];
}

/** A cart as far as it is known: the order with its place, and the lines that there are calls for. */
interface Plan {
  readonly order: Order;
  readonly items?: readonly Item[];
  readonly cart?: ShopCart;
  readonly asked: readonly Item[];
}

function planOf(given: CartOrder, evidence?: Evidence): Plan {
  const cart = given.items ? undefined : (evidence?.value as ShopCart | undefined);
  const order = cart ? withPlace(given, cart, given) : given;
  const items = given.items ?? cart?.items;
  const mayAsk = order.region && !order.problem && cart?.accepted !== false;
  return { order, items, cart, asked: (mayAsk && items?.filter(({ ships }) => ships)) || [] };
}

const lineCalls = ({ order, asked }: Plan): QueryCall[] =>
  asked.flatMap(({ productId, quantity }) => callsFor(order, productId, quantity, { module: { readOptions } }));

/** A judged line, and the forms in which snapshots have listed it, by method. */
interface CartLine extends JudgedLine {
  readonly listed: Map<string | undefined, DeliveryLine>;
}

/** Every reply has the cart worked out anew. The lines that it is not for stay the same objects, and are not drawn again. */
const judged = new WeakMap<Item, { from: readonly unknown[]; at: number; line: CartLine }>();

/** Judges each line of `plan.items`. `evidence` has two entries for each line that was asked about. */
function judgeLines({ order, items = [], cart, asked }: Plan, evidence: readonly Evidence[], now: number): CartLine[] {
  const pairs = new Map(
    asked.map((item, index) => [item, evidence.slice(2 * index, 2 * index + 2) as unknown as LineEvidence]),
  );
  const shelfOf = (item: Item): string | undefined => pairs.get(item)?.[0]?.value?.stock?.shared?.id;
  const drawn = new Map<string | undefined, number>();
  for (const item of items) drawn.set(shelfOf(item), (drawn.get(shelfOf(item)) ?? 0) + item.quantity);
  return items.map((item) => {
    const pair = pairs.get(item) ?? [];
    const fromSharedShelf = shelfOf(item) === undefined ? undefined : drawn.get(shelfOf(item));
    const from = [...pair, fromSharedShelf, order.deliverBy, order.timeZone, order.stockTool, order.deliveryTool];
    const last = judged.get(item);
    if (last && isSameList(last.from, from) && now >= last.at && now < last.line.changesAt) return last.line;
    const demand = { ...item, fromSharedShelf, accepted: cart?.accepted };
    const line = { ...judgeLine(order, demand, pair, now), listed: new Map() };
    judged.set(item, { from, at: now, line });
    return line;
  });
}

function listedLine(
  { productId, quantity, name }: Item,
  { listed, findingsBy }: CartLine,
  method?: string,
): DeliveryLine {
  if (!listed.has(method)) listed.set(method, { productId, quantity, name, ...findingsBy(method) });
  return listed.get(method)!;
}

/** A line that the checkout will not send has no date, whatever the delivery tool says. */
function withoutDate(line: DeliveryLine): DeliveryLine {
  if (!firstDay(line)) return line;
  const { productId, quantity, name, timeZone, today, evidence } = line;
  const delivery = { tool: evidence[1].tool, state: 'not-applicable' } as const;
  return {
    productId,
    quantity,
    name,
    timeZone,
    today,
    ...unavailable('not-covered'),
    evidence: [evidence[0], delivery],
  };
}

/** The outcome of a cart whose lines need no judging, or cannot have any. */
function outcomeWithoutLines(
  { items, cart }: Plan,
  hasGoods: boolean,
  evidence?: Evidence,
): DeliveryOutcome | undefined {
  if (!items?.length) return !items && evidence?.reason ? unknown(evidence.reason) : { verdict: null };
  if (cart?.accepted === false) return { ...unavailable('cart-refused'), note: cart.note };
  return hasGoods ? undefined : NOTHING_TO_SHIP;
}

function derive(
  given: CartOrder,
  all: readonly (Evidence | undefined)[],
  now: number,
  status: QueryStatus,
): Derived<DeliverySnapshot> {
  const plan = planOf(given, all[0]);
  const { order, items, cart } = plan;
  const lines = judgeLines(plan, status === 'idle' ? [] : (all.slice(given.items ? 0 : 1) as Evidence[]), now);
  const goods = new Map(lines.flatMap((line, index) => (line.ships ? [[items![index]!.productId, line]] : [])));
  const { method, options, ...outcome }: JudgedCart =
    outcomeWithoutLines(plan, !!goods.size, all[0]) ?? judgeCart(goods, order, cart, cart && given.fallback?.method);

  // The cards and the shop's day are those of the line that holds the cart up.
  const first = goods.get(outcome.heldUpBy!) ?? [...goods.values()][0] ?? judgeLine(order, { quantity: 1 }, [], now);
  const { timeZone, today, targetDate, evidence } = first.findingsBy(method);
  const findings: DeliveryFindings = {
    ...outcome,
    timeZone,
    today,
    targetDate,
    options: options?.length ? options : undefined,
    optionId: options?.find(({ id }) => id === method)?.id,
    evidence,
  };
  const listed = items?.map((item, index) => listedLine(item, lines[index]!, method));
  const isRefusedByCheckout = cart && outcome.reason === 'not-covered' && !outcome.heldUpBy;
  return {
    ...snapshotOf(order, findings, status),
    cart: given.items ? undefined : { tool: CART_TOOL, ...bareCard(all[0]) },
    items: isRefusedByCheckout ? listed?.map(withoutDate) : listed,
    changesAt: Math.min(...lines.map((line) => line.changesAt)),
  };
}

const define = /* @__PURE__ */ defineQuery(
  {
    kind: 'delivery',
    check: ({ problem }: CartOrder) => ({ problem }),
    calls(order: CartOrder): QueryCall[] {
      if (order.items || order.problem) return lineCalls(planOf(order));
      // Not `personal`, or each choice of a method would fetch the cart and all its lines again.
      return [{ name: CART_TOOL, maxAge: order.maxAge, personal: false, read: readShopCart }];
    },
    next: (order, [cart]) => (order.items ? [] : lineCalls(planOf(order, cart))),
    derive,
  },
  true,
);

/** The question "can it get there in time?", about a cart. */
export function cartQuery(question: Question): Query<DeliverySnapshot> {
  const { fallback, isTyping } = question;
  if (isShopCart(question)) return define({ ...readOrder(question), fallback, isTyping });
  const { items, problem } = attempt(() => ({ items: readItems(question.items) }), { items: [] });
  return define({ ...readOrder({ ...question, problem: question.problem ?? problem }), items });
}
