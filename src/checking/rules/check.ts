import type { BaseSnapshot } from '../../core/query/types.js';
import { judgeAnswer, SENTENCE_CODE } from './answers/check-answer.js';
import type { AnswerCheck, AnswerOptions } from './answers/types.js';
import { Checker, publicSpans } from './checker.js';
import * as deliveries from './evidence/deliveries.js';
import * as texts from './evidence/texts.js';
import * as counts from './judging/counts.js';
import * as status from './judging/status.js';
import { de } from './languages/de.js';
import { es } from './languages/es.js';
import { fr } from './languages/fr.js';
import { ja } from './languages/ja.js';
import { zhHant } from './languages/zh-hant.js';
import { zh } from './languages/zh.js';
import { DELIVERY_CODE, JUDGE_CODE, LANGUAGE_CODE, TEXT_CODE } from './parts.js';
import * as sentences from './sentences.js';
import type { CheckedSentence, CheckedSpan, CheckedText, TextEvidence, TextOptions } from './types.js';

const LANGUAGES = [zh, zhHant, de, fr, es, ja];

/** Puts in place all the code that a page loads on use, so that no check has to wait. */
export function useAllParts(): void {
  sentences.useJudges();
  SENTENCE_CODE.module = sentences;
  [JUDGE_CODE.counts.module, JUDGE_CODE.status.module] = [counts, status];
  [DELIVERY_CODE.module, TEXT_CODE.module] = [deliveries, texts];
  for (const language of LANGUAGES) LANGUAGE_CODE[language.tag]!.module = language;
}

/** A text that is too long is not read: all of it is one unsupported span. */
export function check(text: string, evidence: unknown, options?: TextOptions): Omit<CheckedText, 'validUntil'> {
  useAllParts();
  const whole = { start: 0, end: text.length, kind: 'figure', verdict: 'unsupported', place: 'clause' } as const;
  return (
    new Checker(sentences.copyOf(evidence), { locale: options?.locale }).check(text, {
      now: sentences.timeOf(options?.now),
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
  return typeof text === 'string' ? sentences.checkSentences(text, evidence, options) : [];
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
