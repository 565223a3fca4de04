/**
 * Reads the Markdown that models write. It departs from CommonMark wherever that would change or hide a figure: an
 * indent is no code, dashes under a line make no heading, and a link definition is text, as it may be a footnote.
 */
import { turnsText } from '../../core/bidi.js';
import { asSeen, type Run, withTaskBox } from './runs.js';
import { runsOf } from './syntax.js';

/** How the first line of a block starts. */
const STARTS = {
  code: /^(`{3,}(?!.*`)|~{3,}(?!.*~))/,
  rule: /^([-*_=])(\s*\1){2,}$/,
  heading: /^#{1,6}(?=\s)/,
  // ">5 kg" is no quote.
  quote: /^>(?![=\d\p{Sc}])/u,
  // "12." alone is an answer, "2024. It was…" starts with a year, and "+ $5" is part of a sum.
  list: /^([-*]|\+(?!\s*[\d\p{Sc}])|[1-9]\d?[.)])(?=\s)/u,
};

/** Once a list has begun, an item may have any number, and may be empty. */
const BULLET = /^[-*+](?=\s|$)/;
const NUMBER = /^\d{1,9}[.)](?=\s|$)/;

/** Lines such as "- $5" and "* 2" are no bullets where they lead from a line of text to one with "=". */
const SUM = /(?:[-+*] +[\d\p{Sc}].*\r?\n *){1,9}=/uy;

/** The line under a table's header. */
const DASHES = /^(?=.*\|)(?=.*-)[-:|\s]+$/;
/** A bar that is escaped, or in a word of code, does not end a cell. */
const CELL = /(?:\\.|`[^`\s]*`(?![\w`])|[^|])+|(?<=\|)(?=\|)/g;

/** Deeper than this, markers stay text. */
const MAX_DEPTH = 24;

/** How much of a block decides its direction. */
export const OPENING_CHARS = 400;

/** A block has either blocks in it, or the runs of its text. */
export interface Block {
  readonly type: keyof typeof STARTS | 'paragraph' | 'item' | 'table' | 'row' | 'title' | 'cell';
  /** Where its first line starts in the message. */
  readonly start: number;
  readonly blocks: readonly Block[];
  readonly runs: readonly Run[];
  /** A heading's level, or the number that an item was written with. */
  readonly number?: number;
  readonly align?: string;
  /** The direction of its words. A block inside another, or one with no words, has none of its own. */
  readonly dir?: 'ltr' | 'rtl';
}

/** What is left of the line at `start` without the markers and spaces around it. That begins at `from`. */
interface Line {
  readonly text: string;
  readonly from: number;
  readonly start: number;
}

function without({ text, from, start }: Line, marker?: RegExp): Line {
  const rest = (marker ? text.replace(marker, '') : text).trimStart();
  return { text: rest.trimEnd(), from: from + text.length - rest.length, start };
}

const unquoted = (line: Line): Line => without(line, STARTS.quote);

/** A Hebrew or Arabic text often starts with a Latin name, so its first letter, which `dir="auto"` goes by, misleads. */
function directionOf(text: string): Block['dir'] {
  const words = (text.slice(0, OPENING_CHARS).match(/\S+/g) ?? []).filter((word) => /\p{L}/u.test(word));
  if (words.length) return words.filter(turnsText).length * 3 >= words.length ? 'rtl' : 'ltr';
}

