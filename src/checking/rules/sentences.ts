import { MAX_ANSWER_CHARS } from '../../core/limits.js';
import type { Checker } from './checker.js';
import { checkerFor, timeOf } from './checker-for.js';
import { LANGUAGE_CODE } from './parts.js';
import { has } from './reading/token.js';
import type { CheckedSentence, TextEvidence, TextOptions } from './types.js';

/** Judges whole sentences. Each takes in the space after it, so that together they are the text. */
export function judgeSentences(text: string, checker: Checker, now: number): CheckedSentence[] {
  if (!text.trim()) return [];
  const reply = text.length > MAX_ANSWER_CHARS ? undefined : checker.reply(text, { now });
  if (!reply?.judged.length) return [{ start: 0, end: text.length, verdict: 'unsupported' }];
  const starts = reply.judged.map(({ sentence: { start } }, at, all) => {
    const line = text.lastIndexOf('\n', start) + 1;
    return at && (line >= all[at - 1]!.sentence.end ? line : start);
  });
  let [named, shown] = ['', ''];
  return reply.judged.map((judged, at) => {
    const { tokens } = judged.sentence;
    const own = `${tokens.find(({ names }) => names)?.names ?? ''}`;
    named = own || named;
    // Once the sentence that named its subject is withheld, a reader would take "it" for the one shown before.
    const misleads = !own && shown && shown !== named && has(tokens, 'it');
    const found = reply.wholeVerdict(judged);
    const [start, end] = [starts[at]!, starts[at + 1] ?? text.length];
    // What is struck out is taken back.
    const verdict =
      found === 'supported' && (misleads || text.slice(start, end).includes('~~')) ? 'unsupported' : found;
    if (verdict === 'supported') shown = named;
    return { start, end, verdict };
  });
}

/** `checkText`, with the code that has loaded. */
export function checkSentences(
  text: string,
  evidence: readonly TextEvidence[],
  options?: TextOptions,
): CheckedSentence[] {
  const languages = Object.values(LANGUAGE_CODE).flatMap(({ module }) => module ?? []);
  return judgeSentences(text, checkerFor(languages, text, evidence, options), timeOf(options?.now));
}
