import { type Data, fold, identity, isBlank, isData, quote } from '../../core/data.js';
import { MAX_FIELDS } from '../../core/limits.js';
import { type Cell, INVALID, NOT_APPLICABLE } from '../../core/values/cell.js';
import { doesNotApply, readValue, type Report } from '../../core/values/read-cell.js';
import type { FieldType } from '../../core/values/fields.js';
import { readName } from '../../core/values/extras.js';

/** One entry of a product's `attributes`. */
export interface Attribute {
  readonly label: string;
  readonly unit?: string;
  readonly group?: string;
  /** How `cell` was read. */
  readonly type: FieldType;
  readonly cell: Cell;
}

/** A product's attributes in the order given. The key is the folded label, so `Colour` and `colour` are one. */
export type Attributes = ReadonlyMap<string, Attribute>;

/** Nobody declares an attribute's type, so it is that of its JSON. A string is text, whatever it looks like. */
function jsonType(value: unknown): FieldType {
  if (Array.isArray(value)) return 'list';
  return typeof value === 'number' ? 'number' : typeof value === 'boolean' ? 'boolean' : 'text';
}

/** Both forms as entries of `{ label, value, unit?, group? }`. */
function* entriesOf(attributes: object): Generator<unknown> {
  if (Array.isArray(attributes)) return yield* attributes;
  for (const [label, value] of Object.entries(attributes)) {
    yield isData(value) && 'value' in value ? { ...value, label } : { label, value };
  }
}

function readAttribute(entry: unknown, result: Data, report: Report): Attribute | undefined {
  const given = isData(entry) ? entry : {};
  const label = readName(given.label);
  if (!label) return void report(`attributes: ${quote(entry)} has no label`);
  const type = jsonType(given.value);
  const cell = doesNotApply(result, label) ? NOT_APPLICABLE : readValue(given.value, { key: label, type }, report);
  if (cell.reason !== 'missing') return { label, unit: readName(given.unit), group: readName(given.group), type, cell };
}

/** Reads a result's `attributes`, but for the folded labels in `taken`. It stops at one more than a table can show. */
export function readAttributes(result: Data, taken: ReadonlySet<string>, report: Report): Attributes {
  const { attributes } = result;
  const found = new Map<string, Attribute>();
  const isReadable = typeof attributes === 'object';
  if (!isReadable && !isBlank(attributes)) report(`attributes: expected an object or a list, got ${quote(attributes)}`);
  for (const entry of entriesOf((isReadable && attributes) || [])) {
    if (isData(entry) && taken.has(fold(readName(entry.label)))) continue;
    const attribute = readAttribute(entry, result, report);
    if (!attribute) continue;
    const name = fold(attribute.label);
    const earlier = found.get(name);
    if (!earlier) found.set(name, attribute);
    else if (identity([earlier.cell, earlier.unit]) !== identity([attribute.cell, attribute.unit])) {
      report(`${earlier.label}: given twice, with different values`);
      found.set(name, { ...earlier, cell: INVALID });
    }
    if (found.size > MAX_FIELDS) {
      report(`attributes: more than the limit of ${MAX_FIELDS}`);
      break;
    }
  }
  return found;
}
