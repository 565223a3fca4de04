import { cellPart } from '../../../base/wording/cell-words.js';
import { replacedWhole } from '../../../base/outside-edits.js';
import { drawNotes, drawValue, partNode, spaced } from '../../../base/value-view.js';
import { fieldLabel, formatValue } from '../../../base/wording/format.js';
import { memo, once } from '../../../core/data.js';
import type { Cell } from '../../../core/values/cell.js';
import type { Ranking } from '../../../core/values/field.js';
import type { Field } from '../../../core/values/fields.js';
import { bestProducts, rankingOf } from '../../rules/ranking.js';
import type { ComparedProduct } from '../../rules/types.js';
import { callOf, focusTable, type Scene } from './scene.js';

type Piece = Node | string;

/** What holds for all the cells of a field. It is the same object until any of that changes. */
interface Line {
  readonly field: Field;
  readonly differs: boolean;
  /** Whether it is the first field of its tool, which has the one button for a failed call. */
  readonly isFirst: boolean;
  /** The length of the longest price, so that all have one size. */
  readonly letters?: number;
}

/** A `<td>`, with what it was last painted from. Its button outlasts a repaint, as it may have the focus. */
interface Place {
  readonly td: Element;
  line?: Line;
  cell?: Cell;
  best?: Ranking;
  attributes?: Record<string, string | undefined>;
  retry?: HTMLElement;
}

/** Characters that a line cannot break between. Thai, Chinese and Japanese break anywhere, but 起 ("from") ends a price. */
const LONG_WORD = /[^ \t\n\-\u0e00-\u0eff\u2e80-\u9fff\uff00-\uffef]{8,}( 起)?/g;

/** Any column holds a word of `SHORT` letters at the smallest size. None is widened for more than `LONGEST`. */
const [SHORT, LONGEST] = [11, 30];

/** The length of a text's longest word or figure. It is 0 if that needs no fitting, or is too long for that and must break. */
export function longestWord(text: string): number {
  const letters = text.match(LONG_WORD)?.reduce((most, { length }) => Math.max(most, length), 0) ?? 0;
  return letters > LONGEST ? 0 : letters;
}

const span = (className: string, text = ''): HTMLElement =>
  Object.assign(document.createElement('span'), { className, textContent: text });

/** Lets the styles make a long word or figure smaller, so that it need not break. */
export function fitted(piece: HTMLElement | string, letters?: number): Piece {
  letters ||= longestWord(typeof piece === 'string' ? piece : piece.textContent);
  if (!letters) return piece;
  const box = typeof piece === 'string' ? span('', piece) : piece;
  box.classList.add('fit');
  box.style.setProperty('--_letters', `${letters}`);
  return box;
}

/** Why a cell has no value, in one phrase. Where the reason implies the state, only a screen reader gets both. */
function statePhrase({ state, reason }: Cell, { wording: { t } }: Scene): Piece[] {
  if (!reason) return [t(`state.${state}`)];
  if (reason === 'missing') return [fitted(t('reason.missing'))];
  // Without their state, these would pass for values: a size that is "Too large", or an order that is "Cancelled".
  const lead = span(/^(too-large|cancelled)$/.test(reason) ? '' : 'visually-hidden', `${t(`state.${state}`)} ·`);
  return [lead, partNode('span', 'note', fitted(t(`reason.${reason}`)))];
}

function retryButton(place: Place, { name, id }: ComparedProduct, tool: string, { table, wording }: Scene): Piece {
  return Object.assign((place.retry ??= document.createElement('button')), {
    part: 'retry',
    className: 'icon',
    title: wording.t('retry'),
    ariaLabel: wording.t('compare.retry', { name }),
    onclick() {
      focusTable(table);
      table.retry((call) => call.name === tool && call.args.productId === id);
    },
  });
}

function setAttributes(place: Place, attributes?: Place['attributes']): void {
  for (const name in attributes ?? place.attributes) {
    const value = attributes?.[name];
    if (value === place.attributes?.[name]) continue;
    if (value === undefined) place.td.removeAttribute(name);
    else place.td.setAttribute(name, value);
  }
  place.attributes = attributes;
}

