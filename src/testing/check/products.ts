import { readAttributes } from '../../comparison/rules/attributes.js';
import { readHeader, readVariants } from '../../comparison/rules/products.js';
import type { ComparisonInput, ComparisonSnapshot } from '../../comparison/rules/types.js';
import { readListedFields, takenLabels } from '../../comparison/rules/wildcard.js';
import { type Data, isBlank, quote } from '../../core/data.js';
import type { Field } from '../../core/values/fields.js';
import { SPECS_TOOL } from '../../core/values/tool-names.js';
import { keysOf } from './hints.js';
import { ageNotes, type Answered, cellNotes } from './results.js';
import type { Note } from './types.js';

const dropped = (field: string, message: string, hint: string): Note => ({
  level: 'warning',
  field,
  reason: 'invalid-result',
  message,
  hint,
});

const headerNotes = (result: Data): Note[] =>
  Object.entries(readHeader(result))
    .filter(([field, value]) => value === undefined && !isBlank(result[field]))
    .map(([field]) =>
      dropped(
        field,
        `${quote(result[field])} is left out of the product’s header`,
        field === 'name' ? 'Send a short string.' : 'Send one http(s) or relative URL, as a string.',
      ),
    );

function variantNotes(result: Data): Note[] {
  if (isBlank(result.variants)) return [];
  const given = [result.variants].flat().length;
  const kept = readVariants(result, () => {})?.length ?? 0;
  const hint = 'Send a list of { id, label }, each id once.';
  return kept < given ? [dropped('variants', `${given - kept} of ${given} are left out of the picker`, hint)] : [];
}

function attributeNotes(answered: Answered, wildcard: Field, listed: readonly Field[]): Note[] {
  const { result } = answered;
  const hint = 'Send `attributes` as { [label]: value }, where a value is a string, a number, a boolean or a list.';
  if (isBlank(result.attributes)) {
    const message = `the result has no attributes. ${keysOf(result)}`;
    return [{ level: 'warning', field: '*', reason: 'missing', message, hint }];
  }
  const notes = ageNotes(answered, wildcard.maxAge ?? Infinity);
  readAttributes(result, takenLabels(listed), (message) =>
    notes.push({ field: '*', reason: 'invalid-result', message, hint }),
  );
  return notes;
}

export function productNotes(answered: Answered, { products }: ComparisonSnapshot, input: ComparisonInput): Note[] {
  const { call, result } = answered;
  const { cells } = products.find(({ id }) => id === call.args.productId)!;
  const { fields, wildcard } = readListedFields(input.fields);
  const notes = fields
    .filter(({ tool }) => tool === call.name)
    .flatMap((field) =>
      field === wildcard
        ? attributeNotes(answered, field, fields)
        : cellNotes(result, field, cells[field.key]!, answered),
    );
  return call.name === SPECS_TOOL ? [...notes, ...headerNotes(result), ...variantNotes(result)] : notes;
}
