import type { ValueNote } from '../core/values/descriptor.js';
import type { CellValue, FieldType } from '../core/values/field-types.js';
import type { Field } from '../core/values/fields.js';
import type { Money } from '../core/values/money.js';
import type { Rating } from '../core/values/rating.js';
import type { Stock } from '../core/values/stock.js';
import { isolate } from '../core/bidi.js';
import { formatMoney, formatValue, valueNotes } from './wording/format.js';
import type { Wording } from './wording/wording.js';

/** Values are drawn with plain nodes: in a table of thousands, a template for each would cost several times as much. */
export function partNode(tag: 'span' | 'small' | 's', part: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  element.setAttribute('part', part);
  element.append(...children);
  return element;
}

function toned(part: string, tone: string, words: string): HTMLElement {
  return partNode('span', `${part} tone-${tone}`, words);
}

function stockTone({ availability, purchasable, low }: Stock): string {
  if (availability === 'out_of_stock') return 'danger';
  if (purchasable === false) return 'neutral';
  if (availability !== 'in_stock') return 'info';
  return low ? 'warning' : 'success';
}

function ratingNode({ value, max }: Rating, words: string): HTMLElement {
  const stars = partNode('span', 'stars');
  stars.ariaHidden = 'true';
  stars.style.setProperty('--_share', `${(100 * value) / max}%`);
  return partNode('span', 'rating', stars, words);
}

/** The types that are more than their words. A colour or a picture only ever repeats what the words say. */
const DRAWINGS: Partial<Record<FieldType, (words: string, value: CellValue, field: Field) => HTMLElement>> = {
  money: (words) => partNode('span', 'price', words),
  stock: (words, value) => toned('stock', stockTone(value as Stock), words),
  rating: (words, value) => ratingNode(value as Rating, words),
  choice: (words, value, field) =>
    toned('choice', field.options?.find((option) => option.value === value)?.tone ?? 'neutral', words),
};

/** A value as it is shown. `valueStyles` styles it. */
export function drawValue(value: CellValue, field: Field, wording: Wording): HTMLElement | string {
  const words = isolate(formatValue(value, field, wording));
  return DRAWINGS[field.type]?.(words, value, field) ?? words;
}

/** "Was $39.00", with a line through the figure alone. */
function wasNode(text: string, money: Money, { digits }: Field, { locale }: Wording): HTMLElement {
  const figure = formatMoney({ ...money, amount: money.was! }, locale, digits);
  const [before = '', after] = text.split(figure);
  const words = after === undefined ? [text] : [before, partNode('s', 'was-price', figure), after];
  return partNode('span', 'was', ...words);
}

/** What goes with a value, such as its was-price or its count. */
export function drawNotes(value: CellValue, field: Field, wording: Wording): HTMLElement | undefined {
  const draw = ({ kind, text }: ValueNote): HTMLElement =>
    kind === 'was' ? wasNode(text, value as Money, field, wording) : partNode('span', kind, text);
  const notes = valueNotes(value, field, wording).flatMap((note, index) => (index ? [' ', draw(note)] : draw(note)));
  return notes.length ? partNode('small', 'note', ...notes) : undefined;
}
