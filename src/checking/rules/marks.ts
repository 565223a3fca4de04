/** Which stretches of a text do not show: a clause or cell with a refused span, and the end of one that streams. */
import type { World } from './evidence/world.js';
import { isRefused } from './judging/scene.js';
import { MARKER, readPlain, type Sentence } from './reading/outline.js';
import { is, isUnspaced, leadOf, meanings, restOf, statesOf } from './reading/words.js';
import type { Token } from './shapes.js';
import type { Mark, Span } from './types.js';

const isClosing = ({ text }: Token): boolean => /^[.!?。！？:：]$/.test(text);

/** The tokens that one mark stands for: the clause of a span, and what would not read without it. */
function clauseAround(first: Token, last: Token): [Token, Token] {
  let [from, to] = [first.clause[0]!, last.clause.at(-1)!];
  // After a bracket, the clause that it interrupted goes on.
  const open = is(from, 'close') && leadOf(from, Infinity).findLast((token) => is(token, 'open'))?.prev;
  if (open) return clauseAround(open, to);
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

/** Widens a stretch until the emphasis, code and links in it are whole. */
function balanced(text: string, sentence: Sentence, start: number, end: number): [number, number] {
  const pairs =
    /\[([^\]\n]{0,500})\]\([^()\s]{0,2000}[^()\n]{0,200}\)|(\*{1,3}|~~|`|\b_{1,2})(?=\S)(.{1,1000}?)(?<=\S)\2/g;
  for (const { 0: pair, 1: label, 2: fence = '[', 3: inner = label!, index } of text
    .slice(sentence.start, sentence.end)
    .matchAll(pairs)) {
    const [from, to] = [sentence.start + index, sentence.start + index + pair.length];
    const isInside = from + fence.length <= start && end <= from + fence.length + inner.length;
    if (!isInside && from < end && start < to) [start, end] = [Math.min(start, from), Math.max(end, to)];
  }
  return [start, end];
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
          : clauseAround(own[0]!, own.at(-1)!);
    const [start, end] = kind === 'sentence' ? [span.start, span.end] : balanced(text, sentence, from.start, to.end);
    const isValue = block.row || kind === 'reference' || is(from.prev, 'colon', 'dash', 'equals', 'open');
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
  return marks;
}

/** The senses of words with which a span can start. */
const OPENERS = meanings(
  'estimate promise will allDone more less most least same sorted first wins low high inStock outOfStock ' +
    'backorder preorder available unavailable buy few also arrive covered vague free half am pm #eta',
);

/** How much of a text can show while its last sentence, which starts at `from`, goes on: all before a possible span. */
export function shownPart(text: string, from: number, world: World): number {
  const { phrases, months, weekdays } = world.lexicon;
  const start = from + MARKER.exec(text.slice(from, from + 40))![0].length;
  const tokens = readPlain(text.slice(start, start + 400), start, (plain) => world.read(plain));
  // The last word may be the start of a longer one, and the last few that of a phrase or a figure.
  const last = !/\s$/.test(text) || text.length > start + 400 ? tokens.at(-1) : undefined;
  const isOpen = ({ at, text, word }: Token): boolean => {
    const whole = tokens.slice(at).filter((token) => token !== last && token.text !== '-');
    const words = whole.map((token) => token.word).join(isUnspaced(tokens[at]) ? '' : ' ');
    const isPrefix = (phrase: string): boolean =>
      phrase.startsWith(isUnspaced(tokens[at]) ? words : `${words} `) ||
      (!!words && phrase === word && isUnspaced(tokens[at]));
    return (
      at > tokens.length - 6 &&
      ([...phrases, ...weekdays.keys()].some(isPrefix) || (whole.length < 2 && /^(an?|[A-Z]{3})$/.test(text)))
    );
  };
  const mayStart = (token: Token): boolean =>
    token.type === 'word' || token.type === 'name'
      ? is(token, ...OPENERS) ||
        statesOf([token]).length > 0 ||
        /(ed|est|er)$/.test(token.word) ||
        months.has(token.word) ||
        (token.end === token.next?.start && !!token.next!.figure) ||
        isOpen(token)
      : !is(token, 'comma', 'stop', 'colon', 'open', 'close', 'quote', 'ask') && !/^[.!。！—]$/.test(token.text);
  const held = tokens.find((token) => token === last || mayStart(token));
  return held === tokens[0] ? from : (held?.start ?? text.length);
}
