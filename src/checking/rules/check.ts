import type { BaseSnapshot } from '../../core/query/types.js';
import { judgeAnswer } from './answers/check-answer.js';
import type { AnswerCheck, AnswerOptions } from './answers/types.js';
import { publicSpans } from './checker.js';
import { checkerFor, timeOf } from './checker-for.js';
import { de } from './languages/de.js';
import { en } from './languages/en.js';
import { es } from './languages/es.js';
import { fr } from './languages/fr.js';
import { ja } from './languages/ja.js';
import type { Language } from './languages/language.js';
import { languageTags } from './languages/tags.js';
import { zhHant } from './languages/zh-hant.js';
import { zh } from './languages/zh.js';
import { LANGUAGE_CODE } from './parts.js';
import { usableLocale } from './reading/lexicon.js';
import { judgeSentences } from './sentences.js';
import type { Backing, CheckedSentence, CheckedSpan, TextEvidence, TextOptions } from './types.js';

export const LANGUAGES: readonly Language[] = [zh, zhHant, de, fr, es, ja];

/** Puts in place all the code that a page loads on use, so that no check has to wait. */
export function useAllParts(): void {
  for (const language of LANGUAGES) LANGUAGE_CODE[language.tag]!.module = language;
}

const wholeSpan = (text: string): CheckedSpan => ({
  start: 0,
  end: text.length,
  kind: 'figure',
  verdict: 'unsupported',
});

/**
 * Finds the figures, rankings, stock, delivery and status statements in a Markdown text, and checks each against the
 * evidence. The words around them are not checked. It is a heuristic, and its verdicts may improve in any release.
 * A text of over 20,000 characters is not read: all of it is one unsupported span.
 */
export function checkSpans(text: string, evidence: readonly TextEvidence[], options?: TextOptions): CheckedSpan[] {
  if (typeof text !== 'string') return [];
  const checked = checkerFor(LANGUAGES, text, evidence, options).check(text, { now: timeOf(options?.now) });
  return checked ? publicSpans(checked.spans) : [wholeSpan(text)];
}

/**
 * Checks each sentence of a text. A sentence is `supported` if its spans are and its other words only restate known
 * facts, `contradicted` if a known fact says otherwise, and else `unsupported`.
 */
export function checkText(text: string, evidence: readonly TextEvidence[], options?: TextOptions): CheckedSentence[] {
  return typeof text === 'string'
    ? judgeSentences(text, checkerFor(LANGUAGES, text, evidence, options), timeOf(options?.now))
    : [];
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
  const locale = new Intl.Locale(usableLocale(options?.locale ?? languageTags('', text)[0])).maximize();
  const [unconfirmed, corrected, unknown] = (
    LANGUAGES.findLast(({ tag }) => tag === locale.language || tag === `${locale.language}-${locale.script}`) ?? en
  ).marks;
  const note = (words: string): string => `\\[${escape(words)}\\]`;
  const checked = checkerFor(LANGUAGES, text, evidence, options).check(text, { now: timeOf(options?.now) });
  if (!checked) return { text: note(unconfirmed), spans: [wholeSpan(text)] };

  const { spans, marks, length } = checked;
  const filled = spans.filter(
    ({ kind, start }) => kind === 'reference' && !marks.some((mark) => mark.start <= start && start < mark.end),
  );
  const changes = [
    ...filled.map(({ start, end, backing }) => ({
      start,
      end,
      words: escape(backing!.delivery ? factOf(backing!) : valueOf(backing!)),
    })),
    ...marks.map(({ start, end, kind, corrections }) => ({
      start,
      end,
      words: note(
        corrections.length
          ? `${corrected} · ${corrections.map(factOf).join('; ')}`
          : kind === 'reference'
            ? unknown
            : unconfirmed,
      ),
    })),
  ].sort((a, b) => b.start - a.start);
  return {
    text: changes.reduce(
      (rest, { start, end, words }) => rest.slice(0, start) + words + rest.slice(end),
      text.slice(0, length),
    ),
    spans: publicSpans(spans),
  };
}