function paint(place: Place, scene: Scene, product: ComparedProduct, line: Line, best?: Ranking): void {
  const { field, differs, isFirst } = line;
  const cell = product.cells[field.key]!;
  const isSame = place.line === line && place.cell === cell && place.best === best;
  if (isSame && place.attributes!['data-product'] === product.id) return;

  Object.assign(place, { line, cell, best });
  setAttributes(place, {
    part: `${cellPart(cell, field)}${best ? ' best' : ''}${differs ? ' differs' : ''}`,
    'data-product': product.id,
    'data-field': field.key,
    'data-state': cell.state,
    'data-reason': cell.reason,
    'data-best': best && '',
  });

  const { table, wording, slots, sources } = scene;
  const name = slots.size ? `cell:${product.id}:${field.key}` : '';
  const slot = slots.has(name) ? Object.assign(document.createElement('slot'), { name }) : undefined;
  let pieces: (Piece | false | undefined)[];
  if (cell.value === undefined) {
    // The host's content stands in for a value, but never for the words that say there is none.
    const call =
      cell.state === 'unknown' && !/missing|not-found/.test(cell.reason!) && callOf(table, product.id, field.tool);
    const mayRetry = call && (call.state === 'unknown' ? isFirst : cell.reason === 'stale');
    pieces = [...statePhrase(cell, scene), slot, mayRetry && retryButton(place, product, field.tool!, scene)];
  } else {
    const drawing = scene.draw?.(product, field);
    const value = drawing ?? fitted(drawValue(cell.value, field, wording), line.letters);
    const badge = best && partNode('span', 'badge', wording.t('compare.best', { ranking: wording.t(`rank.${best}`) }));
    const notes = !drawing && drawNotes(cell.value, field, wording);
    slot?.append(value);
    pieces = [slot ?? value, badge, notes && fitted(notes)];
  }
  pieces.push(sources?.draw(callOf(table, product.id, field.tool)));
  fill(place.td, spaced(pieces.filter(Boolean) as Piece[]));
}

/** Where words take the place of words, their node stays, which spares the browser most of its work. */
function fill(td: Element, content: readonly Piece[]): void {
  const [words] = content;
  const node = td.firstChild;
  if (content.length === 1 && typeof words === 'string' && node instanceof Text && !node.nextSibling) node.data = words;
  else td.replaceChildren(...content);
}

const placesOf = once((_row: Element): Place[] => []);
const lastLine = memo<Line>();

/** A new cell is a copy of the one before it, which has most of the attributes already. */
function addPlace(row: Element, before?: Place): Place {
  const td = row.appendChild((before?.td.cloneNode() as Element | undefined) ?? document.createElement('td'));
  replacedWhole(td);
  return { td, attributes: before?.attributes };
}

function lineOf(field: Field, isFirst: boolean, scene: Scene): Line {
  const { table, wording, products, slots, sources, differing, draw } = scene;
  const differs = differing.includes(field);
  const prices = field.type === 'money' ? products.flatMap(({ cells }) => cells[field.key]!.value ?? []) : [];
  const letters = longestWord(prices.map((price) => formatValue(price, field, wording)).join(' '));
  const signs = [differs, isFirst, letters, wording, slots, sources?.now, draw && table.renderCell];
  return lastLine(field, signs, () => ({ field, differs, isFirst, letters }));
}

/**
 * Fills the rows that Lit has rendered with their cells, and touches only the cells that changed. A template for each
 * cell would cost several times as much in a table of thousands.
 */
export function paintCells(box: HTMLElement, scene: Scene): void {
  const { products, sections, rowsView, wording } = scene;
  // With a product in each row, a closed group keeps one empty column, for its heading.
  const fields = sections.flatMap<Field | undefined>(({ fields }) => (rowsView && !fields[0] ? [undefined] : fields));
  const count = (rowsView ? fields : products).length;
  const rows = [...box.querySelectorAll('[part=row]')];
  const places = rows.map(placesOf);
  for (const own of places) while (own.length > count) own.pop()!.td.remove();
  const tools = fields.map((field) => field?.tool);
  fields.forEach((field, y) => {
    const winners = field ? bestProducts(products, field) : [];
    const line = field && lineOf(field, tools.indexOf(field.tool) === y, scene);
    products.forEach((product, x) => {
      const row = rowsView ? x : y;
      const column = rowsView ? y : x;
      const place = (places[row]![column] ??= addPlace(rows[row]!, places[row]![column - 1]));
      const best = winners.includes(product.id)
        ? rankingOf(product.cells[field!.key]!.value!, products, field!)
        : undefined;
      if (line) return paint(place, scene, product, line, best);
      place.line = undefined;
      setAttributes(place);
      place.td.replaceChildren();
    });
  });

  // A change of these properties restyles every cell, so a column widens only for a word that needs it.
  const fitting = [...box.querySelectorAll<HTMLElement>('.fit:not([scope=row] *)')];
  const longest = fitting.reduce((most, { style }) => Math.max(most, +style.getPropertyValue('--_letters')), SHORT);
  const headers = rowsView ? products.map(({ name }) => name) : fields.map((field) => fieldLabel(field!, wording));
  box.style.setProperty('--_longest', `${longest}`);
  box.style.setProperty('--_longest-header', `${Math.max(SHORT, ...headers.map(longestWord))}`);
  box.style.setProperty('--_count', `${count || 1}`);
}
