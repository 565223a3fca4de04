import type { BaseSnapshot } from '../../core/query/types.js';
import { judgeAnswer } from './answers/check-answer.js';
import type { AnswerCheck, AnswerOptions } from './answers/types.js';
import { languageOf } from './backing.js';
import { Checker, publicSpans } from './checker.js';
import * as deliveries from './evidence/deliveries.js';
import * as texts from './evidence/texts.js';
import * as counts from './judging/counts.js';
import * as status from './judging/status.js';
import { de } from './languages/de.js';
import { en } from './languages/en.js';
import { es } from './languages/es.js';
import { fr } from './languages/fr.js';
import { ja } from './languages/ja.js';
import { zhHant } from './languages/zh-hant.js';
import { zh } from './languages/zh.js';
import { DELIVERY_CODE, JUDGE_CODE, LANGUAGE_CODE, languageTags, TEXT_CODE } from './parts.js';
import { usableLocale } from './reading/lexicon.js';
import { checkSentences, copyOf, timeOf, useJudges } from './sentences.js';
import type { Backing, CheckedSentence, CheckedSpan, CheckedText, TextEvidence, TextOptions } from './types.js';

const LANGUAGES = [zh, zhHant, de, fr, es, ja];

/** Puts in place all the code that a page loads on use, so that no check has to wait. */
export function useAllParts(): void {
  useJudges();
  [JUDGE_CODE.counts.module, JUDGE_CODE.status.module] = [counts, status];
  [DELIVERY_CODE.module, TEXT_CODE.module] = [deliveries, texts];
  for (const language of LANGUAGES) LANGUAGE_CODE[language.tag]!.module = language;
}

/** A text that is too long is not read: all of it is one unsupported span. */
function check(text: string, evidence: unknown, options?: TextOptions): Omit<CheckedText, 'validUntil'> {
  useAllParts();
  const whole = { start: 0, end: text.length, kind: 'figure', verdict: 'unsupported', place: 'clause' } as const;
  return (
    new Checker(copyOf(evidence), { locale: options?.locale }).check(text, {
      now: timeOf(options?.now),
    }) ?? {
      spans: [whole],
      marks: [whole],
      length: whole.end,
    }
  );
}

/**
 * Finds the figures, rankings, stock, delivery and status statements in a Markdown text, and checks each against the
 * evidence. The words around them are not checked. It is a heuristic, and its verdicts may improve in any release.
 * A text of over 20,000 characters is not read: all of it is one unsupported span.
 */
export function checkSpans(text: string, evidence: readonly TextEvidence[], options?: TextOptions): CheckedSpan[] {
  return typeof text === 'string' ? publicSpans(check(text, evidence, options).spans) : [];
}

/**
 * Checks each sentence of a text. A sentence is `supported` if its spans are and its other words only restate known
 * facts, `contradicted` if a known fact says otherwise, and else `unsupported`.
 */
export function checkText(text: string, evidence: readonly TextEvidence[], options?: TextOptions): CheckedSentence[] {
  useAllParts();
  return typeof text === 'string' ? checkSentences(text, evidence, options) : [];
}

/**
 * Checks a model's answer, as an object or as JSON text, against the snapshot of a comparison or a delivery check.
 * The snapshot may have been through JSON. No answer makes it throw.
 */
export function checkAnswer(
  input: unknown,
  snapshot: BaseSnapshot | null | undefined,
  options?: AnswerOptions,
): AnswerCheck {
  useAllParts();
  return judgeAnswer(input, snapshot, options);
}

/** Text from a tool stays text. */
const escape = (text: string): string => text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|~{}]/g, '\\$&');

const valueOf = ({ value, ranking }: Backing): string => (ranking ? `${ranking.names.join(', ')} (${value})` : value);

const factOf = ({ subject, label, value, delivery }: Backing): string =>
  `${[subject, delivery?.place, label].filter(Boolean).join(', ')}: ${value}`;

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
  const locale = usableLocale(options?.locale ?? languageTags('', text)[0]);
  const [unconfirmed, corrected, unknown] = languageOf([en, ...LANGUAGES], locale).notes;
  const { spans, marks, length } = check(text, evidence, options);
  const isIn = (mark: { start: number; end: number }, span: { start: number }): boolean =>
    mark.start <= span.start && span.start < mark.end;
  const notes = marks.map((mark) => {
    const truths = spans
      .filter((span) => span.verdict === 'contradicted' && isIn(mark, span))
      .map(({ backing }) => factOf(backing!));
    const note = truths.length
      ? `${corrected} · ${truths.join('; ')}`
      : mark.kind === 'reference'
        ? unknown
        : unconfirmed;
    return { ...mark, words: `\\[${escape(note)}\\]` };
  });
  const filled = spans
    .filter((span) => span.kind === 'reference' && !marks.some((mark) => isIn(mark, span)))
    .map((span) => ({ ...span, words: escape((span.backing!.delivery ? factOf : valueOf)(span.backing!)) }));
  return {
    text: [...notes, ...filled]
      .sort((a, b) => b.start - a.start)
      .reduce((rest, { start, end, words }) => rest.slice(0, start) + words + rest.slice(end), text.slice(0, length)),
    spans: publicSpans(spans),
  };
}
