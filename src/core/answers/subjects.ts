import type { ComparisonSnapshot } from '../comparison/types.js';
import { dig } from '../data.js';
import type { DeliverySnapshot } from '../delivery/types.js';
import type { TextFact, TextSubject } from '../text/types.js';
import type { Cell } from '../values/cell.js';
import type { Field } from '../values/fields.js';

/** The default fields have no label, and a text may name them in either language. */
const DEFAULT_LABELS = {
  price: ['Price', '价格'],
  weightGrams: ['Weight', '重量'],
  capacityLiters: ['Capacity', '容量'],
  stock: ['Stock', '库存'],
};

function factsOf({ key, label, type, unit }: Field, { state, value }: Cell): TextFact[] {
  // What does not apply is not unknown, and an instant falls on different days for different readers.
  if (state === 'not-applicable' || (type === 'datetime' && value)) return [];
  const aliases = [key, ...((dig(DEFAULT_LABELS, key) as string[] | undefined) ?? [])];
  return [{ label: label ?? key, aliases, value: value ?? null, unit }];
}

function deliverySubject(snapshot: DeliverySnapshot): TextSubject {
  const { productId, region, verdict, reason, today = '', earliestDate, latestDate, evidence } = snapshot;
  const [stock, { value }] = evidence;
  const lacksStock = verdict === 'unavailable' && reason !== 'later-date' && reason !== 'not-covered';
  const delivery = {
    today,
    earliestDate,
    latestDate,
    covered: value?.covered,
    available: lacksStock ? false : undefined,
  };
  return {
    name: productId ?? '',
    facts: [
      { label: 'Stock', aliases: DEFAULT_LABELS.stock, value: stock.value ?? null },
      { label: 'Delivery', aliases: ['配送', region ?? ''], value: delivery },
    ],
  };
}

/** A snapshot as the facts that an answer's text is checked against. */
export const subjectsOf = (snapshot: ComparisonSnapshot | DeliverySnapshot): TextSubject[] =>
  snapshot.kind === 'delivery'
    ? [deliverySubject(snapshot)]
    : snapshot.products.map(({ id, name, cells }) => ({
        name,
        aliases: [id],
        facts: snapshot.fields.flatMap((field) => factsOf(field, cells[field.key]!)),
      }));
