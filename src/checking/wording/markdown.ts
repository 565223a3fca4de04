import { fieldMessages } from '../../base/texts/fields.js';
import { createPhrases } from '../../base/wording/phrases.js';
import { check } from '../rules/check.js';
import { publicSpans } from '../rules/checker.js';
import { languageTags } from '../rules/parts.js';
import type { CheckedSpan, TextEvidence, TextOptions } from '../rules/types.js';
import { textMessages } from '../texts/checked-text.js';
import { codeTexts } from '../texts/codes.js';
import * as cells from './cells.js';
import { cellsCode, initialOf, markWords, overlapping, referenceWords } from './words.js';

/** Text from a tool stays text. */
const escape = (text: string): string => text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|~{}]/g, '\\$&');

/** The end of a text after which a sentence starts. */
const OPENING = /(^|[\n.!?。！？])[\s>#*_+-]*$/;

/**
 * A model's Markdown as a page would show it, for a server that must not send what has no support. References are
 * filled, and a note in brackets stands for each clause that is refused. `spans` are those of the text as it was given.
 */
export function checkedMarkdown(
  text: string,
  evidence: readonly TextEvidence[],
  options?: TextOptions,
): { text: string; spans: CheckedSpan[] } {
  if (typeof text !== 'string') return { text: '', spans: [] };
  cellsCode.module = cells;
  const words = createPhrases([textMessages, fieldMessages, codeTexts], options?.locale ?? languageTags('', text)[0]!);
  const { spans, marks, length } = check(text, evidence, options);
  const textBetween = (start: number, end: number): string => text.slice(Math.max(start, 0), end);
  const notes = marks.map((mark) => {
    const said = markWords(mark, { spans, textBetween }, words);
    const initial = OPENING.test(textBetween(mark.start - 20, mark.start)) ? initialOf(mark, said) : '';
    return { ...mark, words: `\\[${escape(initial.toUpperCase() + said.slice(initial.length))}\\]` };
  });
  const filled = spans
    .filter(({ kind, start, end }) => kind === 'reference' && !overlapping(marks, start, end).length)
    .map((span) => ({ ...span, words: escape(referenceWords(span.backing!, words)) }));
  return {
    text: [...notes, ...filled]
      .sort((a, b) => b.start - a.start)
      .reduce((rest, { start, end, words }) => rest.slice(0, start) + words + rest.slice(end), text.slice(0, length)),
    spans: publicSpans(spans),
  };
}
