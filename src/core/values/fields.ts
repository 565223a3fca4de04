import { type Data, dig, isBlank, isData, quote, toId } from '../data.js';
import { MAX_FIELDS } from '../limits.js';
import { readList, refuse } from '../query/input.js';
import { readCurrency } from './currencies.js';
import { descriptorOf, FIELD_TYPES, RARE_TYPE_NAMES } from './field-types.js';
import type { Field, FieldType } from './field.js';
import { oneOf, readBoolean, type Reader, readInteger, readNumber, readText } from './scalars.js';
import { SPECS_TOOL } from './tool-names.js';

export type { Field, FieldType };

/** A default field's key, a default field with some settings changed, or a field of the host's own. */
export type FieldInput = string | (Partial<Field> & { readonly key: string });

/** The fields that a key alone stands for. */
const PRESETS: Readonly<Record<string, Omit<Field, 'key'>>> = {
  price: { type: 'money', min: 0, better: 'lower' },
  weightGrams: { type: 'number', unit: 'g', min: 0, better: 'lower' },
  capacityLiters: { type: 'number', unit: 'L', min: 0, better: 'higher' },
  stock: { type: 'stock' },
  reviews: { type: 'rating', better: 'higher' },
};

/** What a table shows where the host lists no fields. */
export const DEFAULT_KEYS = ['price', 'weightGrams', 'capacityLiters', 'stock'];

/** What the default fields are called in English and Chinese, whatever the page's language is. */
export const DEFAULT_LABELS: Readonly<Record<string, readonly string[]>> = {
  price: ['Price', '价格'],
  weightGrams: ['Weight', '重量'],
  capacityLiters: ['Capacity', '容量'],
  stock: ['Stock', '库存'],
  reviews: ['Customer rating', '用户评分'],
};

/** Whether the kit has a label for a field. A host's own `reviews`, such as a count of them, is no rating. */
export const hasDefaultLabel = ({ key, type }: Field): boolean =>
  DEFAULT_KEYS.includes(key) || dig(PRESETS, key, 'type') === type;

/** Whether a field has a type that `rare-types.ts` adds. */
export const hasRareType = (input: unknown): boolean => {
  const type = dig(input, 'type') ?? dig(PRESETS, toId(dig(input, 'key')) ?? readText(input) ?? '', 'type');
  return !!oneOf(...RARE_TYPE_NAMES)(type);
};

const upTo = (max: number, number = -1): number | undefined => (number >= 0 && number <= max ? number : undefined);

const SETTINGS: { readonly [Name in keyof Field]?: Reader<Field[Name]> } = {
  type: oneOf(...FIELD_TYPES),
  label: readText,
  tool: readText,
  path(value) {
    if (!Array.isArray(value)) return readText(value);
    const keys = Array.from(value, toId);
    return keys.length && keys.every((key) => key !== undefined) ? keys : undefined;
  },
  unit: readText,
  currency: readCurrency,
  digits: (value) => upTo(20, readInteger(value)),
  grouping: readBoolean,
  min: readNumber,
  unknownValues: (values) =>
    [values].flat().map((value) => (typeof value === 'boolean' ? value : (readText(value) ?? ''))),
  better: oneOf('lower', 'higher'),
  group: readText,
  sortable: readBoolean,
  maxAge: (value) => (value === Infinity ? value : upTo(Infinity, readNumber(value))),
};

function readField(input: unknown): Field {
  const own: Data = isData(input) ? input : { key: readText(input) };
  const key = toId(own.key) ?? refuse(`fields: ${quote(input)} has no key`);
  const field = { key, ...(own.type == null && (dig(PRESETS, key) as Data)) } as Field & Data;
  for (const [name, read] of Object.entries(SETTINGS)) {
    if (isBlank(own[name])) continue;
    field[name] = read(own[name]) ?? refuse(`fields: ${quote(key)} has an unknown ${name}, ${quote(own[name])}`);
  }
  const type = descriptorOf(field) ?? refuse(`fields: ${quote(key)} needs a type: ${FIELD_TYPES.join(', ')}`);
  const filled = { tool: SPECS_TOOL, ...type.defaults, ...field, ...type.settings?.(own, key) };
  // A snapshot is JSON, which has no Infinity.
  if (filled.maxAge === Infinity) delete filled.maxAge;
  return filled;
}

/** Reads a list of fields or its attribute form, and fills in the defaults. Throws a `ToolError` that names the cause. */
export function readFields(input: unknown): Field[] {
  const fields = readList('fields', input, MAX_FIELDS).map(readField);
  const keys = new Set<string>();
  const repeated = fields.find(({ key }, index) => keys.add(key).size === index);
  return repeated ? refuse(`fields: ${quote(repeated.key)} is given twice`) : fields;
}
