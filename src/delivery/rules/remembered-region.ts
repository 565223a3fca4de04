import { MAX_VALUE_CHARS } from '../../core/limits.js';
import { Stored } from '../../core/stored.js';

/** The region that the shopper last chose in a check with `remember`, or `''`. */
export const rememberedRegion = new Stored<string>('grounded-elements:region', {
  empty: '',
  read: ({ region }) => (typeof region === 'string' && region.length <= MAX_VALUE_CHARS ? region.trim() : undefined),
  write: (region) => (region && region.length <= MAX_VALUE_CHARS ? { region } : undefined),
});
