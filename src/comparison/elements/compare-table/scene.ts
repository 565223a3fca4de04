import type { Wording } from '../../../base/wording/wording.js';
import type { Call } from '../../../core/tools/types.js';
import type { Field } from '../../../core/values/fields.js';
import type { ComparedProduct } from '../../rules/types.js';
import type { CompareKey } from '../../texts/compare-table.js';

/** Fields under one heading. Those with no group come first, under none. */
export interface Section {
  /** The header of its group. */
  readonly heading?: (scope: 'colgroup' | 'rowgroup', span: number) => unknown;
  /** Empty while the group is closed. */
  readonly fields: readonly Field[];
}

/** All that one update of the table is drawn from. */
export interface Scene {
  readonly products: readonly ComparedProduct[];
  readonly calls: readonly Call[];
  readonly sections: readonly Section[];
  /** The fields that are highlighted. */
  readonly differing: readonly Field[];
  readonly productsInRows: boolean;
  readonly wording: Wording<CompareKey>;
  /** The names of the cell slots that the host has filled. */
  readonly slots: ReadonlySet<string>;
  /** Whether the products' names and pictures may yet come. */
  readonly isAwaited: boolean;
  /** Whether each header has room for a picture. Alike for all, so that the columns line up. */
  readonly hasPictures: boolean;
  /** The longest word of any name, so that all names have one size. */
  readonly nameLetters: number;
  readonly controls?: {
    removeButton(product: ComparedProduct): unknown;
    view(product: ComparedProduct, open: (click: MouseEvent) => void): unknown;
  };
  /** Present while sources are on show. */
  readonly sources?: { readonly now: number; draw(call?: Call): Node | undefined };
  open(product: ComparedProduct, click: MouseEvent): void;
  retry(call: Call): void;
  /** Widens the columns, if they could not hold a word of this length. */
  makeRoom(letters: number): void;
}
