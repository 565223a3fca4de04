import { quote } from '../../../core/data.js';
import type { BaseSnapshot } from '../../../core/query/types.js';
import { checkerFor, timeOf } from '../checker-for.js';
import type { Language } from '../languages/language.js';
import { judgeSentences } from '../sentences.js';
import { ANSWER_KINDS, isAnswerable, kindOf } from './kinds.js';
import { readAnswer } from './read-answer.js';
import { rejection } from './rejection.js';
import type { Answer, AnswerCheck, AnswerOptions, RejectedAnswer } from './types.js';

export { type AnswerableSnapshot, isAnswerable } from './kinds.js';

/** Also true where either time is unreadable. */
export const isExpired = ({ validUntil }: BaseSnapshot, now: number): boolean =>
  validUntil != null && !(now < Date.parse(validUntil));

function checkCurrent({ queryId }: Answer, snapshot: BaseSnapshot, now: number): RejectedAnswer | undefined {
  if (snapshot.status !== 'settled') return rejection('stale-query', 'the query has not settled');
  if (`${queryId}` !== snapshot.queryId) return rejection('stale-query', `queryId: ${quote(queryId)} is not current`);
  if (isExpired(snapshot, now)) return rejection('stale-query', `the evidence expired at ${snapshot.validUntil}`);
}

/** `checkAnswer`, with the word tables that the caller has loaded. */
export function judgeAnswer(
  languages: readonly Language[],
  input: unknown,
  snapshot: BaseSnapshot | null | undefined,
  options?: AnswerOptions,
): AnswerCheck {
  if (!isAnswerable(snapshot)) {
    // With no snapshot to say which shape is due, any will do.
    const reads = ANSWER_KINDS.map(({ shape }) => readAnswer(input, shape));
    return reads.every((read) => 'reason' in read)
      ? reads[0]!
      : rejection('stale-query', 'there is no comparison or delivery check');
  }
  const kind = kindOf(snapshot);
  const read = readAnswer(input, kind.shape);
  if ('reason' in read) return read;

  const { answer } = read;
  const now = options?.now ?? Date.now;
  const checked =
    checkCurrent(answer, snapshot, new Date(typeof now === 'function' ? now() : now).getTime()) ??
    kind.check(answer, snapshot);
  if ('reason' in checked) return checked;

  const written = answer.text ?? '';
  const sentences = written.trim()
    ? judgeSentences(written, checkerFor(languages, written, kind.subjects(snapshot), options), timeOf(now))
    : [];
  const having = (verdict: string): string[] =>
    sentences.filter((sentence) => sentence.verdict === verdict).map(({ start, end }) => written.slice(start, end));
  const [contradicted] = having('contradicted');
  return contradicted
    ? rejection('contradicted-text', `text: the evidence contradicts ${quote(contradicted.trim())}`)
    : { verdict: 'accepted', claims: checked.claims, text: having('supported').join('').trim(), sentences };
}
