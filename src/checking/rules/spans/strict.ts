import type { Passage } from '../../../markdown/rules/types.js';
import { checkText } from '../text/check-text.js';
import type { CheckedPassage, Span } from './checker.js';
import type { Evidence } from './evidence.js';

const BREAK = '\n\n';

type Passages = ReadonlyMap<Passage, CheckedPassage>;

/** The finished sentences of all passages, as one text. */
export const finishedText = (passages: Passages): string =>
  Array.from(passages, ([{ text }, { finished }]) => text.slice(0, finished)).join(BREAK);

/** The stretches of a text that `checkText` does not support, with neighbours joined. */
export function unsupportedRanges(text: string, { subjects }: Evidence, locale?: string): [number, number][] {
  const given = subjects.map(({ name, names, facts }) => ({
    name,
    aliases: names,
    facts: facts.map(({ given }) => given),
  }));
  const ranges: [number, number][] = [];
  for (const { start, end, verdict } of checkText(text, given, { locale })) {
    if (verdict !== 'supported') ranges.push([ranges.at(-1)?.[1] === start ? ranges.pop()![0] : start, end]);
  }
  return ranges;
}

/** Puts one span in place of each of those stretches. Nothing of an unfinished sentence shows. */
export function withhold(passages: Passages, ranges: readonly [number, number][]): Passages {
  let next = 0;
  return new Map(
    Array.from(passages, ([passage, { spans, finished }]) => {
      const offset = next;
      next += finished + BREAK.length;
      const withheld = ranges.flatMap(([from, to]): Span[] => {
        const start = Math.max(from - offset, 0);
        const { length } = passage.text.slice(start, Math.max(Math.min(to - offset, finished), 0)).trimEnd();
        return length ? [{ kind: 'sentence', verdict: 'unsupported', start, end: start + length }] : [];
      });
      const kept = spans.filter((span) => !withheld.some(({ start, end }) => start < span.end && span.start < end));
      return [passage, { spans: [...kept, ...withheld].sort((a, b) => a.start - b.start), length: finished, finished }];
    }),
  );
}
