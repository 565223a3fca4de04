import { readClauses } from './clauses.js';
import { asLabel, readEvidence } from './facts.js';
import { judgeSentence } from './judge-sentence.js';
import { markKinds } from './kinds.js';
import { readMentions } from './mentions.js';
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
  const evidence = readEvidence(subjects);
  const everyone = [...evidence.subjects.keys()];
  const opening: Focus = { subjects: everyone.length === 1 ? everyone : [], sure: true };
  let focus = opening;
  let shown: Focus | undefined;

  const ends = sentenceEnds(text, options?.locale);
  const written = ends.map((end, index) => text.slice(ends[index - 1], end).trim());
  const sentences = written.map((sentence) => {
    const mentions = sentence.length > MAX_SENTENCE_CHARS ? [] : readMentions(sentence, evidence.dictionary);
    return asLabel(mentions, (word) => evidence.words.has(word));
  });

  return markKinds(sentences, evidence.words).map((mentions, index) => {
    const end = ends[index]!;
    const start = ends[index - 1] ?? 0;
    if (written[index]!.length > MAX_SENTENCE_CHARS) {
      focus = { ...opening, sure: false };
      return { start, end, verdict: 'unsupported' };
    }
    const clauses = readClauses(mentions, evidence.words);
    const reading = findReferents(clauses, everyone, focus);
    const truth = judgeSentence(clauses, reading.referents, evidence.subjects);
    // Once the sentence that named its subject is withheld, a reader would take "it" for the one shown before.
    const misleads = reading.leans && shown && `${shown.subjects}` !== `${focus.subjects}`;
    const verdict = truth === false ? 'contradicted' : truth && !misleads ? 'supported' : 'unsupported';
    focus = reading.focus;
    if (verdict === 'supported') shown = focus;
    return { start, end, verdict };
  });
}
