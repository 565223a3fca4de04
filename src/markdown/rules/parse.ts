import type { SyntaxNode } from '@lezer/common';
import { childrenOf, isGreaterThan, literal, MAX_DEPTH, readPassage, type Source, textOf } from './passage.js';
import { chatParser } from './syntax.js';
import type { Block, ListItem, Passage } from './types.js';

/** How much of a block decides its direction. */
export const OPENING_CHARS = 400;

/** A Hebrew or Arabic text often starts with a Latin name, so its first letter, which `dir="auto"` goes by, misleads. */
function directionOf(text: string): Block['dir'] {
  const words = (text.slice(0, OPENING_CHARS).match(/\S+/g) ?? []).filter((word) => /\p{L}/u.test(word));
  const rightToLeft = words.filter((word) => /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(word));
  return words.length ? (rightToLeft.length * 3 >= words.length ? 'rtl' : 'ltr') : undefined;
}

/** A list's items, or the rows under a table's header. */
const partsOf = (node: SyntaxNode): SyntaxNode[] => node.getChildren(node.name === 'Table' ? 'TableRow' : 'ListItem');

/** An empty cell has no node, and shows as two bars in a row. A row keeps cells for which the header has none. */
const readCells = (source: Source, row: SyntaxNode): Passage[] =>
  childrenOf(row).flatMap((child) => {
    if (child.name === 'TableCell') return [readPassage(source, child)];
    return child.prevSibling?.name === child.name ? [[]] : [];
  });

function readItem(source: Source, node: SyntaxNode, depth: number): ListItem {
  const number = parseInt(textOf(source, node.getChild('ListMark')!));
  return { ...(number >= 0 && { number }), blocks: readBlocks(source, node, depth) };
}

const readBlocks = (source: Source, parent: SyntaxNode, depth: number): Block[] =>
  parent.getChildren('Block').map((node) => readBlock(source, node, depth + 1));

function readBlock(source: Source, node: SyntaxNode, depth: number): Block {
  const { name } = node;
  const paragraph = (): Block => ({ type: 'paragraph', passage: readPassage(source, node) });
  if (depth > MAX_DEPTH) return paragraph();
  if (name.includes('Heading')) return { type: 'heading', depth: +name.at(-1)!, passage: readPassage(source, node) };
  switch (name) {
    case 'FencedCode':
    case 'CodeBlock':
      return { type: 'code', passage: node.getChildren('CodeText').flatMap((at) => literal(source, at.from, at.to)) };
    case 'Blockquote':
      return isGreaterThan(source, node) ? paragraph() : { type: 'quote', blocks: readBlocks(source, node, depth) };
    case 'BulletList':
    case 'OrderedList': {
      const items = partsOf(node);
      // "12." alone is an answer, and "2024. It was…" starts with a year.
      if (items.length === 1 && /^\s*(\d+\.\s*$|\d{3})/.test(textOf(source, node))) return paragraph();
      return { type: 'list', items: items.map((item) => readItem(source, item, depth)) };
    }
    case 'Table': {
      const dashes = textOf(source, node.getChild('TableDelimiter')!).match(/:?-+:?/g)!;
      return {
        type: 'table',
        align: dashes.map((cell) => (/:.*:/.test(cell) ? 'center' : cell.endsWith(':') ? 'right' : undefined)),
        rows: [node.getChild('TableHeader')!, ...partsOf(node)].map((row) => readCells(source, row)),
      };
    }
    case 'HorizontalRule':
      return { type: 'rule' };
    default:
      return paragraph();
  }
}

export interface PlacedBlock {
  readonly block: Block;
  /** Where its first line starts in the text that was parsed. */
  readonly start: number;
  /** The same for each item of a list, or each row under a table's header. */
  readonly parts: readonly number[];
}

/** The blocks of a Markdown text. `offset` is where the text stands in its message. */
export function parseMarkdown(text: string, offset = 0): PlacedBlock[] {
  // A line may end in spaces or a carriage return, but the parser's tables may not. No character changes its place.
  const tree = chatParser.parse(text.replaceAll('\r', ' ').replace(/(?<=[-:] ?)\|( +)$/gm, '$1|'));
  const source = { text, offset };
  const lineOf = ({ from }: SyntaxNode): number => text.lastIndexOf('\n', from) + 1;
  return tree.topNode.getChildren('Block').map((node) => ({
    block: { ...readBlock(source, node, 0), dir: directionOf(textOf(source, node)) },
    start: lineOf(node),
    parts: partsOf(node).map(lineOf),
  }));
}
