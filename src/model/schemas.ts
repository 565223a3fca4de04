import { ANSWER_VERDICTS, CLAIM_KINDS } from '../checking/rules/answers/types.js';

/** The part of JSON Schema that strict structured output accepts. */
export type JsonSchema = {
  type: SchemaType | SchemaType[];
  description?: string;
  enum?: (string | number)[];
  items?: JsonSchema;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: false;
};

type SchemaType = 'object' | 'array' | 'string' | 'integer' | 'null';

export type ObjectSchema = JsonSchema & { type: 'object'; properties: Record<string, JsonSchema>; required: string[] };

/** Strict output wants every property required and no others allowed. What is optional is a union with `null`. */
const strictObject = (properties: Record<string, JsonSchema>): ObjectSchema => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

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

/** A tool as model APIs take it. Some call `parameters` `input_schema` or `inputSchema`. */
export interface ToolDefinition {
  name: string;
  description: string;
  parameters: ObjectSchema;
}

const productId: JsonSchema = { type: 'string', description: 'The id of a product that the shopper chose, unchanged.' };

/**
 * Gemini's SDK puts its own dialect in place of `parameters` while it builds a request. It has to see that change, and
 * the next request, maybe to another model, must not. So a change lasts only until the running code has finished.
 */
function selfRestoring({ parameters, ...rest }: ToolDefinition): ToolDefinition {
  let current = parameters;
  return {
    ...rest,
    get parameters() {
      return current;
    },
    set parameters(changed) {
      current = changed;
      queueMicrotask(() => (current = parameters));
    },
  };
}

/** The tools that `<compare-table>` and `<delivery-check>` call by default. */
export const toolDefinitions: readonly ToolDefinition[] = [
  {
    name: 'get_product_specs',
    description: 'Gets the name, price, rating and specifications of one product. It says nothing of stock.',
    parameters: strictObject({ productId }),
  },
  {
    name: 'get_stock',
    description: 'Gets the current stock of one product.',
    parameters: strictObject({
      productId,
      region: { type: ['string', 'null'], description: 'The region to deliver to, or null for stock in general.' },
    }),
  },
  {
    name: 'get_delivery',
    description:
      'Gets whether a region is served, the estimated dates and the order cutoff. A delivery also needs get_stock.',
    parameters: strictObject({
      productId,
      region: { type: 'string', description: 'The region to deliver to.' },
      quantity: { type: ['integer', 'null'], description: 'How many to deliver, or null for one.' },
    }),
  },
].map(selfRestoring);
