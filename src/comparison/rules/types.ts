import type { BaseSnapshot } from '../../core/query/types.js';
import type { Cell } from '../../core/values/cell.js';
import type { Field, FieldInput } from '../../core/values/fields.js';

/** What heads a product's column. */
export interface ProductHeader {
  readonly name?: string;
  readonly image?: string;
  readonly href?: string;
}

/** An id, or an id with the host's own header values, which win over a tool's. */
export type ProductInput = string | number | (ProductHeader & { readonly id: string | number });

export interface ListedProduct extends ProductHeader {
  readonly id: string;
}

/** A product in a compare list. */
export interface Entry extends ListedProduct {
  /** The product that the visitor ticked, where they have picked this variant of it since. */
  readonly variantOf?: string;
  /** The language that such a variant is named in. Without it, the variant goes by the name on the product's card. */
  readonly lang?: string;
}

export type Entries = readonly Entry[];

/** A call that a model proposed. Nothing in it is trusted. */
export interface PlanEntry {
  readonly name: string;
  readonly args?: unknown;
}

/** Each list may also be given in its attribute form. */
export interface ComparisonInput {
  products?: readonly ProductInput[] | string | null;
  fields?: readonly FieldInput[] | string | null;
  plan?: readonly PlanEntry[] | string | null;
}

/** Another version of a product, such as a size or a colour. Its `id` is a product id. */
export interface ProductVariant {
  readonly id: string;
  readonly label: string;
}

export type Notice = { readonly text: string; readonly image?: string; readonly href?: string };

export interface ComparedProduct extends ListedProduct {
  /** The id, where nobody has given a name. */
  readonly name: string;
  /** Present where the product's result lists any. */
  readonly variants?: readonly ProductVariant[];
  /** Its result says that only its own page can put it in the cart. */
  readonly buyOnPage?: boolean;
  /** What a shopper must be told of it, such as an allergen. */
  readonly notices?: readonly Notice[];
  readonly cells: Readonly<Record<string, Cell>>;
}

export interface ComparisonSnapshot extends BaseSnapshot {
  readonly kind: 'comparison';
  /** The fields with their defaults filled in, and the products' attributes in place of `*`. */
  readonly fields: readonly Field[];
  readonly products: readonly ComparedProduct[];
}
