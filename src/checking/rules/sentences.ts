import { asList, isData } from '../../core/data.js';
import { MAX_ANSWER_CHARS } from '../../core/limits.js';
import type { OnUse } from '../../core/on-use.js';
import * as kit from './evidence/kit.js';
import { Judge } from './judge.js';
import * as delivery from './judging/delivery.js';
import * as misses from './judging/misses.js';
import * as ranking from './judging/ranking.js';
import { Waiting } from './judging/scene.js';
import * as stock from './judging/stock.js';
import * as strict from './judging/strict.js';
import { JUDGE_CODE, KIT_CODE, STRICT_CODE } from './parts.js';
import { has } from './reading/words.js';
import type { CheckedSentence, TextEvidence, TextOptions } from './types.js';

/** Puts in place the code that judges, but for that of statuses and counts, which an answer about products seldom has. */
export function useJudges(): void {
  [KIT_CODE.module, STRICT_CODE.module] = [kit, strict];
  for (const [name, module] of Object.entries({ delivery, misses, ranking, stock }))
    (JUDGE_CODE[name as keyof typeof JUDGE_CODE] as OnUse).module = module;
}

// What checks whole sentences has this code with it, so no element has to wait for it.
useJudges();

export const timeOf = (now: TextOptions['now']): number =>
  new Date((typeof now === 'function' ? now() : now) ?? Date.now()).getTime() || Date.now();

/** The entries are copied, so that one that was changed in place is read afresh. */
export const copyOf = (evidence: unknown): unknown[] =>
  asList(evidence)
    .filter(isData)
    .map((entry) => ({ ...entry }));

/** `checkText`, in the languages that have loaded. Each sentence takes in the space after it. It may throw `Waiting`. */
export function checkSentences(
  text: string,
  evidence: readonly TextEvidence[],
  options?: TextOptions,
): CheckedSentence[] {
  if (!text.trim()) return [];
  const judge = new Judge(copyOf(evidence), { locale: options?.locale });
  const judged = text.length > MAX_ANSWER_CHARS ? [] : judge.replies(text, { now: timeOf(options?.now) })[0]!.judged;
  if (judge.wants) throw new Waiting(judge.wants);
  if (!judged.length) return [{ start: 0, end: text.length, verdict: 'unsupported' }];
  const starts = judged.map(({ scene: { sentence, before } }) => {
    const line = text.lastIndexOf('\n', sentence.start) + 1;
    return before[0] ? (line >= before[0].end ? line : sentence.start) : 0;
  });
  let [named, shown]: unknown[] = [];
  return judged.map((own, at) => {
    const { tokens } = own.scene.sentence;
    const [subject] = tokens.find(({ things }) => things)?.things ?? [];
    named = subject ?? named;
    const [start, end, verdict] = [starts[at]!, starts[at + 1] ?? text.length, strict.judgeWhole(own)];
    // Once the sentence that named its subject is withheld, a reader would take "it" for the one shown before.
    const misleads = !subject && shown && shown !== named && has(tokens, 'it');
    // What is struck out is taken back.
    if (verdict === 'supported' && (misleads || text.slice(start, end).includes('~~')))
      return { start, end, verdict: 'unsupported' };
    if (verdict === 'supported') shown = named;
    return { start, end, verdict };
  });
}
