import { cellWords } from '../../../base/cell-view.js';
import { fieldLabel } from '../../../base/wording/format.js';
import { createWording } from '../../../base/wording/wording.js';
import { type Field, readFields } from '../../../core/values/fields.js';
import '../../../core/values/rare-types.js';
import type { Backing } from '../../rules/types.js';

/** A value of one of the kit's types in a table's words, which have its terms, such as "from" or "excl. tax". */
export function wordsOfCell(
  { cell, label }: Backing,
  locale: string,
  strings: unknown,
): Record<'label' | 'value', string> {
  const wording = createWording({ en: {} }, locale, strings);
  const words = cellWords({ state: 'known', value: cell!.value }, cell!.field, wording);
  return { label: fieldLabel(cell!.field, wording) || label, value: words.filter(Boolean).join(' · ') };
}

/** A table's `fields`. The table itself reports those that cannot be read. */
export function fieldsOf(given: unknown): readonly Field[] | undefined {
  try {
    return readFields(given);
  } catch {
    return undefined;
  }
}
