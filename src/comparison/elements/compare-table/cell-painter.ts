import { bestProducts, type Ranking, rankingOf } from '../../rules/ranking.js';
import type { ComparedProduct } from '../../rules/types.js';
import type { Field } from '../../../core/values/fields.js';
import { type CellRenderer, hostDrawing } from '../../../base/cell-renderer.js';
import { cellPart } from '../../../base/cell-view.js';
import { replacedWhole } from '../../../base/outside-edits.js';
import { cellContent, drawingNode, type Entry, type Kept, type Surroundings } from './cell-content.js';

export interface Scene extends Surroundings {
  /** The fields on show. `undefined` holds the place of a closed group in the `rows` layout. */
  readonly fields: readonly (Field | undefined)[];
  /** The fields that are highlighted. */
  readonly differing: ReadonlySet<Field>;
  readonly productsInRows: boolean;
}

type Host = Element & { readonly renderCell?: CellRenderer<{ readonly productId: string }> | null };

/** What all cells of one field have in common. */
interface Line extends Pick<Entry, 'field' | 'differs' | 'first'> {
  readonly winners: readonly string[];
  readonly ranking?: Ranking;
}

interface Painted extends Kept {
  readonly td: HTMLTableCellElement;
  product?: ComparedProduct;
  /** Both are absent in the place of a closed group. */
  line?: Line;
  entry?: Entry;
}

const isSameLine = (a: Line, b: Line): boolean =>
  a.field === b.field &&
  a.differs === b.differs &&
  a.first === b.first &&
  a.ranking === b.ranking &&
  a.winners.length === b.winners.length &&
  a.winners.every((id, index) => id === b.winners[index]);

/** A line for each field. One that has not changed keeps its identity, as a product does. */
function linesOf({ snapshot, fields, differing }: Scene, before: readonly (Line | undefined)[]): (Line | undefined)[] {
  const tools = fields.map((field) => field?.tool);
  return fields.map((field, index) => {
    if (!field) return;
    const winners = bestProducts(snapshot.products, field);
    const ranking = winners.length ? rankingOf(snapshot.products, field) : undefined;
    const line = { field, winners, ranking, differs: differing.has(field), first: tools.indexOf(field.tool) === index };
    const old = before[index];
    return old && isSameLine(old, line) ? old : line;
  });
}

const entryOf = (product: ComparedProduct, { field, winners, ranking, differs, first }: Line): Entry => ({
  product,
  field,
  cell: product.cells[field.key]!,
  best: winners.includes(product.id) ? ranking : undefined,
  differs,
  first,
});

const hasSameValue = (a?: Entry, b?: Entry): boolean =>
  a?.cell === b?.cell && a?.field === b?.field && a?.product.id === b?.product.id;

const hasSameMarks = (a?: Entry, b?: Entry): boolean =>
  a?.best === b?.best && a?.differs === b?.differs && a?.first === b?.first;

const partOf = ({ cell, field, best, differs }: Entry): string =>
  `${cellPart(cell, field)}${best ? ' best' : ''}${differs ? ' differs' : ''}`;

function setAttribute(td: Element, name: string, value?: string): void {
  if (value === undefined) td.removeAttribute(name);
  else td.setAttribute(name, value);
}

function updateAttributes(td: Element, old?: Entry, entry?: Entry): void {
  setAttribute(td, 'part', entry && partOf(entry));
  if (entry?.product.id !== old?.product.id) setAttribute(td, 'data-product', entry?.product.id);
  if (entry?.field !== old?.field) setAttribute(td, 'data-field', entry?.field.key);
  if (entry?.cell.state !== old?.cell.state) setAttribute(td, 'data-state', entry?.cell.state);
  if (entry?.cell.reason !== old?.cell.reason) setAttribute(td, 'data-reason', entry?.cell.reason);
  if (!entry?.best !== !old?.best) td.toggleAttribute('data-best', !!entry?.best);
}

/** Where words take the place of words, their node stays, which spares the browser most of its work. */
function fill(td: Element, content: readonly (Node | string)[]): void {
  const [words] = content;
  const node = td.firstChild;
  if (content.length === 1 && typeof words === 'string' && node instanceof Text && !node.nextSibling) node.data = words;
  else td.replaceChildren(...content);
}

/**
 * Fills the rows that Lit has rendered with their cells, and touches only the cells that changed.
 * A template for each cell would cost several times as much in a table of thousands.
 */
export class CellPainter {
  readonly #host: Host;
  readonly #rows = new WeakMap<Element, Painted[]>();
  #lines: readonly (Line | undefined)[] = [];
  #last?: Scene & Pick<Host, 'renderCell'>;

  constructor(host: Host) {
    this.#host = host;
  }

  paint(rows: Iterable<Element>, scene: Scene): void {
    const { productsInRows } = scene;
    const { products } = scene.snapshot;
    const { renderCell } = this.#host;
    const last = this.#last;
    const redrawAll = last?.wording !== scene.wording || last.renderCell !== renderCell;
    const repaintAll = redrawAll || last.slots !== scene.slots || last.now !== scene.now;
    const lines = (this.#lines = linesOf(scene, this.#lines));
    this.#last = { ...scene, renderCell };

    [...rows].forEach((row, y) => {
      this.#cellsOf(row, productsInRows ? lines.length : products.length).forEach((painted, x) => {
        const product = products[productsInRows ? y : x]!;
        const line = lines[productsInRows ? x : y];
        if (!repaintAll && painted.product === product && painted.line === line) return;
        const old = painted.entry;
        const entry = line && entryOf(product, line);
        painted.product = product;
        painted.line = line;
        painted.entry = entry;

        const isSameValue = hasSameValue(old, entry);
        if (!repaintAll && isSameValue && hasSameMarks(old, entry)) return;
        if (redrawAll || !isSameValue) painted.drawing = entry && renderCell ? this.#draw(entry) : undefined;
        updateAttributes(painted.td, old, entry);
        fill(painted.td, entry ? cellContent(entry, scene, painted) : []);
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
