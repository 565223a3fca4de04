import { type Data, dig, fold, parseIfJson, toId } from '../../../core/data.js';
import { unwrap } from '../../../core/tools/outcome.js';
import { formatter } from '../../../core/values/intl.js';
import { readInteger } from '../../../core/values/scalars.js';
import { toIso } from '../../../core/values/time.js';
import { dayAt } from '../../../delivery/rules/calendar.js';
import { readOptions } from '../../../delivery/rules/options.js';
import { readDeliveryResult } from '../../../delivery/rules/readings.js';
import type { DeliveryOutcome } from '../../../delivery/rules/types.js';
import { decide } from '../../../delivery/rules/verdict.js';
import type { Lexicon } from '../reading/lexicon.js';
import type { TextDelivery, TextFact, ToolEvidence } from '../types.js';
import { FIGURE_MAX_AGE } from './results.js';
import { addSubject } from './subjects.js';
import type { Fact, Source } from './things.js';

interface Setting {
  readonly today?: string;
  readonly timeZone?: string;
  readonly covered?: boolean;
}

/** A delivery's verdict as a fact's value. */
export function deliveryValue(outcome: DeliveryOutcome, { today = '', timeZone, covered }: Setting): TextDelivery {
  const { verdict, reason, earliestDate, latestDate, cutoffAt } = outcome;
  const lacksStock = verdict === 'unavailable' && reason !== 'later-date' && reason !== 'not-covered';
  const instant = Date.parse(cutoffAt ?? '');
  // On another day, a time alone would mislead.
  const isToday = instant && timeZone && dayAt(instant, timeZone) === today;
  return {
    today,
    earliestDate,
    latestDate,
    covered: reason !== 'not-covered' && covered,
    available: lacksStock ? false : undefined,
    cutoff: isToday
      ? formatter(Intl.DateTimeFormat, 'en-GB', { timeZone, timeStyle: 'short' }).format(instant)
      : undefined,
  };
}

const argOf = ({ entry }: Source, key: string): string | undefined =>
  toId(dig(parseIfJson((entry as ToolEvidence).args), key));

/** Reads a result of `get_delivery` by the rules of the delivery check, with the stock that `stocks` has for it. */
export function readDelivery(
  call: Source,
  stocks: readonly Fact[],
  now: number,
  lexicon: Lexicon,
  zone?: string,
): Source {
  const result = unwrap(parseIfJson((call.entry as ToolEvidence).result)) as Data;
  const { delivery: value, options = [{ delivery: value, method: undefined }] } = readDeliveryResult(
    result,
    readOptions,
  );
  const [id = '', region = ''] = [argOf(call, 'productId'), argOf(call, 'region')];
  const stock = stocks.findLast(
    ({ thing: { source } }) =>
      argOf(source, 'productId') === id && fold(argOf(source, 'region') ?? region) === fold(region),
  );
  const timeZone = value?.timeZone ?? zone;
  const today = dayAt(now, timeZone ?? 'UTC');
  const expiry = Math.min((call.checkedAt ?? Infinity) + FIGURE_MAX_AGE, stock?.until ?? Infinity);

  const facts = options.flatMap(({ delivery, method }): TextFact[] => {
    const cutoff = Date.parse(delivery?.cutoffAt ?? '') || Infinity;
    const quantity = readInteger(argOf(call, 'quantity')) ?? 1;
    const notForSale = stock?.stock?.purchasable === false;
    const outcome = decide({
      demand: { quantity },
      stock: stock?.stock,
      notForSale,
      delivery,
      eitherIsMalformed: false,
      cutoffPassed: now >= cutoff,
      today,
    });
    const until = Math.min(expiry, now < cutoff ? cutoff : Infinity);
    const validUntil = until < Infinity ? toIso(until) : undefined;
    const label = method?.label ?? 'Delivery';
    const dated = deliveryValue(outcome, { today: timeZone && today, timeZone, covered: value?.covered });
    const own: TextFact[] =
      method?.kind === 'pickup'
        ? []
        : [{ label, key: 'delivery', aliases: ['delivery', region], value: dated, validUntil }];
    return method?.price ? [...own, { label: `${label} shipping price`, value: method.price, validUntil }] : own;
  });
  const source: Source = { ...call, things: [], facts: [] };
  addSubject(source, { name: id, id, facts: facts.map((fact) => ({ ...fact, source: 'delivery' })) }, lexicon);
  return source;
}
