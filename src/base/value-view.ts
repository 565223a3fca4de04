import { isolate } from '../core/bidi.js';
import { type CellValue, descriptorOf } from '../core/values/field-types.js';
import type { ValueNote } from '../core/values/field.js';
import type { Field } from '../core/values/fields.js';
import type { Rating } from '../core/values/rating.js';
import { valueNotes } from './wording/format.js';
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

function starsNode({ value, max }: Rating): HTMLElement {
  const stars = partNode('span', 'stars');
  stars.ariaHidden = 'true';
  stars.style.setProperty('--_share', `${(100 * value) / max}%`);
  return stars;
}

/** A value as it is shown. `valueStyles` styles it. */
export function drawValue(value: CellValue, field: Field, wording: Wording): HTMLElement | string {
  const type = descriptorOf(field);
  const words = isolate(type.format(value, field, wording));
  const node = type.part && partNode('span', type.part(value, field), words);
  if (field.type === 'rating') node!.prepend(starsNode(value as Rating));
  return node ?? words;
}

/** In "Was $39.00", the line goes through the figure alone. */
function noteNode({ kind, text, figure }: ValueNote): HTMLElement {
  const [before, after] = figure ? text.split(figure) : [];
  return after === undefined
    ? partNode('span', kind, text)
    : partNode('span', kind, before!, partNode('s', 'was-price', figure!), after);
}

/** What goes with a value, such as its was-price or its count. */
export function drawNotes(value: CellValue, field: Field, wording: Wording): HTMLElement | undefined {
  const notes = valueNotes(value, field, wording).map(noteNode);
  return notes[0] && partNode('small', 'note', ...spaced(notes));
}
