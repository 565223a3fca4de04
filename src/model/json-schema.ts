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
export const strictObject = (properties: Record<string, JsonSchema>): ObjectSchema => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});
