import { parseMarkdown } from './parse.js';
import type { Block } from './types.js';

/** The next token can still change the last block, or join it to the one before, as with the items of a list. */
const OPEN_BLOCKS = 2;

/** Ends that would flash up as signs before they turn into something else. */
const UNFINISHED_MARKUP = [
  // A list marker, a rule, a fence or a heading, with nothing after it
  /(?<=^|\n)[-*+=#>`~|:\d. \t]{1,80}$/,
  // A link
  /!?\[[^[\]\n]{0,200}(\](\([^)\s]{0,2000})?)?$/,
  // Half of a pair of stars or tildes, or of an entity
  /(?<![*~])[*~]$|&#?\w{0,8}$/,
];

/** A table's header is a paragraph until the line of dashes is there, and its last row may still get its subject. */
function withoutOpenRow(text: string): string {
  const lines = text.split('\n');
  const isRow = (line?: string): boolean => !!line?.includes('|');
  if (isRow(lines.at(-1))) lines.splice(-1, 1, '');
  if (!lines.at(-1) && isRow(lines.at(-2)) && !isRow(lines.at(-3))) lines.splice(-2, 1);
  return lines.join('\n');
}

/** A text as far as it can be drawn. */
export interface ParsedText {
  readonly blocks: readonly Block[];
  /** While the last passage may still grow: the white space after it, which can be empty. */
  readonly ending?: string;
}

function endingOf(source: string, last?: Block): string | undefined {
  const space = source.slice(source.trimEnd().length);
  const isClosed =
    space.includes('\n') && (last?.type === 'table' || last?.type === 'heading' || /\n.*\n/s.test(space));
  return isClosed ? undefined : space;
}

/** Parses a text that grows. Blocks that can no longer change are not parsed again, and stay the same objects. */
export class MarkdownStream {
  #settled: Block[] = [];
  #settledText = '';
  #last?: { text: string; isStreaming: boolean; parsed: ParsedText };

  read(text: string, isStreaming = false): ParsedText {
    if (this.#last?.text !== text || this.#last.isStreaming !== isStreaming) {
      this.#last = { text, isStreaming, parsed: this.#parse(text, isStreaming) };
    }
    return this.#last.parsed;
  }

  #parse(text: string, isStreaming: boolean): ParsedText {
    // A finished text is read whole, as a link's address may be defined at its end.
    if (!isStreaming || !text.startsWith(this.#settledText)) [this.#settled, this.#settledText] = [[], ''];
    const rest = text.slice(this.#settledText.length);
    const ready = isStreaming
      ? UNFINISHED_MARKUP.reduce((part, end) => part.replace(end, ''), withoutOpenRow(rest))
      : rest;
    const parsed = parseMarkdown(ready);
    const open = parsed.splice(-OPEN_BLOCKS);
    this.#settled.push(...parsed.map(({ block }) => block));
    if (parsed.length) this.#settledText += rest.slice(0, open[0]!.start);
    const blocks = [...this.#settled, ...open.map(({ block }) => block)];
    return { blocks, ending: isStreaming ? endingOf(ready, blocks.at(-1)) : undefined };
  }
}
