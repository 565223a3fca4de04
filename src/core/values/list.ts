import { isolate } from '../bidi.js';
import { identity } from '../data.js';
import type { Descriptor } from './descriptor.js';
import { formatter, withUnit } from './intl.js';
import { readText } from './scalars.js';

export const isEmptyList = (raw: unknown, isUnknown: (item: unknown) => boolean): boolean =>
  Array.isArray(raw) && raw.every(isUnknown);

const asSet = (items: readonly string[]): string => identity([...new Set(items)].sort());

export const listType: Descriptor<readonly string[]> = {
  isMissing: isEmptyList,
  read(raw, _, isUnknown) {
    // Feeds made from XML send a list of one as the bare item.
    const items = [raw].flat().filter((item) => !isUnknown(item));
    const texts = items.map(readText);
    return texts.every((text) => text !== undefined) ? texts : undefined;
  },
  expected: () => 'a list of strings or numbers',
  hint: () => 'Send an array of strings or numbers, such as ["Red", "Blue"].',
  same: (a, b) => asSet(a) === asSet(b),
  format: (items, { unit }, { locale }) =>
    formatter(Intl.ListFormat, locale, { style: 'narrow' }).format(items.map((item) => withUnit(isolate(item), unit))),
  facts: (items, { unit }) => [{ value: items.map((item) => withUnit(item, unit)).join(', '), basis: asSet(items) }],
};
