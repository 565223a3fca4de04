import type { DeliveryOption, DeliveryOutcome, DeliverySnapshot } from '../../../delivery/rules/types.js';
import { deliveryValue } from '../evidence/deliveries.js';
import type { TextDelivery, TextFact, TextSubject } from '../types.js';
import { DEFAULT_LABELS } from '../../../core/values/fields.js';

const valueOf = (outcome: DeliveryOutcome, { today, timeZone, evidence }: DeliverySnapshot): TextDelivery =>
  deliveryValue(outcome, { today, timeZone, covered: evidence[1].value?.covered });

/** An option's date and its fee, each under the option's own label. */
function optionFacts(option: DeliveryOption, snapshot: DeliverySnapshot): TextFact[] {
  const { label, kind, place = '', price } = option;
  const [way, fee] = kind === 'pickup' ? ['pickup', 'pickup fee'] : ['delivery', 'shipping price'];
  const aliases = [way, place, snapshot.region ?? ''];
  const date: TextFact = { label, type: 'delivery', aliases, value: valueOf(option, snapshot) };
  return price ? [date, { label: `${label} ${fee}`, aliases: [fee], type: 'money', value: price }] : [date];
}

/** The check's own verdict, by the option that counts. Pickup is no delivery, so its date supports none. */
function verdictFact(snapshot: DeliverySnapshot): TextFact {
  const { region, today = '', options, optionId } = snapshot;
  const option = options?.find(({ id }) => id === optionId);
  const names = { label: 'Delivery', key: 'delivery', type: 'delivery', aliases: ['配送', region ?? ''] } as const;
  if (option?.kind === 'pickup') return { ...names, value: { today } };
  return { ...names, aliases: [...names.aliases, option?.label ?? ''], value: valueOf(snapshot, snapshot) };
}

/** A cart is spoken of as a whole. It has no stock, as one line's count says nothing of the others. */
export function deliverySubject(snapshot: DeliverySnapshot): TextSubject {
  const { productId, productName, items, evidence, options = [] } = snapshot;
  const stock: TextFact = {
    label: 'Stock',
    type: 'stock',
    key: 'stock',
    aliases: DEFAULT_LABELS.stock,
    value: evidence[0].value ?? null,
  };
  const facts = [
    ...(items ? [] : [stock]),
    verdictFact(snapshot),
    ...options.flatMap((option) => optionFacts(option, snapshot)),
  ].map((fact): TextFact => ({ ...fact, source: 'delivery' }));
  const id = productId ?? '';
  return items
    ? { name: 'Cart', aliases: ['basket', '购物车'], facts }
    : { id, name: productName ?? id, aliases: [id], facts };
}
