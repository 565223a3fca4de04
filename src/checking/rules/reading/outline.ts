import { plainDigits } from '../../../core/values/digits.js';
import { decoded, TARGET_START } from '../../../markdown/rules/runs.js';
import type { Token } from '../shapes.js';

/** A line of the Markdown, or a cell of a table. */
export interface Block {
  readonly kind: 'heading' | 'text' | 'item' | 'cell';
  /** A block hangs under the last one of a lower depth: its heading, the line that leads into its list, or an item. */
  readonly depth: number;
  readonly parent?: Block;
  readonly tokens: Token[];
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

export const MARKER =
  /^([\s>]*)(?:(#{1,6})\s+(?:\**\d{1,2}[.)、](?!\d)\s*)?|([-*+•]\s+(?:\d{1,2}[.)]\s+)?|\**\d{1,2}(?:[.)]\**\s+|[、）]|\.(?=\p{sc=Han}))))?/u;
const RULE = /^[\s>]*(?:[-:|=*_\s]{3,}|```+ ?[a-z]*\s*)$/;
const ABBREVIATION =
  'e\\.g|i\\.e|vs|[Nn]o|approx|ca|St|Mrs?|[MR]s|Fr|Dr|[A-Z]|[ap]\\.m|Jan|Feb|Mar|Apr|Ju[nl]|Aug|Sept?|Oct|Nov|Dec';
const SENTENCE_END = new RegExp(
  `[。！？]+[”」）*]*\\s*|(?<!\\b(?:${ABBREVIATION}))[.!?]{1,9}["”')*_]{0,9}\\s+(?![\\p{Ll}\\s])`,
  'gu',
);
/** As in the German "am 5. Januar". */
const ORDINAL = /\b(am|dem|den|vom|zum|bis) \d\d?$/;

/** What a page does not show as it is written. A reference comes first, so that it stays whole. */
const MARKUP = new RegExp(
  [
    '(\\{\\{[^{}\\n]{0,200}\\}\\}|(?<=\\d[a-z]{0,2} ?)\\*(?= ?\\$?\\d)|(?<=\\d)\\*{3,12}(?=\\d))',
    '(&#?\\w{1,8};)',
    // A digit that takes two code units, such as a mathematical bold one.
    '([\\u{10000}-\\u{1fbff}](?<=\\p{Nd}))',
    '(<br ?/?>|https?://[^\\s)|\\u3000-\\u9fff]+|\\[\\^?\\d{1,2}\\](?!\\())',
    `\\]${TARGET_START.source}[^()\\s]{0,2000}(?: "[^"\\n]{0,200}")?\\)`,
    '[`[\\]\\\\*\\p{Cf}]|~~|(?<![a-z\\d])_|_(?![a-z\\d])',
  ].join('|'),
  'giu',
);

/** Reads a stretch of Markdown as the page shows it, so that `$7**.99**` is one figure. Offsets are the source's. */
export function readPlain(source: string, offset: number, read: (text: string) => Token[]): Token[] {
  const offsets: number[] = [];
  let from = 0;
  const keep = (to: number): void => {
    while (from < to) offsets.push(offset + from++);
  };
  const text = source.replace(MARKUP, (markup, kept?: string, entity?: string, digit = '', gap?: string, index = 0) => {
    const shown = kept ?? (entity ? decoded(entity) : gap ? ' ' : plainDigits(digit));
    keep(index + shown.length);
    from = index + markup.length;
    return shown;
  });
  keep(source.length);
  return read(text).map((token) => {
    const [start, last] = [offsets[token.start]!, offsets[token.end - 1]!];
    const end = last + String.fromCodePoint(source.codePointAt(last - offset)!).length;
    return Object.assign(token, { start, end, isStruck: source.startsWith('~~', end - offset) });
  });
}

/** Splits Markdown into blocks and sentences as it grows. What it has read is not read again. */
export class Outline {
  readonly sentences: Sentence[] = [];
  /** Everything before this offset is in finished sentences. */
  offset = 0;
  /** The text from `offset` is a row of a table, whose cells count only together. */
  isInRow = false;
  readonly #open: Block[] = [];
  /** The block of a line that has not ended. */
  #line?: Block;
  #headers?: Block[];
  #isAfterGap = true;

  constructor(readonly read: (text: string) => Token[]) {}

  /** `text` has to start with the text given before. */
  extend(text: string, isWhole: boolean): void {
    while (this.offset < text.length) {
      const lineBreak = text.indexOf('\n', this.offset);
      const end = lineBreak < 0 ? text.length : lineBreak;
      const hasEnded = lineBreak >= 0 || isWhole;
      const line = text.slice(this.offset, end);
      const isInTable = this.#headers || /^[\s>]*\|/.test(line) || /^\n[ :]*-+[ :]*\|/.test(text.slice(end, end + 99));
      this.isInRow = !this.#line && !!isInTable && line.includes('|');
      if (!hasEnded && (this.isInRow || (!this.#line && !/\p{L}/u.test(line)))) return;
      if (!this.#line && !line.trim()) [this.#headers, this.#isAfterGap] = [undefined, true];
      else if (this.#line || !RULE.test(line)) {
        if (this.isInRow) this.#addRow(line);
        else this.#addLine((this.#line ??= this.#openLine(line)), text.slice(this.offset, end), hasEnded);
        if (!hasEnded) return;
      }
      [this.offset, this.#line, this.isInRow] = [Math.min(end + 1, text.length), undefined, false];
    }
  }

  #openLine(line: string): Block {
    const [marker, indent, hashes, bullet] = MARKER.exec(line)!;
    const isTitle = !bullet && /^\*\*[^*]+\*\*[:：]?\s*$|^[①-⑳]/.test(line);
    const kind = hashes || isTitle ? 'heading' : bullet ? 'item' : 'text';
    const isNested = bullet || (indent!.length > 1 && this.#open.length);
    // Bullets that follow a numbered item belong to it, indented or not.
    const inList = 10 + indent!.length * 2 + (/\d/.test(bullet ?? '') ? 0 : 1);
    const depth = hashes?.length ?? (isTitle ? 7 : isNested ? inList : 8);
    // A bold line heads only what follows it with no paragraph between.
    const closes = depth === 8 && this.#isAfterGap && this.#open.at(-1)?.depth !== 7 ? 7 : depth;
    while ((this.#open.at(-1)?.depth ?? 0) >= closes) this.#open.pop();
    this.#open.push({ kind, depth, parent: this.#open.at(-1), tokens: [] });
    this.offset += marker.length;
    [this.#headers, this.#isAfterGap] = [undefined, false];
    return this.#open.at(-1)!;
  }

  #addRow(line: string): void {
    const row: Block[] = [];
    const parent = this.#open.findLast(({ kind }) => kind !== 'item');
    const first = /^[\s>]*\|?/.exec(line)![0].length;
    for (const { 1: text, index } of line.slice(first).matchAll(/((?:\\.|[^|])*)(?:\||$)/g)) {
      row.push({ kind: 'cell', depth: 99, parent, tokens: [], row, header: this.#headers?.[row.length] });
      this.#addSentence(row.at(-1)!, text!, this.offset + first + index);
    }
    this.#headers ??= row;
  }

  #addLine(block: Block, text: string, hasEnded: boolean): void {
    let from = 0;
    for (const { 0: gap, index } of text.matchAll(SENTENCE_END)) {
      const to = index + gap.length;
      // What comes next decides whether a dot ends the sentence.
      if (ORDINAL.test(text.slice(Math.max(index - 7, 0), index)) || (!hasEnded && to === text.length)) continue;
      this.#addSentence(block, text.slice(from, to), this.offset + from);
      from = to;
    }
    this.offset += from;
    if (hasEnded) this.#addSentence(block, text.slice(from), this.offset);
  }

  #addSentence(block: Block, text: string, offset: number): void {
    if (!text.trim()) return;
    const tokens = readPlain(text, offset, this.read);
    for (const token of tokens) block.tokens.push(token);
    this.sentences.push({ start: offset + text.search(/\S/), end: offset + text.trimEnd().length, block, tokens });
  }
}
