import { type JsonSchema, type ObjectSchema, strictObject } from './json-schema.js';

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
