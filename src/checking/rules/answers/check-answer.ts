import type { ComparisonSnapshot } from '../../../comparison/rules/types.js';
import { identity, parseIfJson, quote } from '../../../core/data.js';
import { MAX_ANSWER_CHARS } from '../../../core/limits.js';
import { onUse } from '../../../core/on-use.js';
import type { BaseSnapshot } from '../../../core/query/types.js';
import type { DeliverySnapshot } from '../../../delivery/rules/types.js';
import { use } from '../judging/scene.js';
import { distinctClaims, judgeClaim } from './claims.js';
import { answerJson, SHAPES } from './read-answer.js';
import { isAnswerable, isExpired, subjectsOf } from './subjects.js';
import type * as Types from './types.js';

/** Checks an answer's `text`. An answer of claims alone does without it. */
export const SENTENCE_CODE = onUse(() => import('../sentences.js'));

type Fault = Types.RejectedAnswer | undefined;

const reject = (reason: Types.RejectionReason, message: string): Types.RejectedAnswer => ({
  verdict: 'rejected',
  reason,
  message,
});

function checkClaims({ claims }: Types.ComparisonAnswer, snapshot: ComparisonSnapshot): Fault {
  const truths = claims.map((claim) => judgeClaim(claim, snapshot));
  const [open, untrue] = [truths.indexOf(undefined), truths.indexOf(false)];
  if (open >= 0)
    return reject('unsupported-claim', `claims[${open}]: rests on values that are not known or not comparable`);
  if (untrue >= 0) return reject('false-claim', `claims[${untrue}]: the evidence says otherwise`);
}

function checkVerdict({ evidence, verdict }: Types.DeliveryAnswer, snapshot: DeliverySnapshot): Fault {
  const due = snapshot.calls.map(({ sourceId }) => sourceId);
  // As sets, since both tools may name the same source.
  const [citedSet, dueSet] = [evidence.map(String), due].map((ids) => identity([...new Set(ids)].sort()));
  if (citedSet !== dueSet || evidence.length > due.length) {
    return reject('wrong-evidence', `evidence: expected ${identity(due)}, got ${quote(evidence)}`);
  }
  if (verdict !== snapshot.verdict)
    return reject('wrong-verdict', `verdict: expected ${snapshot.verdict}, got ${verdict}`);
}

/** `checkAnswer`, with those parts of the checker that have loaded. */
export function judgeAnswer(
  input: unknown,
  snapshot?: BaseSnapshot | null,
  options?: Types.AnswerOptions,
): Types.AnswerCheck {
  const json = answerJson(input);
  if (json === undefined) return reject('too-large', `answer: longer than ${MAX_ANSWER_CHARS} characters`);
  // A copy of its own, so that nothing can change between the check and the page.
  const answer = parseIfJson(json) as Types.ComparisonAnswer & Types.DeliveryAnswer;
  // With no snapshot to say which shape is due, any will do.
  const shapes = isAnswerable(snapshot) ? [SHAPES[snapshot.kind]] : Object.values(SHAPES);
  const faults = shapes.map((shape) => shape(answer, 'answer'));
  if (faults.every(Boolean)) return reject('malformed', faults[0]!);

  const clock = options?.now ?? Date.now;
  const now = new Date(typeof clock === 'function' ? clock() : clock).getTime();
  const { queryId, claims = [] } = answer;
  if (!isAnswerable(snapshot)) return reject('stale-query', 'there is no comparison or delivery check');
  if (snapshot.status !== 'settled') return reject('stale-query', 'the query has not settled');
  if (`${queryId}` !== snapshot.queryId) return reject('stale-query', `queryId: ${quote(queryId)} is not current`);
  if (isExpired(snapshot, now)) return reject('stale-query', `the evidence expired at ${snapshot.validUntil}`);
  const fault = snapshot.kind === 'delivery' ? checkVerdict(answer, snapshot) : checkClaims(answer, snapshot);
  if (fault) return fault;

  const text = answer.text ?? '';
  const sentences = text.trim()
    ? use(SENTENCE_CODE).checkSentences(text, subjectsOf(snapshot), { ...options, now })
    : [];
  const having = (verdict: string): string[] =>
    sentences.filter((sentence) => sentence.verdict === verdict).map(({ start, end }) => text.slice(start, end));
  const [contradicted] = having('contradicted');
  if (contradicted) return reject('contradicted-text', `text: the evidence contradicts ${quote(contradicted.trim())}`);
  return { verdict: 'accepted', claims: distinctClaims(claims), text: having('supported').join('').trim(), sentences };
}
