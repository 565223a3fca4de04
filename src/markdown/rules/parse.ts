import { decodeHTMLStrict } from 'entities/decode';
import type { MarkedToken, Token, Tokens } from 'marked';
import { lex } from './lexer.js';
import { Locator } from './locator.js';
import type { Block, Passage, Run, Table } from './types.js';

type Style = Omit<Run, 'text'>;
type PlacedRun = Run & { readonly offsets: readonly number[] };

/** Characters that draw nothing, and could split a figure or show its digits backwards. */
const INVISIBLE = /[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/;

/** An entity, or the stars of bold text that is still open or that Markdown refuses beside Chinese punctuation. */
const NOT_AS_WRITTEN = /(&#?\w{1,32};|\*\*+)/;

function runOf(text: string, offsets: readonly number[], style: Style): PlacedRun {
  const chars = text.split('');
  const isVisible = (_: unknown, index: number): boolean => !INVISIBLE.test(chars[index]!);
  return { ...style, text: chars.filter(isVisible).join(''), offsets: offsets.filter(isVisible) };
}

const literal = (text: string, style: Style, locator: Locator): PlacedRun => runOf(text, locator.pass(text), style);

function readText(raw: string, style: Style, locator: Locator): PlacedRun {
  let text = '';
  const offsets = raw.split(NOT_AS_WRITTEN).flatMap((part) => {
    const shown = part.startsWith('**') ? '' : decodeHTMLStrict(part);
    const written = locator.pass(part);
    text += shown;
    return shown === part ? written : shown.split('').map(() => written[0]!);
  });
  return runOf(text, offsets, style);
}

function readRuns(tokens: readonly Token[], style: Style, locator: Locator): PlacedRun[] {
  return (tokens as MarkedToken[]).flatMap((token) =>
    locator.within(token.raw, () => {
      switch (token.type) {
        case 'strong':
        case 'em':
        case 'del':
          return readRuns(token.tokens, { ...style, [token.type]: true }, locator);
        case 'link':
          return readRuns(token.tokens, { ...style, href: decodeHTMLStrict(token.href) }, locator);
        case 'image':
          return readRuns(token.tokens, style, locator);
        case 'codespan':
          return [literal(token.text, { ...style, code: true }, locator)];
        case 'escape':
          return [literal(token.text, style, locator)];
        case 'br':
          return [literal('\n', style, locator)];
        case 'checkbox':
          return [literal(token.checked ? '☑ ' : '☐ ', style, locator)];
        default:
          return [readText(token.raw, style, locator)];
      }
    }),
  );
}

const passageOf = (runs: readonly PlacedRun[]): Passage => ({
  text: runs.map(({ text }) => text).join(''),
  runs: runs.filter(({ text }) => text),
  offsets: runs.flatMap(({ offsets }) => offsets),
});

const readPassage = (tokens: readonly Token[], locator: Locator): Passage => passageOf(readRuns(tokens, {}, locator));

function readTable({ raw, align, header, rows }: Tokens.Table, locator: Locator): Table {
  // The second line is the one with the dashes.
  const lines = raw.split('\n').filter((_, index) => index !== 1);
  const readRow = (cells: Tokens.TableCell[], index: number): Passage[] => {
    if (index === 1) locator.pass(raw.split('\n', 2)[1]!);
    return locator.within(lines[index] ?? '', () => cells.map(({ tokens }) => readPassage(tokens, locator)));
  };
  return { type: 'table', align, rows: [header, ...rows].map(readRow) };
}

const readItem = ({ raw, tokens }: Tokens.ListItem, locator: Locator): Block[] =>
  locator.within(raw, () => {
    locator.pass(/\S*/.exec(raw.trimStart())![0]);
    return tokens.flatMap((token) => readBlock(token, locator));
  });

function readBlock(given: Token, locator: Locator): Block[] {
  const token = given as MarkedToken;
  return locator.within(token.raw, (): Block[] => {
    switch (token.type) {
      case 'paragraph':
      case 'text':
        return [{ type: 'paragraph', passage: readPassage(token.tokens ?? [token], locator) }];
      case 'heading':
        return [{ type: 'heading', depth: token.depth, passage: readPassage(token.tokens, locator) }];
      case 'code':
        if (!token.codeBlockStyle) locator.pass(token.raw.split('\n', 1)[0]!);
        return [{ type: 'code', passage: passageOf([literal(token.text, {}, locator)]) }];
      case 'blockquote':
        return [{ type: 'quote', blocks: token.tokens.flatMap((inner) => readBlock(inner, locator)) }];
      case 'list': {
        const items = token.items.map((item) => readItem(item, locator));
        return [{ type: 'list', first: token.ordered ? +token.start : undefined, items }];
      }
      case 'table':
        return [readTable(token, locator)];
      case 'hr':
        return [{ type: 'rule' }];
      default:
        return [];
    }
  });
}

/** The blocks of a Markdown text, each with the offset of its first line. HTML is text, and an image its description. */
export function parseMarkdown(source: string): { block: Block; start: number }[] {
  const locator = new Locator(source);
  return lex(source).flatMap((token) => {
    const start = locator.nextLine;
    return readBlock(token, locator).map((block) => ({ block, start }));
  });
}

/** Where a stretch of a passage stands in its Markdown. An entity counts with all its letters. */
export function sourceRange({ offsets }: Passage, start: number, end: number, source: string): [number, number] {
  const last = offsets[end - 1]!;
  return [offsets[start]!, last + (/^&#?\w+;/.exec(source.slice(last, last + 35))?.[0].length ?? 1)];
}
