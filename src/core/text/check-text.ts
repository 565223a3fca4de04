import { readEvidence } from './facts.js';
import { type Focus, judgeSentence } from './judge-sentence.js';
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
  const evidence = readEvidence(subjects);
  const opening: Focus = { subjects: evidence.subjects.length === 1 ? [0] : [], sure: true };
  let focus = opening;
  let shown: Focus | undefined;

  return sentenceEnds(text, options?.locale).map((end, index, ends) => {
    const start = ends[index - 1] ?? 0;
    if (end - start > MAX_SENTENCE_CHARS) {
      focus = { ...opening, sure: false };
      return { start, end, verdict: 'unsupported' };
    }
    const judged = judgeSentence(text.slice(start, end), evidence, focus);
    // Once the sentence that named its subject is withheld, a reader would take "it" for the one shown before.
    const misleads = judged.leans && shown && `${shown.subjects}` !== `${focus.subjects}`;
    const verdict = judged.truth === false ? 'contradicted' : judged.truth && !misleads ? 'supported' : 'unsupported';
    focus = judged.focus;
    if (verdict === 'supported') shown = focus;
    return { start, end, verdict };
  });
}
