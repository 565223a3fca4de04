import { MAX_VALUE_CHARS } from '../../core/limits.js';
import { Stored } from '../../core/stored.js';
import { readName } from '../../core/values/extras.js';
import { readCountry } from '../../core/values/places.js';
import type { Choices } from './input.js';

/** What the shopper last chose in a check with `remember`. An entry always has a `region`, if only `''`. */
export const remembered = new Stored<Choices>('grounded-elements:region', {
  empty: {},
  read: ({ region, country, method }) =>
    typeof region === 'string' && region.length <= MAX_VALUE_CHARS
      ? { region: readName(region), country: readCountry(country), method: readName(method) }
      : undefined,
  write: ({ region, country, method }) =>
    region || country || method ? { region: readName(region) ?? '', country, method } : undefined,
});
