import { render } from 'lit';
import { type CellRenderer, hostDrawing } from '../../../base/cell-renderer.js';
import { cellPart } from '../../../base/cell-view.js';
import { replacedWhole } from '../../../base/outside-edits.js';
import type { Field } from '../../../core/values/fields.js';
import { bestProducts, rankingOf } from '../../rules/ranking.js';
import type { ComparedProduct } from '../../rules/types.js';
import { cellContent, type Entry, type Kept, span } from './cell-content.js';
import type { Scene } from './scene.js';

type Host = Element & { readonly renderCell?: CellRenderer<{ readonly productId: string }> | null };

interface Painted extends Kept {
  readonly td: Element;
  /** What it shows. Absent in the place of a closed group. */
  entry?: Entry;
}

/** For each field on show, what gives a product's entry. In the `rows` layout, a closed group keeps an empty place. */
function entryMakers({
  products,
  sections,
  differing,
  productsInRows,
}: Scene): ((product: ComparedProduct) => Entry | undefined)[] {
  const fields = sections.flatMap<Field | undefined>(({ fields }) =>
    productsInRows && !fields[0] ? [undefined] : fields,
  );
  const tools = fields.map((field) => field?.tool);
  return fields.map((field, index) => {
    if (!field) return () => undefined;
    const winners = bestProducts(products, field);
    const ranking = winners.length ? rankingOf(products, field) : undefined;
    const differs = differing.includes(field);
    const first = tools.indexOf(field.tool) === index;
    return (product) => {
      const best = winners.includes(product.id) ? ranking : undefined;
      return { product, field, cell: product.cells[field.key]!, best, differs, first };
    };
  });
}

const hasSameValue = (a?: Entry, b?: Entry): boolean =>
  a?.cell === b?.cell && a?.field === b?.field && a?.product.id === b?.product.id;

const hasSameMarks = (a?: Entry, b?: Entry): boolean =>
  a?.best === b?.best && a?.differs === b?.differs && a?.first === b?.first;

function setAttribute(td: Element, name: string, old?: string, value?: string): void {
  if (value === old) return;
  if (value === undefined) td.removeAttribute(name);
  else td.setAttribute(name, value);
}

const partOf = ({ cell, field, best, differs }: Entry): string =>
  `${cellPart(cell, field)}${best ? ' best' : ''}${differs ? ' differs' : ''}`;

function updateAttributes(td: Element, old?: Entry, entry?: Entry): void {
  const hasSamePart = old?.cell.state === entry?.cell.state && old?.field === entry?.field && hasSameMarks(old, entry);
  if (!hasSamePart) setAttribute(td, 'part', '', entry && partOf(entry));
  setAttribute(td, 'data-product', old?.product.id, entry?.product.id);
  setAttribute(td, 'data-field', old?.field.key, entry?.field.key);
  setAttribute(td, 'data-state', old?.cell.state, entry?.cell.state);
  setAttribute(td, 'data-reason', old?.cell.reason, entry?.cell.reason);
  setAttribute(td, 'data-best', old?.best && '', entry?.best && '');
}

/** Where words take the place of words, their node stays, which spares the browser most of its work. */
function fill(td: Element, content: readonly (Node | string)[]): void {
  const [words] = content;
  const node = td.firstChild;
  if (content.length === 1 && typeof words === 'string' && node instanceof Text && !node.nextSibling) node.data = words;
  else td.replaceChildren(...content);
}

/** In a new row, a copy of the cell before has most of the attributes already. */
function addCell(row: Element, before?: Painted): Painted {
  const td = row.appendChild((before?.td.cloneNode() as Element | undefined) ?? document.createElement('td'));
  replacedWhole(td);
  return { td, entry: before?.entry };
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

  paint(rows: NodeListOf<Element>, scene: Scene): void {
    const { products, productsInRows } = scene;
    const { renderCell } = this.#host;
    const last = this.#last;
    const redrawAll = last?.wording !== scene.wording || last.renderCell !== renderCell;
    const repaintAll = redrawAll || last.slots !== scene.slots || last.sources?.now !== scene.sources?.now;
    const makers = entryMakers(scene);
    const count = (productsInRows ? makers : products).length;
    this.#last = { ...scene, renderCell };

    rows.forEach((row, y) => {
      const cells = this.#rows.get(row) ?? [];
      this.#rows.set(row, cells);
      while (cells.length > count) cells.pop()!.td.remove();
      const isNew = !cells.length;
      for (let x = 0; x < count; x++) {
        const entry = productsInRows ? makers[x]!(products[y]!) : makers[y]!(products[x]!);
        const isSameValue = !!cells[x] && hasSameValue(cells[x]!.entry, entry);
        const painted = (cells[x] ??= addCell(row, isNew ? cells[x - 1] : undefined));
        if (!repaintAll && isSameValue && hasSameMarks(painted.entry, entry)) continue;
        if (redrawAll || !isSameValue) painted.drawing = entry && renderCell ? this.#draw(entry) : undefined;
        updateAttributes(painted.td, painted.entry, entry);
        painted.entry = entry;
        fill(painted.td, entry ? cellContent(entry, scene, painted) : []);
      }
    });
  }

  #draw({ product, field, cell }: Entry): Node | undefined {
    const drawing = hostDrawing(this.#host, cell, { productId: product.id, field });
    if (drawing === undefined) return;
    const holder = span('breaks');
    render(drawing, holder);
    return holder;
  }
}
