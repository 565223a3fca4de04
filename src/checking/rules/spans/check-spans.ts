import { MAX_ANSWER_CHARS } from '../../../core/limits.js';
import { parseMarkdown, sourceRange } from '../../../markdown/rules/parse.js';
import type { TextOptions, TextSubject } from '../text/types.js';
import { SpanChecker } from './checker.js';
import type { CheckedSpan } from './types.js';

/**
 * Finds the figures, rankings, stock and delivery phrases in a Markdown text, and checks each against what is known of
 * its subject. The words around them are not checked. It is a heuristic, and its verdicts may improve in any release.
 * A text of over 20,000 characters is not read: all of it is one unsupported span.
 */
export function checkSpans(text: string, subjects: readonly TextSubject[], options?: TextOptions): CheckedSpan[] {
  if (typeof text !== 'string') return [];
  if (text.length > MAX_ANSWER_CHARS) return [{ start: 0, end: text.length, kind: 'figure', verdict: 'unsupported' }];
  return spansOf(text, new SpanChecker(subjects, options?.locale));
}

/** The spans of a text, by a checker that has read the evidence. */
export function spansOf(text: string, checker: SpanChecker): CheckedSpan[] {
  const blocks = parseMarkdown(text).map(({ block }) => block);
  return [...checker.check(blocks)].flatMap(([passage, { spans }]) =>
    spans.flatMap((span) => {
      if (span.kind === 'reference' || span.kind === 'sentence') return [];
      const { kind, verdict, subject, fact } = span;
      const [start, end] = sourceRange(passage, span.start, span.end, text);
      return {
        start,
        end,
        kind,
        verdict,
        ...(subject && { subject: subject.name }),
        ...(fact && { fact: fact.given.label }),
      };
    }),
  );
}
