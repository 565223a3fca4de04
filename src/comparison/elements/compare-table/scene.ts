import type { CellRenderer } from '../../../base/cell-renderer.js';
import type { QueryElement } from '../../../base/query-element.js';
import type { Wording } from '../../../base/wording/wording.js';
import type { Call } from '../../../core/tools/types.js';
import type { Field } from '../../../core/values/fields.js';
import type { ComparedProduct, ComparisonSnapshot } from '../../rules/types.js';
import type { CompareKey } from '../../texts/compare-table.js';

type Flag =
  'differencesOnly' | 'highlightDifferences' | 'hideEmpty' | 'showSources' | 'removable' | 'pickable' | 'buyable';

/** The element, as its views and parts know it. */
export interface Table extends QueryElement<ComparisonSnapshot>, Record<Flag, boolean> {
  readonly layout: 'columns' | 'rows';
  readonly list?: unknown;
  readonly linkPattern?: unknown;
  readonly renderCell?: CellRenderer<{ readonly productId: string }> | null;
}

/** Fields under one group's heading. Those with no group come first, under none. */
export interface Section {
  readonly heading?: (scope: 'col' | 'rowgroup', span: number) => unknown;
  /** Empty while the group is closed. */
  readonly fields: readonly Field[];
}

/** All that one update of the table is drawn from. The parts that load on use add to it. */
export interface Scene {
  readonly table: Table;
  readonly wording: Wording<CompareKey>;
  /** The names of the cell slots that the host has filled. */
  readonly slots: ReadonlySet<string>;
  /** Whether names, pictures and variants may yet come. Room is kept for them, so that the rows do not move. */
  readonly mayBring: boolean;
  products: readonly ComparedProduct[];
  sections: readonly Section[];
  /** The fields that are highlighted. */
  differing: readonly Field[];
  /** Draws the table with a product in each row. */
  rowsView?(scene: Scene): unknown;
  removeButton?(product: ComparedProduct): unknown;
  /** What goes under a product's name. */
  controls?(product: ComparedProduct): unknown;
  /** What the host's `renderCell` makes of a cell. It is the same node until the value changes. */
  draw?(product: ComparedProduct, field: Field): Node | undefined;
  /** Present while sources are on show. */
  sources?: { readonly now: number; draw(call?: Call): Node | undefined };
}

export const callOf = ({ snapshot }: Table, id: string, tool?: string): Call | undefined =>
  snapshot.calls.find(({ name, args }) => args.productId === id && name === tool);

/** For a button that is about to go, so that the keyboard's place does not go with it. */
export const focusTable = (table: Table): void =>
  table.renderRoot.querySelector<HTMLElement>('.scroller')?.focus({ preventScroll: true });
