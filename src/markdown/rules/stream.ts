import { OPENING_CHARS, parseMarkdown, type PlacedBlock } from './parse.js';
import type { Block, Passage } from './types.js';

/** Ends that would flash up as signs before they turn into something else. */
const UNFINISHED_MARKUP = [
  // A list marker, a rule, a fence or a heading, with nothing after it
  /^[-*+=#>`~|:\d.) \t]{1,80}$/,
  // A link
  /!?\[[^[\]]{0,200}(\](\([^)\s]{0,2000})?)?$/,
  // Signs that may open or close a style, and half an entity or escape
  /[*~`]{1,8}$|&#?\w{0,8}$|\\$/,
];

/** A style that has begun and not yet ended. */
const OPEN_STYLE = /(?<![*\w])\*{1,3}(?=[^\s*])|~~(?=\S)|`/g;

/** A text as far as it can be drawn. A row waits for its end, and a table's header for the line of dashes. */
function drawable(text: string): string {
  const lineBefore = (end: number): string => text.slice(0, end).slice(text.lastIndexOf('\n', end - 1) + 1);
  const line = lineBefore(text.length);
  const start = text.length - line.length;
  const shown = line.includes('|') ? '' : UNFINISHED_MARKUP.reduce((rest, end) => rest.replace(end, ''), line);
  if (shown || !start) return text.slice(0, start + shown.length);
  const above = lineBefore(start - 1);
  const top = start - 1 - above.length;
  const isHeader = above.includes('|') && !(top && lineBefore(top - 1).includes('|'));
  return text.slice(0, isHeader ? top : start);
}

function lastPassage(blocks: readonly Block[]): Passage {
  const last = blocks.at(-1);
  if (last?.type === 'list') return lastPassage(last.items.at(-1)!.blocks);
  if (last?.type === 'quote') return lastPassage(last.blocks);
  return last?.type === 'paragraph' || last?.type === 'heading' ? last.passage : [];
}

/** Bold text shows as bold from its first word, if the signs that would end it do end it. */
function parseOpen(text: string, offset: number): PlacedBlock[] {
  const endOf = (placed: PlacedBlock[]): Passage => lastPassage(placed.map(({ block }) => block));
  const plain = parseMarkdown(text, offset);
  const open = endOf(plain).flatMap((run) => (!run.code && run.text.match(OPEN_STYLE)) || []);
  if (!open.length) return plain;
  const words = text.replace(/[\s\p{Ps}]{1,8}$/u, '');
  const closed = parseMarkdown(words + open.reverse().join(''), offset);
  return endOf(closed).some((run) => run.from + run.text.length > offset + words.length) ? plain : closed;
}

/** A list or table with the items or rows of its continuation, less the last `drop` of them. */
function joined(first: Block | undefined, next: Block, drop = 0): Block {
  const kept = <Part>(parts: readonly Part[]): Part[] => parts.slice(0, parts.length - drop);
  if (next.type === 'list') {
    const items = kept(next.items);
    return first?.type === 'list' ? { ...first, items: first.items.concat(items) } : { ...next, items };
  }
  if (next.type !== 'table') return next;
  const rows = kept(next.rows);
  return first?.type === 'table' ? { ...first, rows: first.rows.concat(rows.slice(1)) } : { ...next, rows };
}

/** The next token can still change the last block, item or row, or join it to the one before. */
const OPEN = 2;

/** The start of a text, which is not parsed again. */
interface Settled {
  readonly length: number;
  readonly blocks: readonly Block[];
  /** The list or table in the middle of which it ends. */
  readonly begun?: Block;
  /** That table's first two lines, without which the rows to come are no table. */
  readonly header?: string;
}

const NOTHING: Settled = { length: 0, blocks: [] };

/** Reads a Markdown text that may still grow. Finished blocks, items and rows stay the same objects. */
export class MarkdownStream {
  #last?: { text: string; isStreaming: boolean; blocks: readonly Block[] };
  #settled = NOTHING;

  read(text: string, isStreaming = false): readonly Block[] {
    const last = this.#last;
    if (last?.text === text && last.isStreaming === isStreaming) return last.blocks;
    const blocks = this.#parse(text, isStreaming, text.startsWith(last?.text ?? '') ? this.#settled : NOTHING);
    this.#last = { text, isStreaming, blocks };
    return blocks;
  }

  #parse(text: string, isStreaming: boolean, before: Settled): Block[] {
    const { header = '' } = before;
    const rest = header + text.slice(before.length);
    const offset = before.length - header.length;
    const placed = isStreaming ? parseOpen(drawable(rest).trimEnd(), offset) : parseMarkdown(rest, offset);
    const blockAt = (index: number, drop?: number): Block =>
      joined(index ? undefined : before.begun, placed[index]!.block, drop);
    const blocks = before.blocks.concat(placed.map((_, index) => blockAt(index)));

    const upTo = (index: number, end: number): Settled => ({
      length: offset + end,
      blocks: blocks.slice(0, before.blocks.length + index),
    });
    const last = placed.at(-1);
    const cut = last?.parts.at(-OPEN) ?? 0;
    this.#settled = before;
    if (last && cut > last.start + OPENING_CHARS) {
      const index = placed.length - 1;
      const header = last.block.type === 'table' ? rest.slice(last.start, last.parts[0]) : '';
      this.#settled = { ...upTo(index, cut), begun: blockAt(index, OPEN), header };
    } else if (placed.length > OPEN) {
      this.#settled = upTo(placed.length - OPEN, placed.at(-OPEN)!.start);
    }
    return blocks;
  }
}
