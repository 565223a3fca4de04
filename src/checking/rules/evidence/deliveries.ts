import { type Data, dig, fold, parseIfJson, toId } from '../../../core/data.js';
import { unwrap } from '../../../core/tools/outcome.js';
import { readInteger } from '../../../core/values/scalars.js';
import type { Stock } from '../../../core/values/stock.js';
import { toIso } from '../../../core/values/time.js';
import { dayAt } from '../../../delivery/rules/calendar.js';
import { readOptions } from '../../../delivery/rules/options.js';
import { readDeliveryResult } from '../../../delivery/rules/readings.js';
import { decide } from '../../../delivery/rules/verdict.js';
import type { Lexicon } from '../reading/lexicon.js';
import type { Moment, Source } from '../shapes.js';
import type { TextFact, ToolEvidence } from '../types.js';
import { deliveryValue } from './cells.js';
import { addSubject } from './kit.js';
import { FIGURE_MAX_AGE } from './facts.js';

const argOf = ({ entry }: Source, key: string): string | undefined =>
  toId(dig(parseIfJson((entry as ToolEvidence).args), key));

/** Reads a result of `get_delivery` by the rules of the delivery check, with the stock that `all` has for it. */
export function readDelivery(call: Source, all: readonly Source[], moment: Moment, lexicon: Lexicon): Source {
  if (!call.facts.every(({ isArgument }) => isArgument)) return call;
  const result = unwrap(parseIfJson((call.entry as ToolEvidence).result)) as Data;
  const { delivery: value, options = [{ delivery: value, method: undefined }] } = readDeliveryResult(
    result,
    readOptions,
  );
  const [id = '', region = ''] = [argOf(call, 'productId'), argOf(call, 'region')];
  const shelf = all
    .filter((source) => argOf(source, 'productId') === id && fold(argOf(source, 'region') ?? region) === fold(region))
    .flatMap(({ facts }) => facts)
    .findLast(({ stock, cell }) => stock && cell);
  const stock = shelf?.cell!.value as Stock | undefined;
  const { now, timeZone } = { ...moment, ...(value?.timeZone && { timeZone: value.timeZone }) };
  const today = dayAt(now, timeZone ?? 'UTC');
  const demand = { quantity: readInteger(argOf(call, 'quantity')) ?? 1 };

  const facts = options.flatMap(({ delivery, method }): TextFact[] => {
    const cutoff = Date.parse(delivery?.cutoffAt ?? '') || Infinity;
    const [notForSale, cutoffPassed] = [stock?.purchasable === false, now >= cutoff];
    const outcome = decide({ demand, stock, notForSale, delivery, eitherIsMalformed: false, cutoffPassed, today });
    const until = Math.min(
      (call.checkedAt ?? Infinity) + FIGURE_MAX_AGE,
      shelf?.until ?? Infinity,
      cutoffPassed ? Infinity : cutoff,
    );
    const label = method?.label ?? 'Delivery';
    const terms = { validUntil: until < Infinity ? toIso(until) : undefined, source: 'delivery' } as const;
    const dated = deliveryValue(outcome, { today: timeZone && today, timeZone, covered: value?.covered });
    return [
      ...(method?.kind === 'pickup'
        ? []
        : [{ ...terms, label, key: 'delivery', aliases: ['delivery', region], value: dated }]),
      ...(method?.price ? [{ ...terms, label: `${label} shipping price`, value: method.price }] : []),
    ];
  });
  const source: Source = { ...call, things: [], facts: [] };
  addSubject(source, { name: '', id, facts }, lexicon);
  source.things[0]!.name = undefined;
  return source;
}
