/** A stretch of text in one style. */
export interface Run {
  text: string;
  /** Where it starts in the Markdown, which has the same characters there unless they are an entity or `<br>`. */
  from: number;
  strong?: boolean;
  em?: boolean;
  del?: boolean;
  code?: boolean;
  /** As the text gave it, so not yet safe to follow. */
  href?: string;
  /** Where the words end that stand for that address. */
  labelEnd?: number;
}

/** The named entities that models write. Any other shows as it is. */
const SIGNS: Readonly<Record<string, string>> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  nbsp: '\u00a0',
  ndash: '–',
  mdash: '—',
  hellip: '…',
  times: '×',
  middot: '·',
  lsquo: '‘',
  rsquo: '’',
  ldquo: '“',
  rdquo: '”',
  rarr: '→',
  deg: '°',
  euro: '€',
  pound: '£',
  yen: '¥',
  copy: '©',
  reg: '®',
  trade: '™',
};

/** Only signs are decoded. An entity for a letter or digit could spell what a check of the source did not see. */
export function decoded(entity: string): string {
  const code = Number(entity.replace(/^&#(.+);$/, '0$1'));
  const sign = code < 0x110000 ? String.fromCodePoint(code) : `${SIGNS[entity.slice(1, -1)]}`;
  return /^[\p{P}\p{S}\p{Zs}]$/u.test(sign) ? sign : entity;
}

/** These draw nothing, and could split a figure or show its digits backwards. */
const INVISIBLE = /[\r\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/;
const ENTITY = /&#?\w{1,8};/;
/** The bracket before a link's address, for the page and the checker alike. In "[Metro]($79)", an amount follows it. */
export const TARGET_START = /\((?![\d\p{Sc}][^./)]{0,30}(?:\.\d*)?\))/u;
/** A bare web address ends where its ASCII does, as Chinese puts no space after it. */
const ADDRESS = /https?:\/\/[\w\-.~:/?#@!$&'+,;=%]*[\w/=]/;
/** The one tag that is read, as a table's cell has no other way to break a line. */
const BREAK = /<[bB][rR] ?\/?>\r*\n?/;
const SPECIAL = new RegExp(`(${INVISIBLE.source}|${ENTITY.source}|${ADDRESS.source}|${BREAK.source})`);

/** A run of the source as a reader sees it, with its entities decoded and its addresses linked. */
export function asSeen(run: Run, isCode?: boolean): Run[] {
  let end = run.from;
  return run.text.split(SPECIAL).flatMap((text, index) => {
    const piece = { ...run, text, from: end };
    end += text.length;
    if (BREAK.test(text)) return isCode ? piece : { ...piece, text: '\n' };
    if (!text || INVISIBLE.test(text)) return [];
    if (isCode || index % 2 === 0) return piece;
    return ADDRESS.test(text) ? { href: text, ...piece } : { ...piece, text: decoded(text) };
  });
}

/** The runs of a list item, with a box in place of a leading "[ ]" or "[x]". */
export function withTaskBox(runs: readonly Run[]): readonly Run[] {
  const [first] = runs;
  if (!first || first.code || !/^\[[ x]\] /i.test(first.text)) return runs;
  const box = { text: first.text[1] === ' ' ? '☐' : '☑', from: first.from };
  return [box, ...runsBetween(runs, first.from + 3, Infinity)];
}

/** The runs, cut to what lies between two offsets of the Markdown. */
export const runsBetween = (runs: readonly Run[], start: number, end: number): Run[] =>
  runs.flatMap((run) => {
    const text = run.text.slice(Math.max(start - run.from, 0), Math.max(end - run.from, 0));
    return text ? { ...run, text, from: Math.max(start, run.from) } : [];
  });
