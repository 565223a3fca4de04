import { isKnown } from '../core/states.js';
import type { Cell } from '../core/values/cell.js';
import type { Field } from '../core/values/fields.js';
import { reportProblem } from './events.js';

/**
 * A host's own drawing of a known cell: text, a node or a Lit template, or `undefined` for the kit's.
 * `Owner` is `{ productId }` in a table and `{ recordId }` in a record list.
 */
export type CellRenderer<Owner> = (cell: Cell, place: Owner & { readonly field: Field }) => unknown;

/** What an element's `renderCell` draws for a cell, if anything. One that throws spoils no value. */
export function hostDrawing<Owner>(
  host: Element & { readonly renderCell?: CellRenderer<Owner> | null },
  cell: Cell,
  place: Owner & { readonly field: Field },
): unknown {
  try {
    return (isKnown(cell) ? host.renderCell?.(cell, place) : undefined) ?? undefined;
  } catch (error) {
    reportProblem(host, `renderCell: ${error}`);
  }
}
