import { dig, fold, quote } from '../../core/data.js';
import { readList, refuse } from '../../core/query/input.js';
import { readText } from '../../core/values/scalars.js';
import type { RegionOption } from '../rules/types.js';

/** Reads a picker's entries: `{ value, label }`, or bare values. It throws where they are unreadable. */
export const readRegions = (regions: unknown): RegionOption[] =>
  readList('regions', regions).map((entry) => {
    const value =
      readText(dig(entry, 'value') ?? entry) || refuse(`regions: expected { value, label }, got ${quote(entry)}`);
    return { value, label: readText(dig(entry, 'label')) || value };
  });

/** The entry for a region. One that is not listed is its own label. */
export function optionFor(region: string | null | undefined, options: readonly RegionOption[]): RegionOption {
  const value = region?.trim() ?? '';
  return options.find((option) => fold(option.value) === fold(value)) ?? { value, label: value };
}
