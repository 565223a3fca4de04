import { type AnswerableSnapshot, checkAnswer, isExpired } from './check-answer.js';
import { answerJson } from './read-answer.js';
import type { AnswerCheck } from './types.js';
import { freeze, isBlank } from '../data.js';
import { toIso } from '../values/time.js';

/** Checks an answer over time. The result is the same object until the answer, by value, or its evidence changes. */
export class AnswerWatch {
  #json?: string;
  /** The shop's day on which the answer was first checked. */
  #day?: string;
  #last?: { snapshot: AnswerableSnapshot; expired: boolean; result: AnswerCheck };

  /** `undefined` while there is no answer, or no settled snapshot to check it against. */
  check(
    answer: unknown,
    snapshot: AnswerableSnapshot | undefined,
    now: number,
    locale: string,
  ): AnswerCheck | undefined {
    const json = answerJson(answer);
    if (json !== this.#json || isBlank(answer)) this.#day = this.#last = undefined;
    this.#json = json;
    if (isBlank(answer) || snapshot?.status !== 'settled') return;

    const expired = isExpired(snapshot, now);
    if (this.#last?.snapshot !== snapshot || this.#last.expired !== expired) {
      // After midnight a delivery check keeps its id, and maybe its verdict, but "tomorrow" is another day.
      const today = snapshot.kind === 'delivery' ? snapshot.today : undefined;
      this.#day ??= today;
      const evidence = today && today !== this.#day ? { ...snapshot, validUntil: toIso(now) } : snapshot;
      this.#last = { snapshot, expired, result: freeze(checkAnswer(answer, evidence, { now, locale })) };
    }
    return this.#last.result;
  }
}
