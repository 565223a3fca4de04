import { isolate } from '../bidi.js';
import type { Descriptor } from './descriptor.js';
import { withUnit } from './intl.js';
import { isEmptyList, listType } from './list.js';
import { readText } from './scalars.js';

export const textType: Descriptor<string> = {
  isMissing: isEmptyList,
  read: (raw, field, isUnknown) =>
    Array.isArray(raw) ? listType.read(raw, field, isUnknown)?.join(', ') : readText(raw),
  expected: () => 'a string, a number or a list of them',
  hint: () => 'Send a string, or give the field another `type`.',
  format: (text, { unit }) => withUnit(unit ? isolate(text) : text, unit),
  facts: (value, { unit }) => [{ value, unit }],
};
