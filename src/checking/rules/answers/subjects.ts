import type { ComparisonSnapshot } from '../../../comparison/rules/types.js';
import type { BaseSnapshot } from '../../../core/query/types.js';
import { DEFAULT_LABELS } from '../../../core/values/fields.js';
import '../../../core/values/rare-types.js';
import type { DeliveryOption, DeliveryOutcome, DeliverySnapshot } from '../../../delivery/rules/types.js';
import { deliveryValue, factsOfCell } from '../evidence/cells.js';

import type { TextDelivery, TextFact, TextSubject } from '../types.js';

/** A snapshot that a model can answer about. */
export type AnswerableSnapshot = ComparisonSnapshot | DeliverySnapshot;

export const isAnswerable = (snapshot?: BaseSnapshot | null): snapshot is AnswerableSnapshot =>
  snapshot?.kind === 'comparison' || snapshot?.kind === 'delivery';

/** Also true where either time is unreadable. */
export const isExpired = ({ validUntil }: BaseSnapshot, now: number): boolean =>
  validUntil != null && !(now < Date.parse(validUntil));

const productSubjects = ({ products, fields }: ComparisonSnapshot): TextSubject[] =>
  products.map(({ id, name, cells }) => ({
    id,
    name,
    aliases: [id],
    facts: fields.flatMap((field) => factsOfCell(field, cells[field.key]!)),
  }));

/** A cart is spoken of as a whole. It has no stock, as one line's count says nothing of the others. */
function deliverySubject(snapshot: DeliverySnapshot): TextSubject {
  const { productName, items, evidence, options = [], optionId, today, timeZone } = snapshot;
  const [id, region] = [snapshot.productId ?? '', snapshot.region ?? ''];
  const valueOf = (outcome: DeliveryOutcome): TextDelivery =>
    deliveryValue(outcome, { today, timeZone, covered: evidence[1].value?.covered });

  function dateAndFee(option: DeliveryOption): TextFact[] {
    const { label, kind, place = '', price } = option;
    const [way, fee] = kind === 'pickup' ? ['pickup', 'pickup fee'] : ['delivery', 'shipping price'];
    const date: TextFact = { label, type: 'delivery', aliases: [way, place, region], value: valueOf(option) };
    return price ? [date, { label: `${label} ${fee}`, aliases: [fee], type: 'money', value: price }] : [date];
  }

  const chosen = options.find((option) => option.id === optionId);
  // Pickup is no delivery, so its date supports none.
  const [method, value] =
    chosen?.kind === 'pickup' ? ['', { today: today ?? '' }] : [chosen?.label ?? '', valueOf(snapshot)];
  const verdict: TextFact = {
    label: 'Delivery',
    key: 'delivery',
    type: 'delivery',
    aliases: ['配送', region, method],
    value,
  };
  const count = evidence[0].value ?? null;
  const stock: TextFact = { label: 'Stock', key: 'stock', type: 'stock', aliases: DEFAULT_LABELS.stock, value: count };
  const all = [...(items ? [] : [stock]), verdict, ...options.flatMap(dateAndFee)];
  const facts = all.map((fact): TextFact => ({ ...fact, source: 'delivery' }));
  return items
    ? { name: 'Cart', aliases: ['basket', '购物车'], facts }
    : { id, name: productName ?? id, aliases: [id], facts };
}

/** The facts of a comparison or a delivery check, as evidence. They expire with it. Any other snapshot has none. */
export function subjectsOf(snapshot?: BaseSnapshot | null): TextSubject[] {
  if (!isAnswerable(snapshot)) return [];
  const { validUntil } = snapshot;
  const subjects = snapshot.kind === 'delivery' ? [deliverySubject(snapshot)] : productSubjects(snapshot);
  if (!validUntil) return subjects;
  return subjects.map((subject) => ({ ...subject, facts: subject.facts.map((fact) => ({ ...fact, validUntil })) }));
}
