import { readPlain } from './plain.js';
import type { Token } from './token.js';

/** A line of the Markdown, or a cell of a table. */
export interface Block {
  readonly kind: 'heading' | 'text' | 'item' | 'cell';
  /** A block hangs under the last one of a lower depth. */
  readonly depth: number;
  /** Its heading, the line that leads into its list, or the item that it is nested in. */
  readonly parent?: Block;
  readonly sentences: Sentence[];
  /** For a cell: the cells of its row, itself included, and that at the head of its column. */
  readonly row?: readonly Block[];
  readonly header?: Block;
}

export interface Sentence {
  readonly start: number;
  readonly end: number;
  readonly block: Block;
  readonly tokens: readonly Token[];
}

const MARKER =
  /^([\s>]*)(?:(#{1,6})\s+(?:\**\d{1,2}[.)、]\s*)?|([-*+•]\s+(?:\d{1,2}[.)]\s+)?|\**\d{1,2}(?:[.)]\**\s+|[、）])))?/;
const RULE = /^[\s>]*(?:[-:|=*_\s]{3,}|```.*)$/;
const SENTENCE_END =
  /[。！？]+[”」）*]*\s*|(?<!\b(?:e\.g|i\.e|vs|[Nn]o|approx|ca|St|Mrs?|Ms|Dr|[A-Z]|[ap]\.m))[.!?]{1,9}["”')*_]{0,9}\s+(?![\p{Ll}\s])/gu;
const BEFORE_NUMBER = /\b(Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)$/;
const BEFORE_MONTH =
  /^(Januar|Februar|März|April|Mai|Ju[nl]i|August|September|Oktober|November|Dezember)\b(?! \d\d?\b)/;

/** Splits Markdown into blocks and sentences as it grows. What it has read is not read again. */
export class Outline {
  readonly sentences: Sentence[] = [];
  /** Everything before this offset is in finished sentences. */
  offset = 0;
  /** The text from `offset` is a row of a table, whose cells count only together. */
  isInRow = false;
  readonly #read: (text: string) => Token[];
  readonly #open: Block[] = [];
  /** The block of a line that has not ended. */
  #line?: Block;
  #headers?: Block[];
  #isAfterGap = true;

  constructor(read: (text: string) => Token[]) {
    this.#read = read;
  }

  /** `text` has to start with the text given before. */
  extend(text: string, isWhole: boolean): void {
    while (this.offset < text.length) {
      const lineBreak = text.indexOf('\n', this.offset);
      const end = lineBreak < 0 ? text.length : lineBreak;
      const hasEnded = lineBreak >= 0 || isWhole;
      const line = text.slice(this.offset, end);
      this.isInRow =
        !this.#line &&
        (this.#headers
          ? line.includes('|')
          : /^[\s>]*\|/.test(line) || (line.includes('|') && /^\n[ :]*-+[ :]*\|/.test(text.slice(end, end + 99))));
      if (!hasEnded && (this.isInRow || (!this.#line && !/\p{L}/u.test(line)))) return;
      if (!this.#line && (!line.trim() || RULE.test(line))) {
        if (!line.trim()) [this.#headers, this.#isAfterGap] = [undefined, true];
      } else if (this.isInRow) this.#addRow(line);
      else {
        this.#line ??= this.#openLine(line);
        this.offset = this.#addSentences(text.slice(this.offset, end), this.offset, this.#line, hasEnded);
        if (!hasEnded) return;
      }
      [this.offset, this.#line, this.isInRow] = [Math.min(end + 1, text.length), undefined, false];
    }
  }

  #openLine(line: string): Block {
    const [marker, indent, hashes, bullet] = MARKER.exec(line)!;
    const isBoldLine = !bullet && /^\*\*[^*]+\*\*[:：]?\s*$/.test(line);
    const kind = hashes || isBoldLine ? 'heading' : bullet ? 'item' : 'text';
    // Bullets that follow a numbered item belong to it, indented or not.
    const inList = 10 + indent!.length * 2 + (/\d/.test(bullet ?? '') ? 0 : 1);
    const isNested = bullet || (indent!.length > 1 && this.#open.at(-1)?.depth);
    const depth = hashes?.length ?? (isBoldLine ? 7 : isNested ? inList : 8);
    // A bold line heads only what follows it with no paragraph between.
    const closes = kind === 'text' && !isNested && this.#isAfterGap && this.#open.at(-1)?.depth !== 7 ? 7 : depth;
    while (this.#open.length && this.#open.at(-1)!.depth >= closes) this.#open.pop();
    const block: Block = { kind, depth, parent: this.#open.at(-1), sentences: [] };
    this.#open.push(block);
    this.offset += marker.length;
    [this.#headers, this.#isAfterGap] = [undefined, false];
    return block;
  }

  #addRow(line: string): void {
    const row: Block[] = [];
    const parent = this.#open.findLast(({ kind }) => kind !== 'item');
    const first = /^[\s>]*\|?/.exec(line)![0].length;
    for (const { 1: text, index } of line.slice(first).matchAll(/((?:\\.|[^|])*)(?:\||$)/g)) {
      const cell: Block = { kind: 'cell', depth: 99, parent, sentences: [], row, header: this.#headers?.[row.length] };
      row.push(cell);
      this.#addSentence(text!, this.offset + first + index, cell);
    }
    this.#headers ??= row;
  }

  /** Gives the offset up to which sentences have ended. */
  #addSentences(text: string, offset: number, block: Block, hasEnded: boolean): number {
    let from = 0;
    for (const { 0: gap, index } of text.matchAll(SENTENCE_END)) {
      const to = index + gap.length;
      const [before, after] = [text.slice(Math.max(index - 5, 0), index), text.slice(to, to + 14)];
      const isInDate = BEFORE_NUMBER.test(before) || (/\b\d\d?$/.test(before) && BEFORE_MONTH.test(after));
      // What comes next decides whether a dot ends the sentence.
      const isOpen = !hasEnded && (to === text.length || (/(^|\s)\d\d?$/.test(before) && after.length < 14));
      if (isInDate || isOpen) continue;
      this.#addSentence(text.slice(from, to), offset + from, block);
      from = to;
    }
    if (hasEnded) this.#addSentence(text.slice(from), offset + from, block);
    return offset + from;
  }

  #addSentence(text: string, offset: number, block: Block): void {
    if (!text.trim()) return;
    const start = offset + text.length - text.trimStart().length;
    const sentence = { start, end: offset + text.trimEnd().length, block, tokens: readPlain(text, offset, this.#read) };
    block.sentences.push(sentence);
    this.sentences.push(sentence);
  }
}

export const tokensIn = (block?: Block): Token[] => block?.sentences.flatMap(({ tokens }) => tokens) ?? [];
