import { readClauses } from './clauses.js';
import { asLabel, readFactBase } from './facts.js';
import { judgeSentence } from './judge-sentence.js';
import { markKinds } from './kinds.js';
import { readMentions } from './mentions.js';
import { hasAmbiguousNumber, withDecimalPoints } from './numbers.js';
import { findReferents, type Focus } from './referents.js';
import { sentenceEnds } from './sentences.js';
import type { CheckedSentence, TextOptions, TextSubject } from './types.js';

/** A longer sentence is unsupported without being read, which keeps the time linear in the text. */
const MAX_SENTENCE_CHARS = 1000;

/**
 * Checks each sentence of an English or Chinese text against what is known of its subjects. A sentence is `supported`
 * if every clause restates a known fact, `contradicted` if a known fact says otherwise, and else `unsupported`.
 * It is a heuristic, and its verdicts may improve in any release.
 */
export function checkText(text: string, subjects: readonly TextSubject[], options?: TextOptions): CheckedSentence[] {
  if (typeof text !== 'string') return [];
  const known = readFactBase(subjects);
  const everyone = [...known.subjects.keys()];
  const opening: Focus = { subjects: everyone.length === 1 ? everyone : [], sure: true };
  let focus = opening;
  let shown: Focus | undefined;

  const ends = sentenceEnds(text, options?.locale);
  const written = ends.map((end, index) => text.slice(ends[index - 1], end).trim());
  const sentences = written.map((sentence) => {
    const mentions =
      sentence.length > MAX_SENTENCE_CHARS
        ? []
        : readMentions(withDecimalPoints(sentence, options?.locale), known.dictionary);
    return asLabel(mentions, (word) => known.words.has(word));
  });

  return markKinds(sentences, known.words).map((mentions, index) => {
    const end = ends[index]!;
    const start = ends[index - 1] ?? 0;
    if (written[index]!.length > MAX_SENTENCE_CHARS) {
      focus = { ...opening, sure: false };
      return { start, end, verdict: 'unsupported' };
    }
    const clauses = readClauses(mentions, known.words);
    const about = findReferents(clauses, everyone, focus);
    const truth = judgeSentence(clauses, about.referents, known.subjects);
    // Once the sentence that named its subject is withheld, a reader would take "it" for the one shown before.
    const misleads = about.leans && shown && `${shown.subjects}` !== `${focus.subjects}`;
    const isWrong = truth === false && !hasAmbiguousNumber(written[index]!, options?.locale);
    const verdict = isWrong ? 'contradicted' : truth && !misleads ? 'supported' : 'unsupported';
    focus = about.focus;
    if (verdict === 'supported') shown = focus;
    return { start, end, verdict };
  });
}
