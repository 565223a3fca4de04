import type { Token } from 'micromark-util-types';
import { asSeen, type Run, withTaskBox } from './runs.js';
import { eventsOf } from './syntax.js';

/** The blocks that micromark's tokens open. A list item has no token of its own, and lasts until the next. */
const BLOCKS = {
  paragraph: 'paragraph',
  atxHeading: 'heading',
  codeFenced: 'code',
  blockQuote: 'quote',
  listOrdered: 'list',
  listUnordered: 'list',
  listItemPrefix: 'item',
  table: 'table',
  tableRow: 'row',
  tableHeader: 'title',
  tableData: 'cell',
  thematicBreak: 'rule',
} as const;

/** A block has either blocks in it, or the runs of its text. */
export interface Block {
  readonly type: (typeof BLOCKS)[keyof typeof BLOCKS];
  /** Where its first line starts in the message. */
  readonly start: number;
  blocks: Block[];
  runs: Run[];
  /** A heading's level, or the number that an item was written with. */
  number?: number;
  align?: string;
  /** The direction of its words. A block inside another, or one with no words, has none of its own. */
  dir?: 'ltr' | 'rtl';
}

/** The tokens that a reader sees, beside the line ends in a block's text. */
const TEXT = ['data', 'codeTextData', 'codeFlowValue', 'characterEscapeValue'];

/** How much of a block decides its direction. */
export const OPENING_CHARS = 400;

/** A Hebrew or Arabic text often starts with a Latin name, so its first letter, which `dir="auto"` goes by, misleads. */
function directionOf(text: string): Block['dir'] {
  const words = (text.slice(0, OPENING_CHARS).match(/\S+/g) ?? []).filter((word) => /\p{L}/u.test(word));
  const rightToLeft = words.filter((word) => /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(word));
  if (words.length) return rightToLeft.length * 3 >= words.length ? 'rtl' : 'ltr';
}

/** ">5 kg" is no quote, "12." alone is an answer, and "2024. It was…" starts with a year. */
function isFigure(type: string, source: string): boolean {
  if (type === 'blockQuote') return /^>[=\d\p{Sc}]/mu.test(source);
  return type === 'listOrdered' && /^\s*(\d+\.\s*$|\d{3})/.test(source) && !/\n[\s>]*\d+[.)]/.test(source);
}

/** The style that some signs begin. */
function styleOf(signs: string): Partial<Run> {
  if (signs[0] === '~') return { del: true };
  return signs[0] === signs[1] ? { strong: true } : { em: true };
}

/**
 * The blocks of a Markdown text. HTML is text, and an image is its description. `offset` is where the text stands in its
 * message. If it `goesOn`, a style that is open at its end shows from its first word.
 */
export function parseMarkdown(text: string, offset = 0, goesOn = false, isFlat = false): Block[] {
  const root: Block = { type: 'quote', start: offset, blocks: [], runs: [] };
  /** The blocks that have begun and not ended, each with its token. */
  const open: [Block, Token?][] = [[root]];
  let hiddenUntil = 0;
  let openStyle: Partial<Run> = {};
  let href: string | undefined;

  function begin(type: Block['type'], token: Token, source: string): void {
    if (type === 'item' && open.at(-1)![0].type === 'item') open.pop();
    const [parent] = open.at(-1)!;
    const start = offset + text.lastIndexOf('\n', token.start.offset) + 1;
    const block: Block = { type, start, blocks: [], runs: [] };
    if (parent === root) block.dir = directionOf(source);
    if (type === 'heading') block.number = source.search(/[^#]|$/);
    if (type === 'item' && /\d/.test(source)) block.number = parseInt(source);
    if (parent.type === 'row') block.align = open.at(-2)![1]!._align![parent.blocks.length];
    parent.blocks.push(block);
    open.push([block, token]);
  }

  function write(runs: Run[], source: string, from: number): void {
    const last = runs.at(-1);
    if (last && last.from + last.text.length === offset + from) last.text += source;
    else runs.push({ ...openStyle, text: source, from: offset + from });
  }

  function enter(token: Token, source: string, from: number): void {
    const { type, end } = token;
    const [{ type: around, blocks, runs }, aroundToken] = open.at(-1)!;
    const isAtEnd = goesOn && around !== 'cell' && aroundToken?.end.offset === text.length;
    if (isFigure(type, source)) {
      blocks.push(...parseMarkdown(source, offset + from, goesOn && end.offset === text.length, true));
      hiddenUntil = end.offset;
    } else if (type in BLOCKS) {
      begin(BLOCKS[type as keyof typeof BLOCKS], token, source);
    } else if (type === 'label' && /^\[\^?\d{1,3}\]$/.test(source)) {
      // A citation keeps its brackets, or "$59[1](…)" would read as $591.
      runs.push({ ...openStyle, text: source, from: offset + from });
      hiddenUntil = end.offset;
    } else if (type === 'resource' || type === 'codeFencedFence') {
      href = undefined;
      hiddenUntil = end.offset;
    } else if (isAtEnd && type === 'data' && token._open && /^(\*\*|~~|\*\p{L})/u.test(text.slice(from, from + 2))) {
      openStyle = { ...openStyle, ...styleOf(source) };
    } else if (TEXT.includes(type) || (type === 'lineEnding' && runs.length)) {
      write(runs, source, from);
    }
  }

  function exit(token: Token, source: string, from: number): void {
    const [{ runs }] = open.at(-1)!;
    const wear = (style: Partial<Run>): void => {
      for (let at = runs.length - 1; at >= 0 && runs[at]!.from >= offset + from; at--) Object.assign(runs[at]!, style);
    };
    if (token.type === 'strong') wear(styleOf(source));
    if (token.type === 'emphasis') wear({ em: true });
    if (token.type === 'codeText') wear({ code: true });
    if (token.type === 'resourceDestinationString') href = source.replaceAll('&amp;', '&');
    if (token.type === 'link') wear({ href });
    const depth = token.type === 'listItemPrefix' ? -1 : open.findLastIndex(([, own]) => own === token);
    if (depth < 0) return;
    const [block] = open.splice(depth)[0]!;
    block.runs = block.runs.flatMap((run) => asSeen(run, run.code || block.type === 'code'));
    if (open.at(-1)![0].type === 'item') block.runs = withTaskBox(block.runs);
  }

  for (const [step, token] of eventsOf(text, isFlat)) {
    const from = token.start.offset;
    const source = text.slice(from, token.end.offset);
    if (step === 'exit') exit(token, source, from);
    else if (from >= hiddenUntil) enter(token, source, from);
  }
  return root.blocks;
}
