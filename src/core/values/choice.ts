import { fold, isData, quote } from '../data.js';
import { refuse } from '../query/input.js';
import type { Descriptor } from './descriptor.js';
import type { Choice, ChoiceOption } from './field.js';
import type { Reader } from './reader.js';
import { looseForm, readText } from './scalars.js';

const spellingOf: Reader<string> = (value) => (typeof value === 'boolean' ? `${value}` : readText(value));

function readOption(input: unknown): ChoiceOption | undefined {
  const { value, label, tone } = isData(input) ? input : { value: input, label: undefined, tone: undefined };
  const spelling = spellingOf(value);
  if (!spelling) return;
  return { value: value as Choice, label: readText(label) || spelling, tone: fold(readText(tone) ?? '') || undefined };
}

/** A field's `options`: at least one, and no value twice. A bare value is its own label. */
const readOptions: Reader<ChoiceOption[]> = (input) => {
  const options = Array.isArray(input) ? Array.from(input, readOption) : [];
  if (!options.length || !options.every((option) => option !== undefined)) return;
  return new Set(options.map(({ value }) => spellingOf(value))).size === options.length ? options : undefined;
};

export const choiceType: Descriptor<Choice> = {
  settings: ({ options }, key) => ({
    options:
      readOptions(options) ??
      refuse(`fields: ${quote(key)} needs options, each with a value of its own, got ${quote(options)}`),
  }),
  read(raw, { options = [] }) {
    const spelling = spellingOf(raw);
    if (spelling === undefined) return;
    const exact = options.find(({ value }) => spellingOf(value) === spelling);
    if (exact) return exact.value;
    const near = options.filter(({ value }) => looseForm(value) === looseForm(spelling));
    return near.length === 1 ? near[0]!.value : undefined;
  },
  expected: (_, { options = [] }) => `one of ${quote(options.map(({ value }) => value))}`,
  rank: (value, { options = [] }) => options.findIndex((option) => option.value === value),
  format: (value, { options = [] }) => options.find((option) => option.value === value)!.label,
};
