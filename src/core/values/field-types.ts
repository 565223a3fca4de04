import type { Descriptor } from './descriptor.js';
import type { FieldType } from './field.js';
import { type Money, moneyType } from './money.js';
import { numberType } from './number.js';
import type { Rating } from './rating.js';
import { type Stock, stockType } from './stock.js';
import { textType } from './text.js';

export type { FieldType };

/** The clean form of a value of any type. */
export type CellValue = string | number | boolean | Money | Stock | Rating | readonly string[];

export const RARE_TYPE_NAMES = ['boolean', 'date', 'datetime', 'rating', 'list', 'choice'] as const;

export const FIELD_TYPES: readonly FieldType[] = ['text', 'number', 'money', 'stock', ...RARE_TYPE_NAMES];

type Descriptors = Partial<Record<FieldType, Descriptor<CellValue>>>;

const descriptors: Descriptors = { text: textType, number: numberType, money: moneyType, stock: stockType };

/** For `rare-types.ts`. */
export const addTypes = (types: Descriptors): void => void Object.assign(descriptors, types);

export const descriptorOf = ({ type }: { readonly type: FieldType }): Descriptor<CellValue> => descriptors[type]!;
