import { isBlank, isData } from '../../core/data.js';
import { MAX_FIELDS } from '../../core/limits.js';
import { readList } from '../../core/query/input.js';
import { DEFAULT_KEYS } from '../../core/values/fields.js';

/** A table's `fields` as a list, each still as the host gave it. */
export const listedFields = (input: unknown): readonly unknown[] =>
  isBlank(input) ? DEFAULT_KEYS : readList('fields', input, MAX_FIELDS);

export const isWildcard = (item: unknown): boolean =>
  isData(item) ? item.key === '*' && item.type == null : typeof item === 'string' && item.trim() === '*';
