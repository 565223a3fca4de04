import { bestProducts } from '../../core/comparison/ranking.js';
import type { Field } from '../../core/values/fields.js';
import { type CellRenderer, hostDrawing } from '../shared/cell-renderer.js';
import { cellPart } from '../shared/cell-view.js';
import { replacedWhole } from '../shared/outside-edits.js';
import { cellContent, drawingNode, type Entry, type Kept, type Surroundings } from './cell-content.js';

export interface Scene extends Surroundings {
  /** The fields on show. `undefined` holds the place of a closed group in the `rows` layout. */
  readonly fields: readonly (Field | undefined)[];
  /** The fields that are highlighted. */
  readonly differing: ReadonlySet<Field>;
  readonly productsInRows: boolean;
}

type Host = Element & { readonly renderCell?: CellRenderer<{ readonly productId: string }> | null };

interface Painted extends Kept {
  readonly td: HTMLTableCellElement;
  /** Absent in the place of a closed group. */
  entry?: Entry;
}

const hasSameValue = (a?: Entry, b?: Entry): boolean =>
  a?.cell === b?.cell && a?.field === b?.field && a?.product.id === b?.product.id;

const hasSameMarks = (a?: Entry, b?: Entry): boolean =>
  a?.best === b?.best && a?.differs === b?.differs && a?.first === b?.first;

const ATTRIBUTES = Object.entries<(entry: Entry) => string | undefined>({
  part: ({ cell, field, best, differs }) =>
    `${cellPart(cell, field)}${best ? ' best' : ''}${differs ? ' differs' : ''}`,
  'data-product': ({ product }) => product.id,
  'data-field': ({ field }) => field.key,
  'data-state': ({ cell }) => cell.state,
  'data-reason': ({ cell }) => cell.reason,
  'data-best': ({ best }) => (best ? '' : undefined),
});

function updateAttributes(td: Element, old?: Entry, entry?: Entry): void {
  for (const [name, read] of ATTRIBUTES) {
    const value = entry && read(entry);
    if (value === (old && read(old))) continue;
    if (value === undefined) td.removeAttribute(name);
    else td.setAttribute(name, value);
  }
}

/**
 * Fills the rows that Lit has rendered with their cells, and touches only the cells that changed.
 * A template for each cell would cost several times as much in a table of thousands.
 */
export class CellPainter {
  readonly #host: Host;
  readonly #rows = new WeakMap<Element, Painted[]>();
  #last?: Scene & Pick<Host, 'renderCell'>;

  constructor(host: Host) {
    this.#host = host;
  }

  paint(rows: Iterable<Element>, scene: Scene): void {
    const { snapshot, fields, differing, productsInRows } = scene;
    const { products } = snapshot;
    const { renderCell } = this.#host;
    const last = this.#last;
    const redrawAll = last?.wording !== scene.wording || last.renderCell !== renderCell;
    const repaintAll = redrawAll || last.slots !== scene.slots || last.now !== scene.now;
    this.#last = { ...scene, renderCell };

    const winners = fields.map((field) => field && bestProducts(products, field));
    const tools = fields.map((field) => field?.tool);
    const firsts = tools.map((tool, index) => tools.indexOf(tool) === index);

    [...rows].forEach((row, y) => {
      this.#cellsOf(row, productsInRows ? fields.length : products.length).forEach((painted, x) => {
        const index = productsInRows ? x : y;
        const product = products[productsInRows ? y : x]!;
        const field = fields[index];
        const entry = field && {
          product,
          field,
          cell: product.cells[field.key]!,
          best: winners[index]!.includes(product.id),
          differs: differing.has(field),
          first: firsts[index]!,
        };
        const isSameValue = hasSameValue(painted.entry, entry);
        if (!repaintAll && isSameValue && hasSameMarks(painted.entry, entry)) return;
        if (redrawAll || !isSameValue) painted.drawing = entry && renderCell ? this.#draw(entry) : undefined;
        updateAttributes(painted.td, painted.entry, entry);
        painted.td.replaceChildren(...(entry ? cellContent(entry, scene, painted) : []));
        painted.entry = entry;
      });
    });
  }

  #cellsOf(row: Element, count: number): Painted[] {
    const cells = this.#rows.get(row) ?? [];
    this.#rows.set(row, cells);
    while (cells.length < count) {
      const td = row.appendChild(document.createElement('td'));
      replacedWhole(td);
      cells.push({ td });
    }
    while (cells.length > count) cells.pop()!.td.remove();
    return cells;
  }

  #draw({ product, field, cell }: Entry): Node | undefined {
    const drawing = hostDrawing(this.#host, cell, { productId: product.id, field });
    return drawing === undefined ? drawing : drawingNode(drawing);
  }
}
