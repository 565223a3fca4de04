import { ANSWER_VERDICTS, CLAIM_KINDS } from '../checking/rules/answers/types.js';
import { type JsonSchema, type ObjectSchema, strictObject } from './json-schema.js';

const answerOf = (properties: Record<string, JsonSchema>): ObjectSchema =>
  strictObject({
    // Gemini's enums are of strings, and not every strict mode takes a minimum.
    version: { type: 'integer', description: 'Always 1.' },
    queryId: { type: 'string', description: 'The queryId of the evidence, unchanged.' },
    ...properties,
    text: {
      type: ['string', 'null'],
      description:
        'A few short sentences for the shopper, each restating the evidence and no more. Give dates as estimates. ' +
        'Sentences that the evidence does not back are withheld, and one that contradicts it voids the answer.',
    },
  });

/** What a model answers about a comparison. */
export const comparisonAnswerSchema: ObjectSchema = answerOf({
  claims: {
    type: 'array',
    description: 'What to tell the shopper. The page fills in the values. One wrong claim voids the answer.',
    items: strictObject({
      kind: {
        type: 'string',
        enum: [...CLAIM_KINDS],
        description:
          'value: show this known value. unknown: this value is unknown or blocked. ' +
          'lowest, highest: of all the products, ties included; the field must be known for every one. ' +
          'lower, higher, same: against otherProductId; both must be known. ' +
          'Prices compare only in one currency, per the same measure, with tax excluded from all or none, and never ' +
          'where one is a "from" price. Stock is ranked by its count, a rating by its share of max, and a choice by ' +
          'lowestToHighest. Text, lists and fields with ranked: false can only be the same.',
      },
      productId: { type: 'string', description: 'The id of a product in the evidence.' },
      field: { type: 'string', description: 'The key of a field in the evidence.' },
      otherProductId: { type: ['string', 'null'], description: 'For lower, higher and same. Otherwise null.' },
    }),
  },
});

/** What a model answers about a delivery check. */
export const deliveryAnswerSchema: ObjectSchema = answerOf({
  verdict: { type: 'string', enum: [...ANSWER_VERDICTS], description: 'The verdict that the evidence gives.' },
  evidence: {
    type: 'array',
    items: { type: 'string' },
    description: 'The sourceId of the stock call and of the delivery call, even where one failed, and no others.',
  },
});
