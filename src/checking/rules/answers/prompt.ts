import { type AnswerableSnapshot, isAnswerable } from './subjects.js';
import type { ComparisonSnapshot } from '../../../comparison/rules/types.js';
import type { Cell } from '../../../core/values/cell.js';
import { minorDigits } from '../../../core/values/currencies.js';
import type { Field } from '../../../core/values/fields.js';
import { type Money, toMajorUnits, unitPriceOf } from '../../../core/values/price.js';
import type { DeliveryLine, DeliveryOption, DeliveryOutcome, DeliverySnapshot } from '../../../delivery/rules/types.js';

/** In major units, as a model would take 29900 for the price. */
const amountForm = (money: Money): string =>
  `${toMajorUnits(money).toFixed(minorDigits(money.currency))} ${money.currency}`;

function priceForm(money: Money): string {
  const { from, per, tax } = money;
  const [was, unit] = [money.was && { ...money, amount: money.was }, unitPriceOf(money)];
  const price = [from && 'from', amountForm(money), per && `per ${per}`].filter(Boolean).join(' ');
  const notes = [unit && `${amountForm(unit)} per ${unit.per}`, tax && `tax ${tax}`, was && `was ${amountForm(was)}`];
  return [price, ...notes].filter(Boolean).join(', ');
}

function cellForm({ type, options }: Field, { state, reason, value }: Cell): unknown {
  if (value === undefined) return { state, reason };
  if (type === 'money') return priceForm(value as Money);
  return options?.find((option) => option.value === value)?.label ?? value;
}

function fieldForm({ key, label, type, unit, better, options, attribute }: Field): object {
  const lowestToHighest = options?.map((option) => option.label);
  return { key, label, type, unit, better, lowestToHighest, ranked: attribute && false };
}

const comparisonForm = ({ products, fields }: ComparisonSnapshot): object => ({
  fields: fields.map(fieldForm),
  products: products.map(({ id, name, cells }) => {
    const values = Object.fromEntries(fields.map((field) => [field.key, cellForm(field, cells[field.key]!)]));
    return { id, name, values };
  }),
});

/** A conditional date stays out, as it supports no text. */
function outcomeForm({ verdict, reason, earliestDate, latestDate, note, heldUpBy }: DeliveryOutcome): object {
  return { verdict, reason, earliestDate, latestDate, note, heldUpBy };
}

function optionForm({ id, label, kind, place, price, ...outcome }: DeliveryOption): object {
  return { id, label, kind, place, price: price && priceForm(price), ...outcomeForm(outcome) };
}

function lineForm({ productId, name, quantity, ...outcome }: DeliveryLine): object {
  return { productId, name, quantity, ...outcomeForm(outcome) };
}

/** What each call said. The tool's own dates stay out, or a model would promise those that the verdict does not. */
function evidenceForm({ calls, cart, items, evidence }: DeliverySnapshot): object[] {
  const lines = items ?? [{ productId: undefined, evidence }];
  const cards = lines.flatMap(({ productId, evidence: [stock, delivery] }) => [
    { productId, state: stock.state, reason: stock.reason, ...stock.value },
    { productId, state: delivery.state, reason: delivery.reason, covered: delivery.value?.covered },
  ]);
  const said = cart ? [{ state: cart.state, reason: cart.reason }, ...cards] : cards;
  return calls.map(({ name, sourceId }, index) => ({ tool: name, sourceId, ...said[index] }));
}

function deliveryForm(snapshot: DeliverySnapshot): object {
  const { productId, productName, quantity, deliverBy, today, targetDate, optionId, options, items } = snapshot;
  const question = { productId, productName, quantity, deliverBy, today, targetDate };
  const parts = { optionId, options: options?.map(optionForm), items: items?.map(lineForm) };
  return { ...question, ...outcomeForm(snapshot), ...parts, evidence: evidenceForm(snapshot) };
}

/**
 * What a model needs to answer about a comparison or a delivery check, as one line of JSON.
 * It leaves out raw errors, the calls' arguments, the shopper's region, links and pictures.
 */
export function snapshotForPrompt(snapshot: AnswerableSnapshot): string {
  if (!isAnswerable(snapshot)) {
    throw new TypeError('snapshotForPrompt: expected the snapshot of a comparison or a delivery check');
  }
  const { kind, queryId, status } = snapshot;
  const form = snapshot.kind === 'delivery' ? deliveryForm(snapshot) : comparisonForm(snapshot);
  return JSON.stringify({ kind, queryId, status, ...form });
}

/** For a system prompt: teaches a model the references that `<checked-text>` fills from the evidence. */
export const referenceInstructions: string = [
  'The page checks every figure, ranking, stock status and delivery date that you write, and hides those that the',
  'evidence does not back. To state one exactly, in any language, write a reference, which the page fills in:',
  '- {{<field key> of <product id>}} gives one value with its unit, as in "The Metro costs {{price of bag-03}}."',
  '- {{lowest <field key>}} and {{highest <field key>}} give the name and the value of the product that ranks first,',
  '  as in "The lightest: {{lowest weightGrams}}."',
  '- {{delivery}} gives the verdict of the delivery check as a whole statement, with its product, place and date.',
  'Copy keys and ids from the evidence, untranslated. Add no unit, currency or bound to a reference, and do no',
  'arithmetic on it. Where a value is not known, the page says so. Write the rest as ordinary Markdown.',
].join('\n');
