// The oracle works on the plain numbers that each case is made from, and shares no code with the kit.
import { expect } from 'chai';
import fc from 'fast-check';
import { checkDelivery, createToolClient } from '../../../src/entries/core.ts';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const OFFSETS = { 'Asia/Shanghai': 8, 'America/Los_Angeles': -8, 'Pacific/Kiritimati': 14 };
const METHODS = ['a', 'b', 'c'];

/** Nearly always `good`, so that a cart of several lines is often on time. */
const rarely = (good, ...bad) => fc.oneof({ arbitrary: fc.constant(good), weight: 14 }, fc.constantFrom(...bad));

const age = rarely(0, 5 * MINUTE, 5 * MINUTE + 1, -MINUTE);

/** `from` and `to` are days after the shop's today. */
const terms = fc.record({
  from: fc.oneof(fc.constantFrom(0, 1), rarely(1, -1, 2)),
  span: rarely(0, 1, -1),
  cutoffIn: fc.oneof(fc.constantFrom(null, 1, HOUR), rarely(HOUR, 0, -1)),
  flaw: rarely(null, { earliestDate: 'soon' }, { cutoffAt: undefined }, { canPromise: false }, { available: false }),
  kind: fc.constantFrom('shipping', 'shipping', 'pickup'),
});

const line = fc.record({
  quantity: fc.integer({ min: 1, max: 3 }),
  shelf: fc.oneof(
    fc.constantFrom({ quantity: 9 }, { unlimited: true }, { atLeast: 3 }),
    rarely(
      { quantity: 3 },
      { quantity: 0 },
      { quantity: 2 },
      { quantity: 2, backorders: true },
      { atLeast: 2 },
      { availability: 'in_stock' },
      { availability: 'preorder' },
      {},
    ),
  ),
  limits: rarely({}, { purchasable: 'false' }, { minOrder: 2 }, { maxOrder: 2 }, { maxOrder: 'few' }, { ok: false }),
  ships: rarely(true, false, false),
  isShared: fc.boolean(),
  stockAge: age,
  deliveryAge: age,
  refusal: rarely(null, { covered: false }, { canPromise: false }, { ok: false }),
  /** A line with a date of its own has no options. Otherwise its way `n` is the method `n`, unless it is `null`. */
  hasOwnDate: rarely(false, true),
  ways: fc.tuple(terms, fc.option(terms), fc.option(terms, { freq: 2 })),
});

const cases = fc.record({
  now: fc.integer({ min: Date.UTC(2026, 10, 5), max: Date.UTC(2027, 1, 1) }),
  timeZone: fc.constantFrom(...Object.keys(OFFSETS)),
  deliverBy: fc.constantFrom('tomorrow', 'any'),
  method: fc.option(fc.constantFrom(...METHODS), { freq: 2 }),
  isPreferred: fc.boolean(),
  form: fc.constantFrom('product', 'items', 'cart'),
  accepted: fc.oneof(fc.constantFrom(true, undefined), rarely(true, false)),
  sharedShelf: fc.integer({ min: 3, max: 7 }),
  lines: fc.array(line, { minLength: 1, maxLength: 3 }),
});

const isFresh = (ms) => ms >= 0 && ms <= 5 * MINUTE;

const hasStock = ({ limits, stockAge }) => limits.ok !== false && isFresh(stockAge);

const isLeftOut = (one) => !one.ships && hasStock(one);

function goodsCanGo(one, { lines, sharedShelf, accepted }) {
  const { quantity, shelf, limits, isShared, deliveryAge, refusal } = one;
  const isInStock = (shelf.quantity ?? shelf.atLeast) > 0 || shelf.unlimited || shelf.availability === 'in_stock';
  const sharing = lines.filter((other) => other.isShared && hasStock(other) && isReadable(other));
  const drawn = sharing.reduce((sum, other) => sum + other.quantity, 0);
  const fitsShelf = !isShared || drawn <= sharedShelf || (accepted && !shelf.backorders);
  const sure = shelf.quantity ?? (shelf.unlimited || accepted || isShared ? Infinity : (shelf.atLeast ?? 1));
  const isAllowed = accepted || (quantity >= (limits.minOrder ?? 1) && quantity <= (limits.maxOrder ?? 99));
  const isSold = hasStock(one) && isReadable(one) && isInStock && !limits.purchasable;
  return isSold && sure >= quantity && fitsShelf && isAllowed && isFresh(deliveryAge) && !refusal;
}

const isReadable = ({ shelf, limits }) => Object.keys(shelf).length > 0 && limits.maxOrder !== 'few';

const isOffered = (way) => way && way.flaw?.available !== false;

const comesInTime = ({ from, span, cutoffIn, flaw }, deliverBy) =>
  !flaw && (cutoffIn ?? 1) > 0 && from >= 0 && span >= 0 && (deliverBy === 'any' || from + span <= 1);

