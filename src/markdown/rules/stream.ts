import { type Block, OPENING_CHARS, parseMarkdown } from './parse.js';

/** Ends that would flash up as signs before they turn into something else. */
const UNFINISHED_MARKUP = [
  // A row of a table
  /^[^|]*\|.*/,
  // A list marker, a rule, a fence or a heading, with nothing after it
  /^[-*+=#>`~:\d.) \t]{1,80}$/,
  // A link
  /!?\[[^[\]]{0,200}(\](\([^)\s]{0,2000})?)?$/,
  // A line break, or an address in angle brackets
  /<([a-z][^\s<>]{0,2000}( \/?)?)?$/i,
  // Signs that may open or close a style, and half an entity or escape
  /[*~]{1,8}$|&#?\w{0,8}$|\\$/,
];

/** A text as far as it can be drawn. A table's header waits for the line of dashes. */
function drawable(text: string): string {
  const start = text.lastIndexOf('\n') + 1;
  const last = text.slice(start);
  const isInCode = last.split('`').length % 2 === 0;
  const line = UNFINISHED_MARKUP.reduce(
    (rest, end) => rest.replace(end, ''),
    isInCode ? last.replace(/`[^`]*$/, '') : last,
  );
  if (line) return text.slice(0, start) + line;
  const lines = text.slice(0, start).split('\n');
  const isHeader = lines.at(-2)?.includes('|') && !lines.at(-3)?.includes('|');
  return lines.slice(0, isHeader ? -2 : -1).join('\n');
}

/** The next token can still change the last block, item or row, or join it to the one before. */
const OPEN = 2;

/** The start of a text, which is not parsed again. */
interface Settled {
  readonly length: number;
  readonly blocks: readonly Block[];
  /** The list or table in the middle of which it ends. */
  readonly begun?: Block;
  /** Its first item, or its header, after which the text to come reads as more of it. */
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
    const before = text.startsWith(last?.text ?? '') ? this.#settled : NOTHING;
    const { length, begun, header = '' } = before;
    const rest = header + text.slice(length);
    const open = parseMarkdown(isStreaming ? drawable(rest).trimEnd() : rest, length - header.length, isStreaming);
    if (begun) open[0] = { ...begun, blocks: begun.blocks.concat(open[0]?.blocks.slice(1) ?? []) };
    const blocks = before.blocks.concat(open);
    this.#last = { text, isStreaming, blocks };
    const settled = settledIn(text, blocks);
    this.#settled = settled.length > length ? settled : before;
    return blocks;
  }
}

function settledIn(text: string, blocks: readonly Block[]): Settled {
  const last = blocks.at(-1);
  const parts = last?.type === 'list' || last?.type === 'table' ? last.blocks : [];
  const cut = parts.length > OPEN ? parts.at(-OPEN)!.start : 0;
  if (!last || cut <= last.start + OPENING_CHARS) {
    return { length: blocks.at(-OPEN)?.start ?? 0, blocks: blocks.slice(0, -OPEN) };
  }
  const header = text.slice(last.start, parts[1]!.start);
  return { length: cut, blocks: blocks.slice(0, -1), begun: { ...last, blocks: parts.slice(0, -OPEN) }, header };
}
