import * as z from 'zod/mini';
import type { ComparisonSnapshot } from '../../../comparison/rules/types.js';
import { identity } from '../../../core/data.js';
import type { TextFact, TextSubject } from '../text/types.js';
import type { Cell } from '../../../core/values/cell.js';
import { descriptorOf } from '../../../core/values/field-types.js';
import { DEFAULT_LABELS, type Field, hasDefaultLabel } from '../../../core/values/fields.js';
import { distinctClaims, judgeClaim } from './claims.js';
import { type AnswerKind, answerSchema, idSchema, wordSchema } from './kind.js';
import { rejection } from './rejection.js';
import { type Claim, CLAIM_KINDS, type ComparisonAnswer, type RejectedAnswer } from './types.js';

const claimSchema = z.strictObject(
  { kind: wordSchema(CLAIM_KINDS), productId: idSchema, field: idSchema, otherProductId: z.nullish(idSchema) },
  'an object',
);

function checkClaims(claims: readonly Claim[], snapshot: ComparisonSnapshot): RejectedAnswer | undefined {
  const truths = claims.map((claim) => judgeClaim(claim, snapshot));
  const [unsupported, untrue] = [truths.indexOf(undefined), truths.indexOf(false)];
  if (unsupported >= 0) {
    return rejection(
      'unsupported-claim',
      `claims[${unsupported}]: rests on values that are not known or not comparable`,
    );
  }
  if (untrue >= 0) return rejection('false-claim', `claims[${untrue}]: the evidence says otherwise`);
}

/** Gives the facts in each cell of a field. */
function factsOf(field: Field): (cell: Cell) => TextFact[] {
  const { key, label = key, type, unit, better, attribute } = field;
  const aliases = [key, ...(hasDefaultLabel(field) ? DEFAULT_LABELS[key]! : [])];
  const descriptor = descriptorOf(field);
  return ({ state, value }) => {
    // What does not apply is not unknown.
    if (state === 'not-applicable') return [];
    const named = () => ({ label, aliases, key, type, source: 'comparison', cell: { field, value } }) as const;
    if (value === undefined) return [Object.assign(named(), { value: null, unit })];
    // An attribute is never ranked. With its own value for a basis, it compares only with its equals.
    const unranked = attribute && { basis: identity(value) };
    // The first fact is the cell's own value. The others, such as a former price, are said beside it.
    const order = { rank: attribute ? undefined : descriptor.rank?.(value, field), better };
    return descriptor.facts(value, field).map((fact, index) => Object.assign(named(), !index && order, fact, unranked));
  };
}

function subjectsOf({ products, fields }: ComparisonSnapshot): TextSubject[] {
  const readers = fields.map(factsOf);
  return products.map(({ id, name, cells }) => {
    const facts: TextFact[] = [];
    fields.forEach(({ key }, index) => facts.push(...readers[index]!(cells[key]!)));
    return { id, name, aliases: [id], facts };
  });
}

const cellForm = (field: Field, { state, reason, value }: Cell): unknown =>
  value === undefined ? { state, reason } : (descriptorOf(field).prompt?.(value, field) ?? value);

const fieldForm = ({ key, label, type, unit, better, options, attribute }: Field): object => ({
  key,
  label,
  type,
  unit,
  better,
  lowestToHighest: options?.map((option) => option.label),
  ranked: attribute && false,
});

export const comparisonAnswers: AnswerKind<ComparisonSnapshot, ComparisonAnswer> = {
  schema: answerSchema({ claims: z.array(claimSchema, 'a list') }),
  check: ({ claims }, snapshot) => checkClaims(claims, snapshot) ?? { claims: distinctClaims(claims) },
  subjects: subjectsOf,
  cells: ({ products }) => products.flatMap(({ cells }) => Object.values(cells)),
  prompt: ({ products, fields }) => ({
    fields: fields.map(fieldForm),
    products: products.map(({ id, name, cells }) => ({
      id,
      name,
      values: Object.fromEntries(fields.map((field) => [field.key, cellForm(field, cells[field.key]!)])),
    })),
  }),
};
