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
  flaw: rarely(null, { earliestDate: 'soon' }, { cutoffAt: undefined }, { canPromise: false }),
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
      { atLeast: 2 },
      { availability: 'in_stock' },
      { availability: 'preorder' },
      {},
    ),
  ),
  limits: rarely({}, { purchasable: false }, { minOrder: 2 }, { maxOrder: 2 }, { ok: false }),
  stockAge: age,
  deliveryAge: age,
  refusal: rarely(null, { covered: false }, { canPromise: false }, { ok: false }),
  own: fc.option(terms, { freq: 2 }),
  options: fc.array(terms, { minLength: 1, maxLength: 3 }),
});

const cases = fc.record({
  now: fc.integer({ min: Date.UTC(2026, 10, 5), max: Date.UTC(2027, 1, 1) }),
  timeZone: fc.constantFrom(...Object.keys(OFFSETS)),
  deliverBy: fc.constantFrom('tomorrow', 'any'),
  method: fc.option(fc.constantFrom(...METHODS), { freq: 2 }),
  isCart: fc.boolean(),
  lines: fc.array(line, { minLength: 1, maxLength: 3 }),
});

function goodsCanGo({ quantity, shelf, limits, stockAge, deliveryAge, refusal }) {
  const sure = shelf.unlimited
    ? Infinity
    : (shelf.quantity ?? shelf.atLeast ?? Number(shelf.availability === 'in_stock'));
  const isSold = limits.purchasable !== false && limits.ok !== false;
  const isAllowed = quantity >= (limits.minOrder ?? 1) && quantity <= (limits.maxOrder ?? 99);
  const isFresh = [stockAge, deliveryAge].every((ms) => ms >= 0 && ms <= 5 * MINUTE);
  return sure >= quantity && isSold && isAllowed && isFresh && !refusal;
}

const comesInTime = ({ from, span, cutoffIn, flaw }, deliverBy) =>
  !flaw && (cutoffIn ?? 1) > 0 && from >= 0 && span >= 0 && (deliverBy === 'any' || from + span <= 1);

/** Whether a line is on time by one method, or with none by its own date or any shipping. */
function isOnTime(one, method, deliverBy) {
  const ways = method
    ? one.options.filter((_, index) => METHODS[index] === method)
    : one.own
      ? [one.own]
      : one.options.filter(({ kind }) => kind === 'shipping');
  // A flaw in the result's own keys spoils its options too, unless the key is one that they do not need.
  const isSpoilt = one.own?.flaw && !('cutoffAt' in one.own.flaw);
  return goodsCanGo(one) && !isSpoilt && ways.some((way) => comesInTime(way, deliverBy));
}

function ask({ now, timeZone, deliverBy, method, isCart, lines }) {
  const instant = (ms) => new Date(now + ms).toISOString();
  const date = (days) => instant(OFFSETS[timeZone] * HOUR + days * DAY).slice(0, 10);
  const sent = ({ from, span, cutoffIn, flaw }) => ({
    earliestDate: date(from),
    latestDate: date(from + span),
    cutoffAt: cutoffIn === null ? null : instant(cutoffIn),
    ...flaw,
  });
  const client = createToolClient({
    get_stock({ productId }) {
      const { shelf, limits, stockAge } = lines[productId];
      return { ...shelf, ...limits, checkedAt: instant(-stockAge) };
    },
    get_delivery({ productId }) {
      const { own, options, refusal, deliveryAge } = lines[productId];
      const listed = options.map((way, index) => ({ id: METHODS[index], label: 'x', kind: way.kind, ...sent(way) }));
      return {
        covered: true,
        timeZone,
        options: listed,
        ...(own && sent(own)),
        ...refusal,
        checkedAt: instant(-deliveryAge),
      };
    },
  });
  const items = lines.map(({ quantity }, productId) => ({ productId, quantity }));
  return checkDelivery(
    { ...(isCart ? { items } : items[0]), region: 'A', method, deliverBy },
    { client, clock: () => now },
  );
}

describe('options and carts, against an oracle', () => {
  it('are on time exactly where every fact under them is fresh and says so', async function () {
    this.timeout(120_000);
    const seen = { carts: 0, options: 0 };
    await fc.assert(
      fc.asyncProperty(cases, async (given) => {
        const { method, deliverBy, isCart } = given;
        const lines = isCart ? given.lines : given.lines.slice(0, 1);
        const agrees = ({ verdict }, goods, by) =>
          expect(verdict === 'on-time').to.equal(goods.every((one) => isOnTime(one, by, deliverBy)));
        const snapshot = await ask({ ...given, lines });
        agrees(snapshot, lines, method);
        // With no method, a line that has a date of its own offers no options.
        const offersAll = method || lines.every(({ own }) => !own);
        for (const option of snapshot.options ?? []) {
          if (offersAll) agrees(option, lines, option.id);
          else expect(option.verdict).not.to.equal('on-time');
          if (option.verdict === 'on-time') seen.options++;
        }
        snapshot.items?.forEach((item, index) => agrees(item, [lines[index]], method));
        if (lines.length > 1 && snapshot.verdict === 'on-time') seen.carts++;
      }),
      { seed: 15, numRuns: Number(process.env.RUNS ?? 500) },
    );
    expect(Math.min(seen.carts, seen.options)).to.be.above(10);
  });
});
