import type { ComparisonSnapshot } from '../../../comparison/rules/types.js';
import { factsOfCell } from '../evidence/cells.js';
import type { TextSubject } from '../types.js';
import type { Cell } from '../../../core/values/cell.js';
import type { Money } from '../../../core/values/money.js';
import type { Field } from '../../../core/values/fields.js';
import { distinctClaims, judgeClaim } from './claims.js';
import type { AnswerKind } from './kind.js';
import { answerShape, id, list, object, optional, word } from './shape.js';
import { priceForPrompt } from './prompt-price.js';
import { rejection } from './rejection.js';
import { type Claim, CLAIM_KINDS, type ComparisonAnswer, type RejectedAnswer } from './types.js';

const claimShape = object({ kind: word(CLAIM_KINDS), productId: id, field: id, otherProductId: optional(id) });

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

const subjectsOf = ({ products, fields }: ComparisonSnapshot): TextSubject[] =>
  products.map(({ id, name, cells }) => ({
    id,
    name,
    aliases: [id],
    facts: fields.flatMap((field) => factsOfCell(field, cells[field.key]!)),
  }));

const cellForm = (field: Field, { state, reason, value }: Cell): unknown =>
  value === undefined
    ? { state, reason }
    : field.type === 'money'
      ? priceForPrompt(value as Money)
      : (field.options?.find((option) => option.value === value)?.label ?? value);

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
  shape: answerShape({ claims: list(claimShape) }),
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
