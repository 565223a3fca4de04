import { isolate } from '../bidi.js';
import { fold, identity, isData, quote } from '../data.js';
import { refuse } from '../query/input.js';
import { descriptors } from './field-types.js';
import type { Choice, ChoiceOption, Descriptor } from './field.js';
import { addFullReaders, readItems } from './full-readers.js';
import { formatDate, formatInstant, formatter, withUnit } from './intl.js';
import { ratingType } from './rating.js';
import { looseForm, readBoolean, readText } from './scalars.js';
import { readDate, readInstant, toIso } from './time.js';

const boolean: Descriptor<boolean> = {
  read: readBoolean,
  expected: () => 'true, false, yes, no, 0 or 1',
  rank: Number,
  format: (value, _, { t }) => t(value ? 'value.yes' : 'value.no'),
};

const date: Descriptor<string> = {
  read: readDate,
  expected: () => 'YYYY-MM-DD',
  rank: Date.parse,
  format: (day, _, { locale }) => formatDate(day, locale),
};

const datetime: Descriptor<string> = {
  ...date,
  read: (raw) => (readInstant(raw) === undefined ? undefined : toIso(readInstant(raw)!)),
  expected: () => 'an ISO 8601 instant with an offset',
  format: (instant, _, { locale }) => formatInstant(instant, locale),
};

const asSet = (items: readonly string[]): string => identity([...new Set(items)].sort());

const list: Descriptor<readonly string[]> = {
  read: (raw, _, isUnknown) => readItems(raw, isUnknown),
  expected: () => 'a list of strings or numbers',
  same: (a, b) => asSet(a) === asSet(b),
  format: (items, { unit }, { locale }) =>
    formatter(Intl.ListFormat, locale, { style: 'narrow' }).format(items.map((item) => withUnit(isolate(item), unit))),
};

const spellingOf = (value: unknown): string => (typeof value === 'boolean' ? `${value}` : (readText(value) ?? ''));

/** A bare value is its own label. */
function readOption(input: unknown): ChoiceOption {
  const { value, label, tone } = isData(input) ? input : { value: input };
  const name = readText(label) || spellingOf(value);
  return { value: value as Choice, label: name, tone: fold(readText(tone) ?? '') || undefined };
}

const choice: Descriptor<Choice> = {
  settings(given, key) {
    const options = Array.isArray(given.options) ? Array.from(given.options, readOption) : [];
    const spellings = new Set(options.map(({ value }) => spellingOf(value)));
    if (options.length && spellings.size === options.length && !spellings.has('')) return { options };
    refuse(`fields: ${quote(key)} needs options, each with a value of its own, got ${quote(given.options)}`);
  },
  read(raw, { options = [] }) {
    const spelling = spellingOf(raw);
    const exact = options.find(({ value }) => spellingOf(value) === spelling);
    const near = exact ? [exact] : options.filter(({ value }) => looseForm(value) === looseForm(spelling));
    return near.length === 1 ? near[0]!.value : undefined;
  },
  expected: (_, { options = [] }) => `one of ${quote(options.map(({ value }) => value))}`,
  rank: (value, { options = [] }) => options.findIndex((option) => option.value === value),
  format: (value, { options = [] }) => options.find((option) => option.value === value)!.label,
  part: (value, { options = [] }) =>
    `choice tone-${options.find((option) => option.value === value)?.tone ?? 'neutral'}`,
};

// A table loads these types only where a field has one. Any other code that may meet one imports this file.
Object.assign(descriptors, { boolean, date, datetime, rating: ratingType, list, choice });
addFullReaders();
