import type { Block, Passage, Table } from '../markdown/types.js';

/** A passage, with what its place in the Markdown says about it. */
export interface Entry {
  readonly passage: Passage;
  /** The same for entries that stand side by side, such as the items of one list, or headings of one depth. */
  readonly level: string;
  readonly isHeading?: boolean;
  /** The line that a list stands under, where that ends in a colon or is a heading. */
  readonly intro?: string;
  /** For a cell: the header of its column, the first cell of its row, the whole row, and whether it heads one itself. */
  readonly cell?: {
    readonly column: string;
    readonly first: string;
    readonly row: readonly string[];
    readonly isHead: boolean;
  };
}

function cellsOf({ rows }: Table): Entry[] {
  return rows.flatMap((cells, rowIndex) => {
    const row = rowIndex ? cells.map(({ text }) => text) : [];
    return cells.map((passage, index) => {
      const column = rowIndex ? rows[0]![index]!.text : '';
      return {
        passage,
        level: 'cell',
        cell: { column, first: index ? (row[0] ?? '') : '', row, isHead: !rowIndex || !index },
      };
    });
  });
}

function introOf(block?: Block): string | undefined {
  const text = block && 'passage' in block ? block.passage.text.trim() : '';
  return block?.type === 'heading' || /[:：]$/.test(text) ? text.slice(-200) : undefined;
}

/** The passages of some blocks, in reading order. */
export function outlineOf(blocks: readonly Block[], level = '', intro?: string): Entry[] {
  return blocks.flatMap((block, index): Entry[] => {
    switch (block.type) {
      case 'rule':
        return [];
      case 'table':
        return cellsOf(block).map((entry) => ({ ...entry, intro: introOf(blocks[index - 1]) }));
      case 'quote':
        return outlineOf(block.blocks, level, intro);
      case 'list':
        return block.items.flatMap((item) => outlineOf(item, `${level}-`, introOf(blocks[index - 1])));
      case 'heading':
        return [{ passage: block.passage, level: `${level}#${block.depth}`, isHeading: true }];
      default:
        return [{ passage: block.passage, level, intro }];
    }
  });
}
