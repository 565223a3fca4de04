import { isolate } from '../bidi.js';
import { identity } from '../data.js';
import { choiceType } from './choice.js';
import type { Descriptor } from './descriptor.js';
import { addTypes } from './field-types.js';
import { formatDate, formatInstant, formatter, withUnit } from './intl.js';
import { ratingType } from './rating.js';
import { readBoolean } from './scalars.js';
import { isEmptyList, readItems } from './text.js';
import { readDate, readInstant, toIso } from './time.js';

const booleanType: Descriptor<boolean> = {
  read: readBoolean,
  expected: () => 'true, false, yes, no, 0 or 1',
  rank: Number,
  format: (value, _, { t }) => t(value ? 'value.yes' : 'value.no'),
};

const dateType: Descriptor<string> = {
  read: readDate,
  expected: () => 'YYYY-MM-DD',
  rank: Date.parse,
  format: (date, _, { locale }) => formatDate(date, locale),
};

const datetimeType: Descriptor<string> = {
  read(raw) {
    const time = readInstant(raw);
    return time === undefined ? time : toIso(time);
  },
  expected: () => 'an ISO 8601 instant with an offset',
  rank: Date.parse,
  format: (instant, _, { locale }) => formatInstant(instant, locale),
};

const asSet = (items: readonly string[]): string => identity([...new Set(items)].sort());

const listType: Descriptor<readonly string[]> = {
  isMissing: isEmptyList,
  read: (raw, _, isUnknown) => readItems(raw, isUnknown),
  expected: () => 'a list of strings or numbers',
  same: (a, b) => asSet(a) === asSet(b),
  format: (items, { unit }, { locale }) =>
    formatter(Intl.ListFormat, locale, { style: 'narrow' }).format(items.map((item) => withUnit(isolate(item), unit))),
};

// A table loads these types only where a field has one. Any other code that may meet one imports this file.
addTypes({
  boolean: booleanType,
  date: dateType,
  datetime: datetimeType,
  rating: ratingType,
  list: listType,
  choice: choiceType,
});
