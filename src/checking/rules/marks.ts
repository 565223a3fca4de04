import type { Sentence } from './reading/outline.js';
import { is, type Token } from './reading/token.js';
import type { Mark, Span } from './types.js';

export const isRefused = ({ verdict }: Pick<Span, 'verdict'>): boolean =>
  verdict === 'unsupported' || verdict === 'contradicted';

const LABEL_END = /^[:：—–→=|-]$/;
const CLOSING = /^[.!?。！？:：]$/;

/** The tokens that one mark stands for: the clause of a span, and what would not read without it. */
function clauseAround(tokens: readonly Token[], from: number, to: number): [number, number] {
  const isBreak = (at: number): boolean => tokens[at]!.clause !== tokens[at - 1]?.clause;
  while (from && !isBreak(from)) from--;
  while (to + 1 < tokens.length && !isBreak(to + 1)) to++;
  // After a bracket, the clause that it interrupted goes on.
  if (/[)）]/.test(tokens[from]!.text)) {
    const open = tokens.findLastIndex(({ text }, at) => at < from && /[(（]/.test(text));
    if (open > 0) return clauseAround(tokens, open - 1, to);
  }
  const opener = tokens[from]!;
  const isFirst = !from || LABEL_END.test(opener.text);
  if (from && (opener.type === 'sign' || is(opener, 'and', 'but')) && !opener.figure) from++;
  const [next, after] = [tokens[to + 1], tokens.slice(to + 2, to + 5)];
  const hasSubject = after.some((token) => token.names || is(token, 'it', 'we', 'you'));
  if (next && /[(（]/.test(next.text) && !/[(（]/.test(opener.text)) {
    const close = tokens.findIndex(({ text }, at) => at > to && /[)）]/.test(text));
    if (close > 0) return [from, clauseAround(tokens, to, close)[1]];
  }
  // "…and weighs 780 g" has lost its subject.
  const leans =
    next && (is(next, 'which') || is(after[0], 'which') || (isFirst && is(next, 'and', 'but') && !hasSubject));
  if (leans) return [from, clauseAround(tokens, to + 1, to + 2 < tokens.length ? to + 2 : to + 1)[1]];
  const quotes = tokens.slice(from, to + 1).filter(({ text }) => /^["“”]$/.test(text));
  if (quotes.length % 2 && quotes.at(-1) === tokens[to]) to--;
  else if (quotes.length % 2 && quotes[0] === tokens[from]) from++;
  while (to > from && CLOSING.test(tokens[to]!.text)) to--;
  return [from, to];
}

/** Widens a stretch until the emphasis, code and links in it are whole. */
function balanced(text: string, { start: first, end: last }: Sentence, start: number, end: number): [number, number] {
  const pairs =
    /\[[^\]\n]{0,500}\]\([^()\s]{0,2000}[^()\n]{0,200}\)|(\*{1,3}|~~|`|\b_{1,2})(?=\S)(.{1,1000}?)(?<=\S)\1/g;
  for (const { 0: pair, 1: fence = '[', 2: inner = pair.slice(1, pair.indexOf('](')), index } of text
    .slice(first, last)
    .matchAll(pairs)) {
    const [from, to] = [first + index, first + index + pair.length];
    const isInside = from + fence.length <= start && end <= from + fence.length + inner.length;
    if (!isInside && from < end && start < to) [start, end] = [Math.min(start, from), Math.max(end, to)];
  }
  return [start, end];
}

/** One mark for each clause or cell of a sentence that has a refused span. Neighbours are one. */
export function marksOf(text: string, sentence: Sentence, spans: readonly Span[]): Mark[] {
  const { tokens, block } = sentence;
  const last = tokens.findLastIndex((token) => !CLOSING.test(token.text));
  const marks: (Mark & { from: number; to: number })[] = [];
  for (const span of spans.filter(isRefused)) {
    const own = [
      tokens.findIndex(({ end }) => end > span.start),
      tokens.findLastIndex(({ start }) => start < span.end),
    ] as const;
    const isWhole = block.row || span.kind === 'sentence';
    let [from, to] =
      span.kind === 'reference'
        ? own
        : isWhole
          ? [0, block.row || span.kind === 'sentence' ? tokens.length - 1 : last]
          : clauseAround(tokens, ...own);
    [from, to] = [Math.min(from, own[0]), Math.max(to, own[1])];
    let [start, end] =
      span.kind === 'sentence'
        ? [span.start, span.end]
        : balanced(text, sentence, tokens[from]!.start, tokens[to]!.end);
    let { kind } = span;
    let corrections = span.verdict === 'contradicted' && span.backing ? [span.backing] : [];
    for (
      let before;
      (before = marks.at(-1)) &&
      (start <= before.end ||
        (kind !== 'reference' &&
          tokens
            .slice(before.to + 1, from)
            .every((token) => /^[,，、;；–-]$/.test(token.text) || is(token, 'and', 'but'))));
      marks.pop()
    ) {
      [from, to, kind] = [Math.min(from, before.from), Math.max(to, before.to), before.kind];
      [start, end, corrections] = [
        Math.min(start, before.start),
        Math.max(end, before.end),
        [...before.corrections, ...corrections],
      ];
    }
    const place =
      block.row || kind === 'reference' || /^[:：—–→=(（-]$/.test(tokens[from - 1]?.text ?? '')
        ? 'value'
        : !from && to >= last
          ? 'sentence'
          : 'clause';
    marks.push({
      start,
      end,
      kind,
      verdict: corrections.length ? 'contradicted' : 'unsupported',
      corrections,
      place,
      from,
      to,
    });
  }
  return marks.map(({ start, end, kind, verdict, corrections, place }) => ({
    start,
    end,
    kind,
    verdict,
    corrections,
    place,
  }));
}
