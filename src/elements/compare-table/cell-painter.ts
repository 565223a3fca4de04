import { isolate } from '../../core/bidi.js';
import { bestProducts } from '../../core/comparison/ranking.js';
import type { ComparedProduct, ComparisonSnapshot } from '../../core/comparison/types.js';
import type { Call } from '../../core/tools/types.js';
import type { Cell } from '../../core/values/cell.js';
import type { Field } from '../../core/values/fields.js';
import type { CompareKey } from '../../locales/compare-table.js';
import { formatAge } from '../../locales/format.js';
import type { Wording } from '../../locales/wording.js';
import { cellWords } from '../shared/cell-view.js';
import { replacedWhole } from '../shared/outside-edits.js';

export interface Scene {
  readonly snapshot: ComparisonSnapshot;
  /** The fields on show. `undefined` holds the place of a closed group in the `rows` layout. */
  readonly fields: readonly (Field | undefined)[];
  readonly productsInRows: boolean;
  readonly wording: Wording<CompareKey>;
  /** The names of the slots that the host has filled. */
  readonly slots: ReadonlySet<string>;
  /** The time, where sources and ages are on show. */
  readonly now?: number;
  retry(call: Call): void;
}

/** What a `<td>` is painted from. */
interface Content {
  readonly id?: string;
  readonly field?: Field;
  readonly cell?: Cell;
  readonly best?: boolean;
  /** Whether this is the first field of its tool. */
  readonly first?: boolean;
}

interface Painted {
  readonly td: HTMLTableCellElement;
  /** Kept through repaints, as it may have the focus. */
  retry?: HTMLButtonElement;
  content: Content;
}

function add<Tag extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: Tag,
  part?: string,
  text?: string,
): HTMLElementTagNameMap[Tag] {
  const element = parent.appendChild(document.createElement(tag));
  if (part) element.setAttribute('part', part);
  if (text) element.textContent = text;
  return element;
}

function setAttribute(element: Element, name: string, old?: string, value?: string): void {
  if (value === old) return;
  if (value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

const partOf = ({ cell, best }: Content): string | undefined => cell && `cell ${cell.state}${best ? ' best' : ''}`;

function paintCell(painted: Painted, content: Content, product: ComparedProduct, scene: Scene): void {
  const { td, content: old } = painted;
  const { id, field, cell, best, first } = content;
  const { wording, now } = scene;
  setAttribute(td, 'part', partOf(old), partOf(content));
  setAttribute(td, 'data-product', old.id, id);
  setAttribute(td, 'data-field', old.field?.key, field?.key);
  setAttribute(td, 'data-state', old.cell?.state, cell?.state);
  setAttribute(td, 'data-reason', old.cell?.reason, cell?.reason);
  if (best !== old.best) td.toggleAttribute('data-best', !!best);
  painted.content = content;
  td.textContent = '';
  if (!cell || !field) return;

  const [main, note] = cellWords(cell, field, wording);
  const slotName = `cell:${product.id}:${field.key}`;
  const slotted = scene.slots.size && scene.slots.has(slotName);
  // The host's content stands in for a value, but never for the words that say there is none.
  if (!slotted || cell.value === undefined) td.append(main);
  if (slotted) add(td, 'slot', undefined, cell.value === undefined ? undefined : main).name = slotName;
  if (best) td.append(' ', add(td, 'span', 'badge', wording.t('compare.best')));

  const mayRetry = cell.state === 'unknown' && cell.reason !== 'missing';
  const call = mayRetry || now !== undefined ? findCall(scene.snapshot, product, field) : undefined;
  // One button for each failed call, not one in each of its cells.
  if (call && mayRetry && (call.state === 'unknown' ? first : cell.reason === 'stale')) {
    const button = td.appendChild((painted.retry ??= add(td, 'button', 'retry')));
    button.title = wording.t('retry');
    button.setAttribute('aria-label', wording.t('compare.retry', { name: product.name }));
    button.onclick = () => scene.retry(call);
  }
  if (note) td.append(' ', add(td, 'small', 'note', note));
  if (now !== undefined && call?.checkedAt) {
    const source = `${isolate(call.sourceId ?? '')} · ${formatAge(call.checkedAt, now, wording)}`;
    td.append(' ', add(td, 'small', 'source', source));
  }
}

const findCall = ({ calls }: ComparisonSnapshot, { id }: ComparedProduct, { tool }: Field): Call | undefined =>
  calls.find(({ name, args }) => args.productId === id && name === tool);

/**
 * Fills the rows that Lit has rendered with their cells, and touches only the cells that changed.
 * A template for each cell would cost several times as much in a table of thousands.
 */
export class CellPainter {
  readonly #rows = new WeakMap<Element, Painted[]>();
  #last?: Scene;

  paint(rows: Iterable<Element>, scene: Scene): void {
    const { snapshot, fields, productsInRows } = scene;
    const { products } = snapshot;
    const last = this.#last;
    const repaint = last?.wording !== scene.wording || last.slots !== scene.slots || last.now !== scene.now;
    this.#last = scene;

    const winners = fields.map((field) => field && bestProducts(products, field));
    const tools = fields.map((field) => field?.tool);
    const firsts = tools.map((tool, index) => tools.indexOf(tool) === index);
    const width = productsInRows ? fields.length : products.length;

    [...rows].forEach((row, y) => {
      const cells = this.#rows.get(row) ?? [];
      this.#rows.set(row, cells);
      while (cells.length < width) {
        const td = add(row, 'td');
        replacedWhole(td);
        cells.push({ td, content: {} });
      }
      while (cells.length > width) cells.pop()!.td.remove();

      cells.forEach((painted, x) => {
        const index = productsInRows ? x : y;
        const product = products[productsInRows ? y : x]!;
        const field = fields[index];
        const cell = field && product.cells[field.key];
        const best = winners[index]?.includes(product.id) || undefined;
        const first = firsts[index];
        const id = field && product.id;
        const old = painted.content;
        const same =
          old.cell === cell && old.field === field && old.id === id && old.best === best && old.first === first;
        if (repaint || !same) paintCell(painted, { id, field, cell, best, first }, product, scene);
      });
    });
  }
}
