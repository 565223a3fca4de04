import { drawNotes, drawValue, partNode, spaced } from '../../../base/value-view.js';
import type { Reason } from '../../../core/states.js';
import type { Call } from '../../../core/tools/types.js';
import type { Cell } from '../../../core/values/cell.js';
import type { Field } from '../../../core/values/fields.js';
import type { Ranking } from '../../rules/ranking.js';
import type { ComparedProduct } from '../../rules/types.js';
import { longestWord, mustBreak } from './fit.js';
import type { Scene } from './scene.js';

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

export function span(className: string, ...children: Piece[]): HTMLElement {
  const element = Object.assign(document.createElement('span'), { className });
  element.append(...children);
  return element;
}

function fitted(value: HTMLElement | string, scene: Scene): Piece {
  const text = typeof value === 'string' ? value : value.textContent;
  const letters = longestWord(text);
  const breaks = mustBreak(text);
  if (!letters && !breaks) return value;
  const box = span(breaks ? 'breaks' : 'fit', value);
  box.style.setProperty('--_letters', `${letters}`);
  scene.makeRoom(letters);
  return box;
}

/** Without their state, these would pass for values: a size that is "Too large", or an order that is "Cancelled". */
const NEEDS_STATE: readonly Reason[] = ['too-large', 'cancelled'];

/** Why a cell has no value, in one phrase. Where the reason implies the state, only a screen reader gets both. */
function statePhrase({ state, reason }: Cell, scene: Scene): Piece[] {
  const { t } = scene.wording;
  if (reason === 'missing') return [t('reason.missing')];
  if (!reason) return [t(`state.${state}`)];
  const lead = span(NEEDS_STATE.includes(reason) ? '' : 'visually-hidden', `${t(`state.${state}`)} ·`);
  return [lead, partNode('span', 'note', fitted(t(`reason.${reason}`), scene))];
}

function slotNode({ product, field }: Entry, { slots }: Scene): HTMLSlotElement | undefined {
  const name = slots.size ? `cell:${product.id}:${field.key}` : '';
  return slots.has(name) ? Object.assign(document.createElement('slot'), { name }) : undefined;
}

const callOf = ({ product, field }: Entry, { calls }: Scene): Call | undefined =>
  calls.find(({ name, args }) => args.productId === product.id && name === field.tool);

/** One button for each failed call, not one in each of its cells. */
function retryButton(entry: Entry, scene: Scene, kept: Kept): HTMLElement | undefined {
  const { product, cell, first } = entry;
  const call = cell.state === 'unknown' && cell.reason !== 'missing' && callOf(entry, scene);
  if (!call || !(call.state === 'unknown' ? first : cell.reason === 'stale')) return;
  const button = (kept.retry ??= document.createElement('button'));
  button.setAttribute('part', 'retry');
  button.title = scene.wording.t('retry');
  button.ariaLabel = scene.wording.t('compare.retry', { name: product.name });
  button.onclick = () => scene.retry(call);
  return button;
}

function valuePieces(entry: Entry, scene: Scene, drawing?: Node): (Piece | undefined)[] {
  const { field, cell, best } = entry;
  const { wording } = scene;
  const value = drawing ?? fitted(drawValue(cell.value!, field, wording), scene);
  const notes = drawing ? undefined : drawNotes(cell.value!, field, wording);
  if (notes && mustBreak(notes.textContent)) notes.className = 'breaks';
  const slot = slotNode(entry, scene);
  slot?.append(value);
  return [
    slot ?? value,
    best && partNode('span', 'badge', wording.t('compare.best', { ranking: wording.t(`rank.${best}`) })),
    notes,
  ];
}

/** What goes into a cell. The host's content stands in for a value, but never for the words that say there is none. */
export function cellContent(entry: Entry, scene: Scene, kept: Kept): Piece[] {
  const pieces =
    entry.cell.value === undefined
      ? [...statePhrase(entry.cell, scene), slotNode(entry, scene), retryButton(entry, scene, kept)]
      : valuePieces(entry, scene, kept.drawing);
  if (scene.sources) pieces.push(scene.sources.draw(callOf(entry, scene)));
  return spaced(pieces.filter((piece) => piece !== undefined));
}
