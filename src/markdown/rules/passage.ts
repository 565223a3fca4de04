import type { SyntaxNode } from '@lezer/common';
import type { Passage, Run } from './types.js';

type Style = Omit<Run, 'text' | 'from'>;

/** The Markdown that a tree was made from, and where it stands in its message. */
export interface Source {
  readonly text: string;
  readonly offset: number;
}

/** No reply nests lists, quotes or styles deeper. What lies below shows as it was written. */
export const MAX_DEPTH = 24;

/** Leaves out the characters that draw nothing, and could split a figure or show its digits backwards. */
const VISIBLE = /[^\r\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]+/g;

const STYLES: Record<string, Style> = {
  StrongEmphasis: { strong: true },
  Emphasis: { em: true },
  Strikethrough: { del: true },
  InlineCode: { code: true },
};

// prettier-ignore
const ENTITIES = new Map(Object.entries({
  amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: '\u00a0', ndash: '–', mdash: '—', hellip: '…', middot: '·',
  lsquo: '‘', rsquo: '’', ldquo: '“', rdquo: '”', times: '×', deg: '°', euro: '€', pound: '£', yen: '¥',
  copy: '©', reg: '®', trade: '™', rarr: '→',
}));

/** Only signs are decoded. An entity for a letter or digit could spell what a check of the source did not see. */
function decoded(entity: string): string {
  const code = Number(entity.replace(/^&#(.+);$/, '0$1'));
  const sign = code < 0x110000 ? String.fromCodePoint(code) : (ENTITIES.get(entity.slice(1, -1)) ?? '');
  return /^[\p{P}\p{S}\p{Zs}]$/u.test(sign) ? sign : entity;
}

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

export const textOf = ({ text }: Source, { from, to }: { from: number; to: number }): string => text.slice(from, to);

export const literal = (source: Source, from: number, to: number, style?: Style): Run[] =>
  Array.from(textOf(source, { from, to }).matchAll(VISIBLE), ({ 0: text, index }) => ({
    ...style,
    text,
    from: source.offset + from + index,
  }));

function readRuns(source: Source, node: SyntaxNode, style: Style, depth: number): Run[] {
  const { name, from, to } = node;
  const written = (start = from, end = to): Run[] => literal(source, start, end, style);
  /** What the node has between two offsets: its children, and the text between them. */
  const content = (own?: Style, start = from, end = to): Run[] => {
    const inner = { ...style, ...own };
    const runs = childrenOf(node).flatMap((child) => {
      if (child.from < start || child.to > end) return [];
      const before = literal(source, start, child.from, inner);
      start = child.to;
      return [...before, ...readRuns(source, child, inner, depth + 1)];
    });
    return [...runs, ...literal(source, start, end, inner)];
  };

  if (depth > MAX_DEPTH) return written();
  switch (name) {
    case 'EmphasisMark':
    case 'StrikethroughMark':
    case 'CodeMark':
    case 'HeaderMark':
      return [];
    case 'QuoteMark':
      return isGreaterThan(source, node) ? written() : [];
    case 'Escape':
      return written(from + 1);
    case 'HardBreak':
      return written(to - 1);
    case 'Entity':
      return [{ ...style, text: decoded(textOf(source, node)), from: source.offset + from }];
    case 'TaskMarker':
      return [{ text: textOf(source, node) === '[ ]' ? '☐' : '☑', from: source.offset + from }];
    case 'Address':
      return content({ href: style.href ?? textOf(source, node) });
    case 'Link':
    case 'Image': {
      const url = node.getChild('URL');
      // Brackets with no address are text, as in a footnote.
      if (!url) return content();
      const [open, close] = node.getChildren('LinkMark') as [SyntaxNode, SyntaxNode];
      const href = textOf(source, url).replace(/^<|>$/g, '').replaceAll('&amp;', '&');
      const own = name === 'Link' ? { href } : {};
      // A citation keeps its brackets, or "$59[1](…)" would read as $591.
      const isCitation = /^\^?\d{1,3}$/.test(source.text.slice(open.to, close.from));
      return isCitation ? content(own, from, close.to) : content(own, open.to, close.from);
    }
    default:
      return content(STYLES[name]);
  }
}

/** In ">5 kg" the sign starts no quote. */
export const isGreaterThan = ({ text }: Source, { from }: SyntaxNode): boolean =>
  /^>[=\d\p{Sc}]/u.test(text.slice(from, from + 2));

/** What a reader sees of a node's text. HTML is text, and an image is its description. */
export const readPassage = (source: Source, node: SyntaxNode): Passage => readRuns(source, node, {}, 0);

/** The runs, cut to what lies between two offsets of the Markdown. */
export const runsBetween = (passage: Passage, start: number, end: number): Run[] =>
  passage.flatMap((run) => {
    const text = run.text.slice(Math.max(start - run.from, 0), Math.max(end - run.from, 0));
    return text ? { ...run, text, from: Math.max(start, run.from) } : [];
  });
