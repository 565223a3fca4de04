import { isolate } from '../bidi.js';
import { identity } from '../data.js';
import type { Descriptor } from './descriptor.js';
import { formatter, withUnit } from './intl.js';
import { isEmptyList, readItems } from './text.js';

const asSet = (items: readonly string[]): string => identity([...new Set(items)].sort());

export const listType: Descriptor<readonly string[]> = {
  isMissing: isEmptyList,
  read: (raw, _, isUnknown) => readItems(raw, isUnknown),
  expected: () => 'a list of strings or numbers',
  same: (a, b) => asSet(a) === asSet(b),
  format: (items, { unit }, { locale }) =>
    formatter(Intl.ListFormat, locale, { style: 'narrow' }).format(items.map((item) => withUnit(isolate(item), unit))),
};
