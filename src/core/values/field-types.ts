import { booleanType } from './boolean.js';
import { choiceType } from './choice.js';
import { datetimeType, dateType } from './dates.js';
import type { Descriptor } from './descriptor.js';
import { listType } from './list.js';
import { moneyType } from './money.js';
import { numberType } from './number.js';
import { ratingType } from './rating.js';
import { stockType } from './stock.js';
import { textType } from './text.js';

/** A new type is one file with its descriptor, and a line here. */
const DESCRIPTORS = {
  text: textType,
  number: numberType,
  boolean: booleanType,
  money: moneyType,
  date: dateType,
  datetime: datetimeType,
  stock: stockType,
  rating: ratingType,
  list: listType,
  choice: choiceType,
};

export type FieldType = keyof typeof DESCRIPTORS;

/** The clean form of a value of any type. */
export type CellValue = NonNullable<ReturnType<(typeof DESCRIPTORS)[FieldType]['read']>>;

export const FIELD_TYPES = Object.keys(DESCRIPTORS) as FieldType[];

export const descriptorOf = ({ type }: { readonly type: FieldType }): Descriptor<CellValue> => DESCRIPTORS[type];
