import { type Data, fold, freeze, identity, isBlank, isData, isSameList, quote } from '../../core/data.js';
import { MAX_FIELDS } from '../../core/limits.js';
import type { Evidence, Problem } from '../../core/query/types.js';
import { type Cell, INVALID, MISSING, NOT_APPLICABLE } from '../../core/values/cell.js';
import { readName } from '../../core/values/extras.js';
import { DEFAULT_LABELS, type Field, type FieldType, readFields } from '../../core/values/fields.js';
import { withUnit } from '../../core/values/intl.js';
import { doesNotApply, readValue, type Report } from '../../core/values/read-cell.js';
import { HOUR_MS } from '../../core/values/time.js';
import { SPECS_TOOL } from '../../core/values/tool-names.js';
import { isWildcard, listedFields } from './products.js';

/** One entry of a product's `attributes`. */
interface Attribute {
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
function readAttributes(result: Data, taken: ReadonlySet<string>, report: Report): Attributes {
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

/** The tool that the other fields get their specifications from, so that `*` costs no further call. */
function specsToolOf(fields: readonly Field[]): string {
  const tools = fields.filter(({ type }) => type !== 'stock').map(({ tool }) => tool);
  return tools.includes(SPECS_TOOL) ? SPECS_TOOL : (tools[0] ?? SPECS_TOOL);
}

/** Reads a table's `fields`. `*` may also be `{ key: '*' }` with a `tool`, `group` or `maxAge`. */
export function readListedFields(input: unknown): { fields: readonly Field[]; wildcard?: Field } {
  const items = listedFields(input);
  const place = items.findIndex(isWildcard);
  const fields = readFields(items.filter((item) => !isWildcard(item)));
  if (place < 0) return { fields };
  const settings = isData(items[place]) ? items[place] : {};
  const [wildcard] = readFields([{ tool: specsToolOf(fields), maxAge: HOUR_MS, ...settings, key: '*', type: 'text' }]);
  fields.splice(place, 0, { ...wildcard!, attribute: true });
  return { fields, wildcard: fields[place] };
}

/** The field for one attribute, from each product's entry. Where they differ in type or unit, it is text or a list. */
function fieldOf(entries: readonly Attribute[], { tool, maxAge, group }: Field): Field {
  const { label } = entries[0]!;
  const known = entries.filter(({ cell }) => cell.value !== undefined);
  const [first = entries[0]!] = known;
  const hasOneUnit = known.every(({ unit }) => unit === first.unit);
  const hasOneForm = hasOneUnit && known.every(({ type }) => type === first.type);
  const type = hasOneForm ? first.type : known.some(({ type }) => type === 'list') ? 'list' : 'text';
  return {
    key: label,
    label,
    type,
    tool,
    unit: hasOneForm ? first.unit : undefined,
    // A bare number may be a year or a model number.
    grouping: type === 'number' && !first.unit ? false : undefined,
    group: entries.find((entry) => entry.group)?.group ?? group,
    maxAge,
    attribute: true,
  };
}

/** A product's cell in the field that `fieldOf` made. Where the field has no unit, the value carries its own. */
function attributeCell(attributes: Attributes | undefined, field: Field): Cell {
  const attribute = attributes?.get(fold(field.key));
  if (!attribute) return MISSING;
  const { cell, type, unit } = attribute;
  if (cell.value === undefined || (type === field.type && unit === field.unit)) return cell;
  const value = type === 'boolean' ? (cell.value ? 'Yes' : 'No') : cell.value;
  const items = [value].flat().map((item) => withUnit(`${item}`, unit));
  return { state: 'known', value: field.type === 'list' ? items : items[0]! };
}

type Expansion = { readonly fields: readonly Field[]; readonly problem?: Problem };

/** Puts the products' attributes in the place of `*`. */
export interface Wildcard {
  readonly tool: string;
  read(result: Data, report: (problem: string) => void): Attributes;
  /** Takes each product's evidence from `tool`, or none while nothing was asked. Unchanged fields keep their identity. */
  expand(sources: readonly (Evidence<{ attributes?: Attributes }> | undefined)[]): Expansion;
  cellOf: typeof attributeCell;
}

export function wildcardIn(listed: readonly Field[]): Wildcard | undefined {
  const star = listed.find(({ attribute }) => attribute);
  if (!star) return;
  // No attribute may repeat the key or label of a listed or a default field.
  const names = [...listed.map(({ key, label = key }) => [key, label]), ...Object.entries(DEFAULT_LABELS)];
  const taken = new Set(names.flat(2).map(fold));
  /** For each product, the attributes that have rows. */
  let shown: (Attributes | undefined)[] | undefined;
  let expansion: Expansion = { fields: [] };

  function build(): Expansion {
    const room = MAX_FIELDS - (listed.length - 1);
    const entries = new Map<string, Attribute[]>();
    for (const [name, attribute] of shown!.flatMap((attributes) => [...(attributes ?? [])])) {
      if (!entries.get(name)?.push(attribute)) entries.set(name, [attribute]);
    }
    const before = expansion.fields;
    const earlier = new Map(before.map((field) => [identity(field), field]));
    const made = [...entries.values()].slice(0, room).map((own) => fieldOf(own, star!));
    const found = made.map((field) => earlier.get(identity(field)) ?? field);
    const fields = listed.flatMap((field) => (field === star ? found : field));
    const message = `fields: with the products’ attributes there are more than the limit of ${MAX_FIELDS}`;
    const problem = entries.size > room ? ({ reason: 'too-large', message } as const) : undefined;
    return freeze({ fields: isSameList(before, fields) ? before : fields, problem });
  }

  // The rows' order follows the products', so a product's rows wait for the replies about those before it, and none moves.
  const expand: Wildcard['expand'] = (sources) => {
    const before = shown;
    const waitsFrom = sources.findIndex((source) => source?.state === 'loading' && !source.value?.attributes);
    // Rows that are on the page stay: those from before a retry, and those kept from the query before this one.
    shown = sources.map((source, index) =>
      waitsFrom < 0 || index < waitsFrom || !before?.length || before[index] ? source?.value?.attributes : undefined,
    );
    return isSameList(before, shown) ? expansion : (expansion = build());
  };
  return {
    tool: star.tool!,
    read: (result, report) => readAttributes(result, taken, report),
    expand,
    cellOf: attributeCell,
  };
}
