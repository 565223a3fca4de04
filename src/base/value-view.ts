import type { ValueNote } from '../core/values/descriptor.js';
import type { CellValue, FieldType } from '../core/values/field-types.js';
import type { Field } from '../core/values/fields.js';
import type { Rating } from '../core/values/rating.js';
import type { Stock } from '../core/values/stock.js';
import { isolate } from '../core/bidi.js';
import { formatValue, valueNotes } from './wording/format.js';
import type { Wording } from './wording/wording.js';

/** Values are drawn with plain nodes: in a table of thousands, a template for each would cost several times as much. */
export function partNode(tag: 'span' | 'small' | 's', part: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  element.setAttribute('part', part);
  element.append(...children);
  return element;
}

/** These pieces, with a space between each two. */
export const spaced = (pieces: readonly (Node | string)[]): (Node | string)[] =>
  pieces.length < 2 ? [...pieces] : pieces.flatMap((piece) => [' ', piece]).slice(1);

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
  stock: (words, value) => partNode('span', `stock tone-${stockTone(value as Stock)}`, words),
  rating: (words, value) => ratingNode(value as Rating, words),
  choice: (words, value, { options }) =>
    partNode('span', `choice tone-${options?.find((option) => option.value === value)?.tone ?? 'neutral'}`, words),
};

/** A value as it is shown. `valueStyles` styles it. */
export function drawValue(value: CellValue, field: Field, wording: Wording): HTMLElement | string {
  const words = isolate(formatValue(value, field, wording));
  return DRAWINGS[field.type]?.(words, value, field) ?? words;
}

/** In "Was $39.00", the line goes through the figure alone. */
function noteNode({ kind, text, figure }: ValueNote): HTMLElement {
  const [before, after] = figure ? text.split(figure) : [];
  return partNode(
    'span',
    kind,
    ...(after === undefined ? [text] : [before!, partNode('s', 'was-price', figure!), after]),
  );
}

/** What goes with a value, such as its was-price or its count. */
export function drawNotes(value: CellValue, field: Field, wording: Wording): HTMLElement | undefined {
  const notes = valueNotes(value, field, wording).map(noteNode);
  return notes[0] && partNode('small', 'note', ...spaced(notes));
}
