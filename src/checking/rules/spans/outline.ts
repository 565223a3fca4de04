import type { Block, Passage, Table } from '../../../markdown/rules/types.js';

/** A passage, with what its place in the Markdown says about it. */
export interface Entry {
  readonly passage: Passage;
  /** The same for entries that stand side by side, such as the items of one list, or headings of one depth. */
  readonly level: string;
  readonly isHeading?: boolean;
  /** The line that a list stands under, where that ends in a colon or is a heading. */
  readonly intro?: string;
  /** The text of each item or row, where a list or a table follows. */
  readonly items?: readonly string[];
  /** The passage that ends that list. */
  readonly lastItem?: Passage;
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

function lastPassage(block?: Block): Passage | undefined {
  if (block?.type === 'table') return block.rows.at(-1)?.at(-1);
  if (block?.type === 'list') return lastPassage(block.items.flat().at(-1));
  if (block?.type === 'quote') return lastPassage(block.blocks.at(-1));
  return block && 'passage' in block ? block.passage : undefined;
}

function itemsOf(block?: Block): string[] | undefined {
  if (block?.type === 'table') return block.rows.slice(1).map((row) => row.map(({ text }) => text).join(' | '));
  if (block?.type === 'list')
    return block.items.map(([first]) => (first && 'passage' in first ? first.passage.text : ''));
}

/** The passages of some blocks, in reading order. */
export function outlineOf(blocks: readonly Block[], level = '', intro?: string): Entry[] {
  return blocks.flatMap((block, index): Entry[] => {
    const items = itemsOf(blocks[index + 1]);
    const ahead = { items, lastItem: items && lastPassage(blocks[index + 1]) };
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
        return [{ passage: block.passage, level: `${level}#${block.depth}`, isHeading: true, ...ahead }];
      default:
        return [{ passage: block.passage, level, intro, ...ahead }];
    }
  });
}
