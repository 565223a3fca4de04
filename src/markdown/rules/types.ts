/** A stretch of text in one style. */
export interface Run {
  readonly text: string;
  /** Where it starts in the Markdown, which has the same characters there unless they are an entity. */
  readonly from: number;
  readonly strong?: boolean;
  readonly em?: boolean;
  readonly del?: boolean;
  readonly code?: boolean;
  /** As the text gave it, so not yet safe to follow. */
  readonly href?: string;
}

/** The text of one paragraph, heading, table cell or block of code, as a reader sees it. */
export type Passage = readonly Run[];

export interface Table {
  readonly type: 'table';
  readonly align: readonly ('center' | 'right' | undefined)[];
  /** The first row is the header. */
  readonly rows: readonly (readonly Passage[])[];
}

export interface ListItem {
  /** In a numbered list, the number as it was written. */
  readonly number?: number;
  readonly blocks: readonly Block[];
}

export type Block = (
  | { readonly type: 'paragraph' | 'code'; readonly passage: Passage }
  | { readonly type: 'heading'; readonly depth: number; readonly passage: Passage }
  | { readonly type: 'quote'; readonly blocks: readonly Block[] }
  | { readonly type: 'list'; readonly items: readonly ListItem[] }
  | { readonly type: 'rule' }
  | Table
) & {
  /** The direction of its words. A block inside another, or one with no words, has none of its own. */
  readonly dir?: 'ltr' | 'rtl';
};
