/** A stretch of text in one style. */
export interface Run {
  readonly text: string;
  readonly strong?: boolean;
  readonly em?: boolean;
  readonly del?: boolean;
  readonly code?: boolean;
  /** As the text gave it, so not yet safe to follow. */
  readonly href?: string;
}

/** The text of one paragraph, heading or table cell, as a reader sees it. */
export interface Passage {
  readonly text: string;
  /** Together they spell `text`. */
  readonly runs: readonly Run[];
  /** Where each character of `text` stands in the Markdown that was parsed. */
  readonly offsets: readonly number[];
}

export interface Table {
  readonly type: 'table';
  readonly align: readonly ('left' | 'center' | 'right' | null)[];
  /** The first row is the header. */
  readonly rows: readonly (readonly Passage[])[];
}

export type Block =
  | { readonly type: 'paragraph' | 'code'; readonly passage: Passage }
  | { readonly type: 'heading'; readonly depth: number; readonly passage: Passage }
  | { readonly type: 'quote'; readonly blocks: readonly Block[] }
  /** `first` is the first number of a numbered list. */
  | { readonly type: 'list'; readonly first?: number; readonly items: readonly (readonly Block[])[] }
  | { readonly type: 'rule' }
  | Table;
