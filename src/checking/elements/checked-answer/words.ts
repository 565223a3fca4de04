import { cellWords } from '../../../base/wording/cell-words.js';
import { commonMessages } from '../../../base/texts/common.js';
import { fieldLabel, formatValue, valueNotes } from '../../../base/wording/format.js';
import type { Wording } from '../../../base/wording/wording.js';
import { comparableFigures } from '../../../comparison/rules/ranking.js';
import { dig } from '../../../core/data.js';
import { hasDefaultLabel } from '../../../core/values/fields.js';
import type { Grounds } from '../../rules/answers/claims.js';
import type { ClaimKind } from '../../rules/answers/types.js';
import { type AnswerKey, answerMessages } from '../../texts/checked-answer.js';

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

/** The known values that a claim names, in words: its own product's, and for a comparison the other's. */
export function claimedValues(kind: ClaimKind, { field, products }: Grounds, wording: Wording): string[] {
  const values = products.slice(0, 2).map(({ cells }) => cells[field.key]!.value!);
  const textsWith = (digits?: number): string[] =>
    values.map((value) => formatValue(value, { ...field, digits }, wording));
  // Rounding must not make it "4.5 is lower than 4.5".
  const tried = kind === 'lower' || kind === 'higher' ? [field.digits, undefined, 4, 12] : [];
  const texts = tried.map(textsWith).find(([own, other]) => own !== other) ?? textsWith(field.digits);

  const notes = values.map((value) => valueNotes(value, field, wording).map(({ text }) => text));
  // "The same" gives one value for both products, so one's was-price or count of reviews stays out.
  const isSaid = (note: string): boolean => kind !== 'same' || notes.every((own) => own.includes(note));
  return texts.map((text, index) => [text, ...notes[index]!.filter(isSaid)].join(' · '));
}

/** A claim as a person would put it. Where a host or a language has its own text for the claim or the label, that stays. */
export function claimWords(kind: ClaimKind, grounds: Grounds, wording: Wording<AnswerKey>): string {
  const { t } = wording;
  const { field, products } = grounds;
  const state = (): string => cellWords(products[0]!.cells[field.key]!, field, wording).filter(Boolean).join(' · ');
  const [value = '', otherValue = ''] = kind === 'unknown' ? [state()] : claimedValues(kind, grounds, wording);
  const values = { name: products[0]!.name, other: products[1]?.name ?? '', value, otherValue };
  const key = `claim.${kind === 'unknown' ? 'value' : kind}` as const;
  const plain = t(key, { ...values, field: fieldLabel(field, wording) });
  // A text that is no key is filled in as it is.
  const fill = (text: unknown, label?: unknown): string => t(text as AnswerKey, { ...values, field: `${label}` });
  const language = (['en', 'zh'] as const).find(
    (tag) => plain === fill(answerMessages()[tag][key], dig(commonMessages, tag, `field.${field.key}`)),
  );
  const idiom = language && hasDefaultLabel(field) && IDIOMS[language][field.key]?.[kind];
  const claim = idiom ? fill(idiom) : plain;
  const [own, ...others] = comparableFigures(products, field) ?? [];
  return kind !== 'same' && others.includes(own!) ? t('claim.tied', { claim }) : claim;
}
