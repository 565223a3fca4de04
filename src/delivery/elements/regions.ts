import { fold } from '../../core/data.js';
import { readRegions } from '../rules/input.js';
import type { RegionOption } from '../rules/types.js';
import { attempt } from '../../core/query/attempt.js';
import type { Problem } from '../../core/query/types.js';

/** A picker's entries. Where they are unreadable there are none, and a problem. */
export const regionOptions = (regions: unknown): { options: RegionOption[]; problem?: Problem } =>
  attempt(() => ({ options: readRegions(regions) }), { options: [] });

/** The entry for a region. One that is not listed is its own label. */
export function optionFor(region: string | null | undefined, options: readonly RegionOption[]): RegionOption {
  const value = region?.trim() ?? '';
  return options.find((option) => fold(option.value) === fold(value)) ?? { value, label: value };
}