/** A line's way by a method, or with no method its own date. `available` means nothing beside such a date. */
function wayOf({ hasOwnDate, ways }, method) {
  if (hasOwnDate) return method ? undefined : { ...ways[0], flaw: isOffered(ways[0]) && ways[0].flaw };
  return [ways[METHODS.indexOf(method)]].find(isOffered);
}

/** The last day, counted from today, on which all goods come by one method, if they all come in time. */
function lastDayBy(method, given) {
  const goods = given.lines.filter((one) => !isLeftOut(one));
  const comes = (one) =>
    goodsCanGo(one, given) && wayOf(one, method) && comesInTime(wayOf(one, method), given.deliverBy);
  if (given.accepted === false || !goods.length || !goods.every(comes)) return;
  return Math.max(...goods.map((one) => wayOf(one, method).from + wayOf(one, method).span));
}

/** The methods of which one must be on time. */
function candidates({ lines, method, isPreferred }) {
  const goods = lines.filter((one) => !isLeftOut(one));
  if (method && (!isPreferred || goods.every((one) => wayOf(one, method)))) return [method];
  return [undefined, ...METHODS.filter((id) => goods.every((one) => wayOf(one, id)?.kind === 'shipping'))];
}

const dateOf = ({ now, timeZone }, days) => new Date(now + OFFSETS[timeZone] * HOUR + days * DAY).toJSON().slice(0, 10);

function ask(given) {
  const { now, timeZone, deliverBy, method, isPreferred, form, accepted, sharedShelf, lines } = given;
  const instant = (ms) => new Date(now + ms).toISOString();
  const sent = ({ from, span, cutoffIn, flaw }) => ({
    earliestDate: dateOf(given, from),
    latestDate: dateOf(given, from + span),
    cutoffAt: cutoffIn === null ? null : instant(cutoffIn),
    ...flaw,
  });
  const items = lines.map(({ quantity }, productId) => ({ productId, quantity }));
  const client = createToolClient({
    get_cart: () => ({ items, accepted, region: 'A' }),
    get_stock({ productId }) {
      const { shelf, limits, ships, isShared, stockAge } = lines[productId];
      const shared = isShared ? { id: 'shelf', quantity: sharedShelf } : undefined;
      return { ...shelf, ...limits, ships, shared, checkedAt: instant(-stockAge) };
    },
    get_delivery({ productId }) {
      const { hasOwnDate, ways, refusal, deliveryAge } = lines[productId];
      const options = ways.flatMap((way, index) => (way ? { id: METHODS[index], kind: way.kind, ...sent(way) } : []));
      const dates = hasOwnDate ? sent(ways[0]) : { options };
      return { covered: true, timeZone, ...dates, ...refusal, checkedAt: instant(-deliveryAge) };
    },
  });
  const goods = { product: { ...items[0], region: 'A' }, items: { items, region: 'A' }, cart: { cart: true } }[form];
  const input = { ...goods, [isPreferred ? 'preferredMethod' : 'method']: method, deliverBy };
  return checkDelivery(input, { client, clock: () => now });
}

describe('options and carts, against an oracle', () => {
  it('are on time exactly where one method brings all the goods, by facts that are all fresh', async function () {
    this.timeout(600_000);
    const seen = { carts: 0, options: 0, 'no-common-method': 0, 'nothing-to-ship': 0, 'cart-refused': 0 };
    await fc.assert(
      fc.asyncProperty(cases, async ({ lines, accepted, ...rest }) => {
        const given = {
          ...rest,
          lines: rest.form === 'product' ? lines.slice(0, 1) : lines,
          accepted: rest.form === 'cart' ? accepted : undefined,
        };
        const agrees = ({ verdict, latestDate }, method) => {
          const last = lastDayBy(method, given);
          expect(verdict === 'on-time' && latestDate).to.equal(last !== undefined && dateOf(given, last));
        };
        const snapshot = await ask(given);
        const { verdict, reason, optionId, options = [] } = snapshot;
        const isOnTime = candidates(given).some((method) => lastDayBy(method, given) !== undefined);
        expect(verdict === 'on-time').to.equal(isOnTime);
        if (isOnTime) agrees(snapshot, optionId);
        for (const option of options) agrees(option, option.id);
        expect(reason === 'nothing-to-ship').to.equal(given.accepted !== false && given.lines.every(isLeftOut));

        if (reason in seen) seen[reason]++;
        if (given.lines.length > 1 && isOnTime) seen.carts++;
        if (options.some((option) => option.verdict === 'on-time')) seen.options++;
      }),
      { seed: 15, numRuns: Number(process.env.RUNS ?? 1000) },
    );
    expect(Math.min(...Object.values(seen)), JSON.stringify(seen)).to.be.above(2);
  });
});
