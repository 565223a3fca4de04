import type { Language } from '../languages/language.js';
import { isExpired, judgeAnswer } from './check-answer.js';
import { type AnswerableSnapshot, kindOf } from './kinds.js';
import { answerJson } from './read-answer.js';
import type { AnswerCheck, AnswerOptions } from './types.js';
import { freeze, isBlank } from '../../../core/data.js';
import { toIso } from '../../../core/values/time.js';

const hasStaleEvidence = (snapshot: AnswerableSnapshot): boolean =>
  kindOf(snapshot)
    .cells(snapshot)
    .some(({ reason }) => reason === 'stale');

/** Checks an answer over time. The result is the same object until the answer, by value, or its evidence changes. */
export class AnswerWatch {
  #json?: string;
  /** The shop's day on which the answer was first checked. */
  #day?: string;
  #wasAccepted?: boolean;
  /** The deadline of the evidence on which the answer was last accepted. */
  #deadline?: string | null;
  /** The last query that was seen settled with nothing stale. */
  #freshQueryId?: string | null;
  #last?: { snapshot: AnswerableSnapshot; expired: boolean; result: AnswerCheck };

  /** `undefined` while there is no answer, or no settled snapshot to check it against. */
  check(
    answer: unknown,
    snapshot: AnswerableSnapshot | undefined,
    now: number,
    locale: string,
    languages: readonly Language[],
  ): AnswerCheck | undefined {
    const json = answerJson(answer);
    if (json !== this.#json || isBlank(answer)) this.#day = this.#deadline = this.#wasAccepted = this.#last = undefined;
    this.#json = json;
    if (snapshot?.status !== 'settled') return;
    if (snapshot.queryId !== this.#freshQueryId && !hasStaleEvidence(snapshot)) this.#freshQueryId = snapshot.queryId;
    if (isBlank(answer)) return;

    const expired = isExpired(snapshot, now);
    if (this.#last?.snapshot !== snapshot || this.#last.expired !== expired) {
      this.#last = { snapshot, expired, result: freeze(this.#judge(answer, snapshot, { now, locale, languages })) };
    }
    return this.#last.result;
  }

  #judge(
    answer: unknown,
    snapshot: AnswerableSnapshot,
    options: AnswerOptions & { now: number; languages: readonly Language[] },
  ): AnswerCheck {
    const result = judgeAnswer(options.languages, answer, snapshot, options);
    const isAccepted = result.verdict === 'accepted';
    this.#wasAccepted ||= isAccepted;
    if (isAccepted) this.#deadline = kindOf(snapshot).deadline?.(snapshot);
    const today = kindOf(snapshot).today?.(snapshot);
    this.#day ??= today;
    const hadEvidence = this.#wasAccepted || snapshot.queryId === this.#freshQueryId;
    const hasLapsed =
      // After midnight a delivery check keeps its id, and maybe its verdict, but "tomorrow" is another day.
      (today && today !== this.#day) ||
      // An answer whose evidence was withdrawn is out of date. To call it wrong would blame the model.
      (hadEvidence && !isAccepted && hasStaleEvidence(snapshot)) ||
      // So is one whose cutoff has passed, also once the tool has given the next day's.
      (!isAccepted && options.now >= Date.parse(this.#deadline ?? ''));
    return hasLapsed
      ? judgeAnswer(options.languages, answer, { ...snapshot, validUntil: toIso(options.now) }, options)
      : result;
  }
}
