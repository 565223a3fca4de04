import type { Descriptor } from './descriptor.js';
import { readBoolean } from './scalars.js';

export const booleanType: Descriptor<boolean> = {
  read: readBoolean,
  expected: () => 'true, false, yes, no, 0 or 1',
  rank: Number,
  format: (value, _, { t }) => t(value ? 'value.yes' : 'value.no'),
};
