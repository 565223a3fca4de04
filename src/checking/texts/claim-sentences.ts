import type { ClaimKind } from '../rules/answers/types.js';
import { type Field, hasDefaultLabel } from '../../core/values/fields.js';
import { type AnswerKey, answerMessages } from './checked-answer.js';
import { commonMessages } from '../../base/texts/common.js';
import { fieldLabel } from '../../base/wording/format.js';
import type { Wording } from '../../base/wording/wording.js';

type Idioms = Readonly<Record<string, Partial<Record<ClaimKind, string>>>>;

/** What people say of the default fields. */
const IDIOMS: Readonly<Record<'en' | 'zh', Idioms>> = {
  en: {
    weightGrams: {
      value: '{name} weighs {value}',
      lowest: '{name} is the lightest, at {value}',
      highest: '{name} is the heaviest, at {value}',
      lower: '{name} ({value}) is lighter than {other} ({otherValue})',
      higher: '{name} ({value}) is heavier than {other} ({otherValue})',
      same: '{name} and {other} both weigh {value}',
    },
    price: {
      lowest: '{name} is the cheapest, at {value}',
      highest: '{name} is the most expensive, at {value}',
      lower: '{name} ({value}) is cheaper than {other} ({otherValue})',
      higher: '{name} ({value}) costs more than {other} ({otherValue})',
      same: '{name} and {other} both cost {value}',
    },
    capacityLiters: {
      value: '{name} holds {value}',
      lowest: '{name} holds the least, at {value}',
      highest: '{name} holds the most, at {value}',
      lower: '{name} ({value}) holds less than {other} ({otherValue})',
      higher: '{name} ({value}) holds more than {other} ({otherValue})',
      same: '{name} and {other} both hold {value}',
    },
  },
  zh: {
    weightGrams: {
      value: '{name}重 {value}',
      lowest: '{name}最轻，重 {value}',
      highest: '{name}最重，重 {value}',
      lower: '{name}（{value}）比{other}（{otherValue}）轻',
      higher: '{name}（{value}）比{other}（{otherValue}）重',
    },
    price: {
      lowest: '{name}最便宜，售价 {value}',
      highest: '{name}最贵，售价 {value}',
      lower: '{name}（{value}）比{other}（{otherValue}）便宜',
      higher: '{name}（{value}）比{other}（{otherValue}）贵',
    },
    capacityLiters: {
      lowest: '{name}容量最小，为 {value}',
      highest: '{name}容量最大，为 {value}',
    },
  },
};

/** A claim as a person would put it. Where a host or a language has its own text for the claim or the label, that stays. */
export function claimSentence(
  kind: ClaimKind,
  field: Field,
  wording: Wording<AnswerKey>,
  values: Readonly<Record<'name' | 'other' | 'value' | 'otherValue', string>>,
): string {
  const key = `claim.${kind === 'unknown' ? 'value' : kind}` as const;
  const plain = wording.t(key, { ...values, field: fieldLabel(field, wording) });
  if (!hasDefaultLabel(field)) return plain;
  const language = (['en', 'zh'] as const).find((tag) => {
    const label = (commonMessages[tag] as Record<string, string>)[`field.${field.key}`]!;
    return plain === wording.t(answerMessages()[tag][key] as AnswerKey, { ...values, field: label });
  });
  const idiom = language && IDIOMS[language][field.key]?.[kind];
  // A text that is no key is filled in as it is.
  return idiom ? wording.t(idiom as AnswerKey, values) : plain;
}
