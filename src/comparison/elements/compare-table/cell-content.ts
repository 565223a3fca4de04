import { render } from 'lit';
import type { Ranking } from '../../rules/ranking.js';
import type { ComparedProduct, ComparisonSnapshot } from '../../rules/types.js';
import type { Reason } from '../../../core/states.js';
import type { Call } from '../../../core/tools/types.js';
import type { Cell } from '../../../core/values/cell.js';
import type { Field } from '../../../core/values/fields.js';
import type { CompareKey } from '../../texts/compare-table.js';
import type { Wording } from '../../../base/wording/wording.js';
import { drawNotes, drawValue, partNode } from '../../../base/value-view.js';
import type { Extras } from './extras.js';
import { longestWord, mustBreak } from './fit.js';

/** What all cells are drawn with. */
export interface Surroundings {
  readonly snapshot: ComparisonSnapshot;
  readonly wording: Wording<CompareKey>;
  /** The names of the slots that the host has filled. */
  readonly slots: ReadonlySet<string>;
  /** The time, where sources and ages are on show. */
  readonly now?: number;
  readonly extras?: Extras;
  retry(call: Call): void;
  /** Widens the columns, if they could not hold a word of this length. */
  makeRoom(letters: number): void;
}

/** One product's cell in one field. */
export interface Entry {
  readonly product: ComparedProduct;
  readonly field: Field;
  readonly cell: Cell;
  /** The ranking that it leads, if any. */
  readonly best?: Ranking;
  readonly differs: boolean;
  /** Whether this is the first field of its tool. */
  readonly first: boolean;
}

/** The nodes of a cell that outlast a repaint, as they may have the focus. */
export interface Kept {
  /** What the host's `renderCell` made of the cell. */
  drawing?: Node;
  retry?: HTMLButtonElement;
}

type Piece = Node | string;

function fitted(value: HTMLElement | string, around: Surroundings): Piece {
  const text = typeof value === 'string' ? value : value.textContent;
  const letters = longestWord(text);
  const breaks = mustBreak(text);
  if (!letters && !breaks) return value;
  const box = document.createElement('span');
  box.className = breaks ? 'breaks' : 'fit';
  box.style.setProperty('--_letters', `${letters}`);
  box.append(value);
  around.makeRoom(letters);
  return box;
}

/** Without their state, these would pass for values: a size that is "Too large", or an order that is "Cancelled". */
const NEEDS_STATE: readonly Reason[] = ['too-large', 'cancelled'];

/** Why a cell has no value, in one phrase. Where the reason implies the state, only a screen reader gets both. */
function statePhrase({ state, reason }: Cell, around: Surroundings): Piece[] {
  const { t } = around.wording;
  if (reason === 'missing') return [t('reason.missing')];
  if (!reason) return [t(`state.${state}`)];
  const lead = document.createElement('span');
  lead.append(`${t(`state.${state}`)} ·`);
  lead.classList.toggle('visually-hidden', !NEEDS_STATE.includes(reason));
  return [lead, partNode('span', 'note', fitted(t(`reason.${reason}`), around))];
}

/** Holds what a host's `renderCell` gave. */
export function drawingNode(drawing: unknown): HTMLElement {
  const holder = document.createElement('span');
  holder.className = 'breaks';
  render(drawing, holder);
  return holder;
}

function slotNode({ product, field }: Entry, { slots }: Surroundings): HTMLSlotElement | undefined {
  const name = slots.size ? `cell:${product.id}:${field.key}` : '';
  return slots.has(name) ? Object.assign(document.createElement('slot'), { name }) : undefined;
}

const callOf = ({ product, field }: Entry, { snapshot }: Surroundings): Call | undefined =>
  snapshot.calls.find(({ name, args }) => args.productId === product.id && name === field.tool);

/** One button for each failed call, not one in each of its cells. */
function retryButton(entry: Entry, around: Surroundings, kept: Kept): HTMLElement | undefined {
  const { product, cell, first } = entry;
  const call = cell.state === 'unknown' && cell.reason !== 'missing' && callOf(entry, around);
  if (!call || !(call.state === 'unknown' ? first : cell.reason === 'stale')) return;
  const button = (kept.retry ??= document.createElement('button'));
  button.setAttribute('part', 'retry');
  button.title = around.wording.t('retry');
  button.ariaLabel = around.wording.t('compare.retry', { name: product.name });
  button.onclick = () => around.retry(call);
  return button;
}

function valuePieces(entry: Entry, around: Surroundings, drawing?: Node): (Piece | undefined)[] {
  const { field, cell, best } = entry;
  const { wording } = around;
  const value = drawing ?? fitted(drawValue(cell.value!, field, wording), around);
  const notes = drawing ? undefined : drawNotes(cell.value!, field, wording);
  if (notes && mustBreak(notes.textContent)) notes.className = 'breaks';
  const slot = slotNode(entry, around);
  slot?.append(value);
  return [
    slot ?? value,
    best && partNode('span', 'badge', wording.t('compare.best', { ranking: wording.t(`rank.${best}`) })),
    notes,
  ];
}

/** What goes into a cell. The host's content stands in for a value, but never for the words that say there is none. */
export function cellContent(entry: Entry, around: Surroundings, kept: Kept): Piece[] {
  const pieces =
    entry.cell.value === undefined
      ? [...statePhrase(entry.cell, around), slotNode(entry, around), retryButton(entry, around, kept)]
      : valuePieces(entry, around, kept.drawing);
  const { now, extras, wording } = around;
  if (now !== undefined) pieces.push(extras!.sourceNode(callOf(entry, around), now, wording));
  const content: Piece[] = [];
  for (const piece of pieces) {
    if (piece === undefined) continue;
    if (content.length) content.push(' ');
    content.push(piece);
  }
  return content;
}
