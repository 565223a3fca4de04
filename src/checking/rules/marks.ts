import { isRefused } from './judging/scene.js';
import type { Sentence } from './reading/outline.js';
import { has, is, isName, leadOf, restOf } from './reading/words.js';
import type { Token } from './shapes.js';
import type { Mark, Span } from './types.js';

type Stretch = Pick<Mark, 'start' | 'end'>;

const isClosing = ({ text }: Token): boolean => /^[.!?。！？:：]$/.test(text);

/** The tokens that one mark stands for: the clause of a span, and what would not read without it. */
function clauseAround(first: Token, last: Token): [Token, Token] {
  let [from, to] = [first.clause[0]!, last.clause.at(-1)!];
  // After a bracket, the clause that it interrupted goes on.
  const open = is(from, 'close') && leadOf(from, Infinity).findLast((token) => is(token, 'open'))?.prev;
  // An "and" between two names joins one subject.
  const isJoined =
    is(from, 'and') &&
    from.prev?.things &&
    !from.prev.clause.some((token) => token.figure && !token.things) &&
    !has(from.prev.clause, 'be', 'link');
  if (open || isJoined) return clauseAround(open || from.prev!, last);
  const [opener, { next }] = [from, to];
  if (from.prev && from.next) from = from.next;
  const close = is(next, 'open') && !is(opener, 'open') && restOf(to).find((token) => is(token, 'close'));
  // "…and weighs 780 g" has lost its subject.
  const hasSubject = restOf(to)
    .slice(1, 4)
    .some((token) => token.things || is(token, 'it', 'we', 'you'));
  const leans =
    is(next, 'which') ||
    is(next?.next, 'which') ||
    (is(next, 'and', 'but') && !hasSubject && (!opener.prev || is(opener, 'colon', 'dash', 'equals')));
  if (close || leans) return [from, clauseAround(to, close || (next!.next ?? next!))[1]];
  const quotes = first.sentence.slice(from.at, to.at + 1).filter(({ text }) => /^["“”]$/.test(text));
  if (quotes.length % 2 && quotes.at(-1) === to) to = to.prev ?? to;
  else if (quotes.length % 2 && quotes[0] === from) from = from.next ?? from;
  while (to.at > from.at && isClosing(to)) to = to.prev!;
  return [from.at < first.at ? from : first, to.at > last.at ? to : last];
}

/** A corrected ranking names another thing, so "at just $54" after it would read as that thing's price. */
function lastOfSubject(token: Token): Token {
  const { clause = [] } = token.clause.at(-1)!.next ?? {};
  return clause.some(({ figure }) => figure) && !clause.some(isName) ? lastOfSubject(clause[0]!) : token;
}

/** Widens a stretch until the emphasis, code and links in it are whole. */
function balanced(text: string, sentence: Sentence, { start, end }: Stretch): Stretch {
  const pairs =
    /\[([^\]\n]{0,500})\]\([^()\s]{0,2000}[^()\n]{0,200}\)|(?!(?<=\d\**)\*+\d)(\*{1,3}|~~|`|\b_{1,2})(?=\S)(.{1,1000}?)(?<=\S)\2/g;
  for (const { 0: pair, 1: label, 2: fence = '[', 3: inner = label!, index } of text
    .slice(sentence.start, sentence.end)
    .matchAll(pairs)) {
    const [from, to] = [sentence.start + index, sentence.start + index + pair.length];
    const isInside = from + fence.length <= start && end <= from + fence.length + inner.length;
    if (!isInside && from < end && start < to) [start, end] = [Math.min(start, from), Math.max(end, to)];
  }
  return { start, end };
}

/** One mark for each clause or cell of a sentence that has a refused span. Neighbours are one. */
export function marksOf(text: string, sentence: Sentence, spans: readonly Span[]): Mark[] {
  const { tokens, block } = sentence;
  const marks: Mark[] = [];
  for (const span of spans.filter(isRefused)) {
    const { kind, verdict } = span;
    const own = tokens.filter(({ start, end }) => end > span.start && start < span.end);
    const [from, to] =
      kind === 'reference' || kind === 'sentence'
        ? [own[0]!, own.at(-1)!]
        : block.row
          ? [tokens[0]!, tokens.at(-1)!]
          : clauseAround(own[0]!, kind === 'ranking' && span.backing ? lastOfSubject(own.at(-1)!) : own.at(-1)!);
    const { start, end } = kind === 'sentence' ? span : balanced(text, sentence, { start: from.start, end: to.end });
    // After a label, as in "Price: $79", the value alone says enough. "Sure: the Metro costs $79" has a subject of its own.
    const hasSubject = tokens.slice(from.at, own[0]!.at).some((token) => token.type === 'name' || is(token, 'it'));
    const isValue =
      block.row || kind === 'reference' || (is(from.prev, 'colon', 'dash', 'equals', 'open') && !hasSubject);
    let mark: Mark = { start, end, kind, verdict: verdict as Mark['verdict'], place: isValue ? 'value' : 'clause' };
    const touches = (last: Mark): boolean =>
      mark.start <= last.end ||
      (kind !== 'reference' &&
        tokens.every(
          (token) =>
            token.start < last.end ||
            token.end > mark.start ||
            is(token, 'comma', 'stop', 'and', 'but') ||
            /^[–-]$/.test(token.text),
        ));
    while (marks.length && touches(marks.at(-1)!)) {
      const last = marks.pop()!;
      mark = {
        ...last,
        start: Math.min(last.start, mark.start),
        end: Math.max(last.end, mark.end),
        verdict: mark.verdict === 'contradicted' ? mark.verdict : last.verdict,
      };
    }
    marks.push(mark);
  }
  return marks.map((mark) => (mark.kind === 'sentence' ? mark : { ...mark, ...balanced(text, sentence, mark) }));
}
