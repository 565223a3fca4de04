import fc from 'fast-check';
import { deliveryQuery } from '../../../src/delivery/rules/query.ts';
import { stateOf } from '../../helpers/core.js';
import { formOf, INVALID, mostly, productForms, replyOf, VALUES } from '../replies.js';
import { words } from './cells.js';

// The model counts days as whole numbers, in a zone with no summer time.
const DAY = 86_400_000;
const dayAt = (time) => Math.floor((time + 8 * 3_600_000) / DAY);
const dateOf = (day) => new Date(day * DAY).toISOString().slice(0, 10);
const dayOfMonth = (date) => date && Number(date.slice(8));

/** `from` and `to` are days after today. */
const ESTIMATES = {
  tomorrow: { from: 1 },
  today: { from: 0 },
  later: { from: 3 },
  range: { from: 1, to: 3 },
  past: { from: -1 },
  backwards: { from: 2, to: 1 },
  'not covered': { raw: { covered: false } },
  'no answer': { raw: { covered: null }, invalid: true },
  'no cutoff given': { from: 1, raw: { cutoffAt: undefined }, invalid: true },
  'bad date': { from: 1, raw: { latestDate: 'soon' }, invalid: true },
};

function makeEstimate(reply, now) {
  const { from, to = from, raw, invalid } = ESTIMATES[reply.estimate];
  if (from === undefined) return { result: { ...raw }, invalid };
  const [first, last] = [dayAt(now) + from, dayAt(now) + to];
  const cutoff = reply.cutoffIn === null ? null : now + reply.cutoffIn;
  const cutoffAt = cutoff && new Date(cutoff).toISOString();
  const result = { covered: true, earliestDate: dateOf(first), latestDate: dateOf(last), cutoffAt, ...raw };
  return invalid ? { result, invalid } : { result, covered: true, first, last, deadline: cutoff ?? undefined };
}

const isPastCutoff = ({ deadline = Infinity }, now) => now >= deadline;
const isImpossible = ({ first, last }, now) => first < dayAt(now) || first > last;

/** The verdict, and the last day of the estimate where one is shown. */
function verdictOf({ quantity, deliverBy }, slots, fresh, now) {
  if (slots.some(({ pending }) => pending)) return 'loading';
  const failure = slots[0].failure ?? slots[1].failure;
  if (failure) return failure.replace('blocked', 'unknown');
  const [stock, estimate] = slots.map(({ answer }) => answer);
  if ((fresh[0] && stock.invalid) || (fresh[1] && estimate.invalid)) return INVALID;
  if (fresh.includes(false)) return 'unknown/stale';
  if (stock.obstacle) return `unavailable/${stock.obstacle}`;
  if (stock.count < quantity) return 'unavailable/not-enough-stock';
  if (!estimate.covered) return 'unavailable/not-covered';
  if (quantity > 1 && !stock.count) return 'unknown/missing';
  if (isPastCutoff(estimate, now)) return 'unknown/cutoff-passed';
  if (isImpossible(estimate, now)) return INVALID;
  const target = { tomorrow: dayAt(now) + 1, any: Infinity }[deliverBy] ?? Date.parse(deliverBy) / DAY;
  const verdict =
    estimate.first > target ? 'unavailable/later-date' : estimate.last > target ? 'unknown/date-range' : 'on-time';
  return words(verdict, dayOfMonth(dateOf(estimate.last)));
}

function cardOf({ pending, failure, answer }, fresh, now) {
  if (pending || failure) return failure ?? 'loading';
  if (fresh && answer.invalid) return INVALID;
  if (!fresh || isPastCutoff(answer, now)) return 'unknown/stale';
  if (isImpossible(answer, now)) return INVALID;
  return words(answer.shows === 'zero' ? 'zero' : 'known', answer.sourceId);
}

export const delivery = {
  name: 'delivery',
  query: deliveryQuery,
  inputs: {
    productId: fc.constantFrom('a', 'b'),
    region: fc.constantFrom('North', 'South', 'East', null),
    quantity: fc.constantFrom(1, 2),
    deliverBy: mostly('tomorrow', 'any', '2026-06-17'),
    maxAge: mostly(300_000, 5000, 3 * DAY),
    timeZone: fc.constant('Asia/Shanghai'),
  },
  reply: replyOf({
    stock: productForms.stock,
    // Midnight voids an estimate for today, and leaves one for tomorrow as it is.
    estimate: fc.oneof(formOf(ESTIMATES), mostly('today', 'range')),
    cutoffIn: fc.constantFrom(null, 3_600_000, 10_000, 1000, 0),
  }),

  identity: (inputs) => inputs,
  asksNothing: ({ region }) => !region,
  calls: ({ productId, region, quantity, maxAge }) => [
    { name: 'get_stock', args: { productId, region }, maxAges: [maxAge] },
    { name: 'get_delivery', args: { productId, region, quantity }, maxAges: [maxAge] },
  ],

  answer({ name }, reply, n, now) {
    if (name === 'get_delivery') return makeEstimate(reply, now);
    const stock = VALUES.stock[reply.stock](n);
    return { ...stock, result: stock.raw, invalid: stock.shows.startsWith('unknown') };
  },

  expected(inputs, asked, isFresh, now) {
    const region = inputs.region ?? '';
    if (!asked) return { region, verdict: 'idle', get_stock: 'idle', get_delivery: 'idle' };
    const fresh = asked.map((slot) => !!slot.answer && isFresh(slot, inputs.maxAge));
    // Fresh stock stays while it is asked for again, and if that fails.
    const slots = [fresh[0] ? { ...asked[0], pending: false, failure: undefined } : asked[0], asked[1]];
    const cards = slots.map((slot, index) => [slot.name, cardOf(slot, fresh[index], now)]);
    return { region, verdict: verdictOf(inputs, slots, fresh, now), ...Object.fromEntries(cards) };
  },

  viewOf({ region, status, verdict, reason, latestDate, evidence, calls }) {
    const cards = evidence.map((card, index) => [card.tool, words(stateOf(card), card.value && calls[index].sourceId)]);
    return {
      region: region ?? '',
      verdict: words(stateOf({ state: verdict ?? status, reason }), dayOfMonth(latestDate)),
      ...Object.fromEntries(cards),
    };
  },
};
