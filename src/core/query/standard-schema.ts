import { copy, type Data, isData } from '../data.js';
import { readThrown } from '../tools/thrown.js';
import { refuse } from './input.js';

interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[];
}

type Validation<Value> = { readonly value: Value; readonly issues?: undefined } | { readonly issues: readonly Issue[] };

/** The part of Standard Schema (standardschema.dev) that the kit uses. zod, Valibot and ArkType all have it. */
export interface StandardSchema<Value = unknown> {
  readonly '~standard': {
    validate(value: unknown): Validation<Value> | Promise<Validation<Value>>;
  };
}

const describe = ({ message, path = [] }: Issue): string =>
  `${path.map((part) => String(isData(part) ? part.key : part)).join('.') || 'result'}: ${message}`;

function validate(schema: StandardSchema, value: Data): Validation<unknown> {
  try {
    const validation = schema['~standard'].validate(copy(value));
    if (!('then' in validation)) return validation;
    // Its verdict is never read, and its failure must not go unhandled.
    validation.catch(() => {});
    throw new Error('it threw, or is not synchronous');
  } catch (error) {
    refuse(`schema: ${readThrown(error).message ?? 'it threw'}`, 'invalid-result');
  }
}

/** A result as its schema gives it back. Throws `invalid-result`, with the fields that are at fault. */
export function checkSchema(schema: StandardSchema | undefined, result: Data): unknown {
  if (!schema) return result;
  const whole = validate(schema, result);
  if (!whole.issues) return whole.value;
  // Any result may carry these two, and a replay adds one, so a schema that allows no other keys need not list them.
  const bare = validate(schema, Object.fromEntries(Object.entries(result).filter(([key]) => !OWN_KEYS.includes(key))));
  return bare.issues ? refuse(whole.issues.map(describe).join('; '), 'invalid-result') : bare.value;
}

const OWN_KEYS = ['checkedAt', 'sourceId'];
