import { freeze, isBlank } from '../../../core/data.js';
import { judgeAnswer } from './check-answer.js';
import { answerJson } from './read-answer.js';
import { type AnswerableSnapshot, isExpired } from './subjects.js';
import type { AnswerCheck } from './types.js';

/** An option whose cutoff has passed is withdrawn evidence too. */
function hasStaleEvidence(snapshot: AnswerableSnapshot): boolean {
  const isStale = (cell?: { reason?: string }): boolean => cell?.reason === 'stale';
  if (snapshot.kind === 'comparison') return snapshot.products.some(({ cells }) => Object.values(cells).some(isStale));
  const { cart, items = [snapshot], options = [] } = snapshot;
  const cards = [cart, ...items.flatMap(({ evidence }) => evidence)];
  return cards.some(isStale) || options.some(({ reason }) => reason === 'cutoff-passed');
}

/** What is remembered of one answer. */
interface Memory {
  readonly json?: string;
  /** The shop's day on which it was first checked. */
  day?: string;
  /** Set once it was accepted: the cutoff of the evidence that it then had, or `Infinity`. */
  cutoff?: number;
  last?: { snapshot: AnswerableSnapshot; expired: boolean; result: AnswerCheck };
}

/** Checks an answer over time. The result is the same object until the answer, by value, or its evidence changes. */
export class AnswerWatch {
  #memory: Memory = {};
  /** The last query that was seen settled with nothing stale. */
  #freshQueryId?: string | null;

  /** `undefined` while there is no answer, or no settled snapshot to check it against. */
  check(
    answer: unknown,
    snapshot: AnswerableSnapshot | undefined,
    now: number,
    locale: string,
  ): AnswerCheck | undefined {
    const json = answerJson(answer);
    if (json !== this.#memory.json || isBlank(answer)) this.#memory = { json };
    if (snapshot?.status !== 'settled') return;
    const isStale = hasStaleEvidence(snapshot);
    if (!isStale) this.#freshQueryId = snapshot.queryId;
    if (isBlank(answer)) return;
    const memory = this.#memory;
    const expired = isExpired(snapshot, now);
    if (memory.last?.snapshot === snapshot && memory.last.expired === expired) return memory.last.result;

    let result = judgeAnswer(answer, snapshot, { now, locale });
    const { today, cutoffAt } = snapshot.kind === 'delivery' ? snapshot : {};
    memory.day ??= today;
    if (!result.reason) memory.cutoff = Date.parse(cutoffAt ?? '') || Infinity;
    const hadEvidence = memory.cutoff || snapshot.queryId === this.#freshQueryId;
    // Where evidence was withdrawn or its cutoff has passed, to call the answer wrong would blame the model.
    const isOutdated = result.reason && ((hadEvidence && isStale) || now >= (memory.cutoff ?? Infinity));
    // After midnight a delivery check keeps its id, and maybe its verdict, but "tomorrow" is another day.
    if (isOutdated || (today && today !== memory.day)) {
      result = judgeAnswer(answer, { ...snapshot, validUntil: new Date(now).toISOString() }, { now });
    }
    memory.last = { snapshot, expired, result: freeze(result) };
    return result;
  }
}
