import type { Descriptor } from './descriptor.js';
import type { Choice, FieldType } from './field.js';
import { moneyType } from './money.js';
import { numberType } from './number.js';
import type { Rating } from './rating.js';
import { stockType } from './stock.js';
import { textType } from './text.js';

const COMMON_TYPES = { text: textType, number: numberType, money: moneyType, stock: stockType };

interface RareTypes {
  boolean: Descriptor<boolean>;
  date: Descriptor<string>;
  datetime: Descriptor<string>;
  rating: Descriptor<Rating>;
  list: Descriptor<readonly string[]>;
  choice: Descriptor<Choice>;
}

type Descriptors = typeof COMMON_TYPES & RareTypes;

export type { FieldType };

/** The clean form of a value of any type. */
export type CellValue = NonNullable<ReturnType<Descriptors[FieldType]['read']>>;

export const RARE_TYPE_NAMES = ['boolean', 'date', 'datetime', 'rating', 'list', 'choice'] as const;

export const FIELD_TYPES: readonly FieldType[] = ['text', 'number', 'money', 'stock', ...RARE_TYPE_NAMES];

const descriptors = { ...COMMON_TYPES } as Descriptors;

/** For `rare-types.ts`. */
export const addTypes = (types: RareTypes): void => void Object.assign(descriptors, types);

export const descriptorOf = ({ type }: { readonly type: FieldType }): Descriptor<CellValue> => descriptors[type];