/** The blocks of a text, which stands at `offset` in its message. If it `goesOn`, its last words may be unfinished. */
export function parseMarkdown(source: string, offset = 0, goesOn = false): Block[] {
  // A lone carriage return ends a line too.
  source = source.replace(/\r(?!\n)/g, '\n');
  const columnOf = ({ start, from }: Line): number => source.slice(start, from).replaceAll('\t', '    ').length;

  const block = (type: Block['type'], { start }: Line, content?: Partial<Block>): Block =>
    Object.assign({ type, start: offset + start, blocks: [], runs: [] }, content);

  /** What lies between the lines becomes a sign that draws nothing, so that each character keeps its offset. */
  function textOf(lines: readonly Line[]): string {
    const gapBefore = ({ from }: Line, { from: start, text }: Line): string =>
      source.slice(start + text.length, from).replace(/[^\n]/g, '\r');
    return lines.map((line, at) => (at ? gapBefore(line, lines[at - 1]!) : '') + line.text).join('');
  }

  function wordsOf(lines: readonly Line[], text = textOf(lines)): Run[] {
    const { from } = lines[0]!;
    return runsOf(text, offset + from, goesOn && from + text.length === source.length);
  }

  /** Code keeps its indent, as far as that is deeper than its fence's. */
  function codeOf(fence: Line, lines: readonly Line[]): Run[] {
    const indented = lines.map(({ text, from, start }) => {
      const left = Math.min(from, start + fence.from - fence.start);
      return { text: source.slice(left, from + text.length), from: left, start };
    });
    return indented[0] ? asSeen({ text: textOf(indented), from: offset + indented[0].from }, true) : [];
  }

  function rowsOf([header, dashes, ...rest]: readonly Line[]): Block[] {
    const aligns = dashes!.text.match(CELL)!.map((it) => (/:-+:/.test(it) ? 'center' : /-:/.test(it) ? 'right' : ''));
    return [header!, ...rest].map((row) => {
      const cells = Array.from(row.text.matchAll(CELL), ({ 0: text, index }, column) => {
        const cell = without({ ...row, text, from: row.from + index });
        // In a cell, even code needs a backslash before a bar.
        const runs = wordsOf([cell], cell.text.replaceAll('\\|', '\r|'));
        return block(row === header ? 'title' : 'cell', row, { runs, align: aligns[column] });
      });
      return block('row', row, { blocks: cells });
    });
  }

  function blocksOf(lines: readonly Line[], depth: number): Block[] {
    let at = 0;

    function nextType(): Block['type'] {
      const { text } = lines[at]!;
      // In a list, "> 5 kg" is a bound.
      const isText = depth >= MAX_DEPTH || (depth && /^> [\d\p{Sc}]/u.test(text));
      const type = !isText && Object.entries(STARTS).find(([, start]) => start.test(text))?.[0];
      const isHeader = text.includes('|') && DASHES.test(lines[at + 1]?.text ?? '');
      return (type as Block['type']) || (isHeader ? 'table' : 'paragraph');
    }

    /** The next line, with those after it that belong to it. */
    function take(belongs: (line: Line) => unknown): Line[] {
      const first = at;
      do at++;
      while (at < lines.length && belongs(lines[at]!));
      return lines.slice(first, at);
    }

    function goesOnWithWords({ text, from }: Line): unknown {
      SUM.lastIndex = from;
      return text && lines[at - 1]!.text && (nextType() === 'paragraph' || SUM.test(source));
    }

    /** Whatever is indented by two more than the list belongs to the item above it, as do bullets under a number. */
    function takeItems(first: Line): Block[] {
      const marker = NUMBER.test(first.text) ? NUMBER : BULLET;
      const indentOf = (line: Line): number => columnOf(line) - columnOf(first);
      const isInItem = (line: Line): unknown =>
        !line.text ||
        indentOf(line) > 1 ||
        (!marker.test(line.text) &&
          (goesOnWithWords(line) || (nextType() === 'list' && BULLET.test(line.text) && indentOf(line) > -2)));
      const items: Block[] = [];
      while (marker.test(lines[at]?.text ?? '') && indentOf(lines[at]!) > -2 && nextType() !== 'rule') {
        const [own, ...rest] = take(isInItem);
        const blocks = blocksOf([without(own!, marker), ...rest], depth + 1);
        if (blocks[0]) blocks[0] = { ...blocks[0], runs: withTaskBox(blocks[0].runs) };
        items.push(block('item', own!, { blocks, number: marker === NUMBER ? parseInt(own!.text) : undefined }));
      }
      return items;
    }

    function takeContent(type: Block['type'], first: Line): Partial<Block> {
      if (type === 'paragraph') {
        const own = take(goesOnWithWords);
        // Under several lines, as in a sum, the signs are a rule.
        const isTitle = !own[1] && /^={3,}$/.test(lines[at]?.text ?? '');
        if (isTitle) at++;
        return { runs: wordsOf(own), ...(isTitle && { type: 'heading', number: 1 }) };
      }
      if (type === 'list') return { blocks: takeItems(first) };
      if (type === 'table') {
        const isRow = (line: Line): boolean => line.text.includes('|') && /paragraph|table/.test(nextType());
        return { blocks: rowsOf(take((line) => lines[at - 1] === first || isRow(line))) };
      }
      const quoted = type === 'quote' && take((line) => nextType() === type || goesOnWithWords(line));
      if (quoted) return { blocks: blocksOf(quoted.map(unquoted), depth + 1) };
      const [signs] = /^(.)\1*/.exec(first.text)!;
      const code = type === 'code' && take(({ text }) => !(text.startsWith(signs) && /^(.)\1*$/.test(text)));
      at++;
      if (code) return { runs: codeOf(first, code.slice(1)) };
      const title = { ...first, text: first.text.replace(/\s#+$/, '') };
      return type === 'rule' ? {} : { number: signs.length, runs: wordsOf([without(title, /^#+/)]) };
    }

    const blocks: Block[] = [];
    for (let first; (first = lines[at]);) {
      if (!first.text) at++;
      else {
        const type = nextType();
        const content = takeContent(type, first);
        const dir = depth ? undefined : directionOf(source.slice(first.from, lines[at]?.start));
        blocks.push(block(type, first, { ...content, dir }));
      }
    }
    return blocks;
  }

  const lines = Array.from(source.matchAll(/(?<![^\n])[^\n]*/g), ({ 0: text, index: start }) =>
    without({ text, from: start, start }),
  );
  return blocksOf(lines, 0);
}
