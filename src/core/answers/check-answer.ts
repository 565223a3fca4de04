import type { ComparisonSnapshot } from '../comparison/types.js';
import { identity, quote } from '../data.js';
import type { DeliverySnapshot } from '../delivery/types.js';
import type { BaseSnapshot } from '../query/types.js';
import { checkText } from '../text/check-text.js';
import { distinctClaims, judgeClaim } from './claims.js';
import { readAnswer } from './read-answer.js';
import { rejection } from './rejection.js';
import { subjectsOf } from './subjects.js';
import type { Answer, AnswerCheck, AnswerOptions, Claim, DeliveryAnswer, RejectedAnswer } from './types.js';

/** A snapshot that a model can answer about. */
export type AnswerableSnapshot = ComparisonSnapshot | DeliverySnapshot;

export const isAnswerable = (snapshot?: BaseSnapshot | null): snapshot is AnswerableSnapshot =>
  snapshot?.kind === 'comparison' || snapshot?.kind === 'delivery';

/** Also true where either time is unreadable. */
export const isExpired = ({ validUntil }: BaseSnapshot, now: number): boolean =>
  validUntil != null && !(now < Date.parse(validUntil));

function checkCurrent({ queryId }: Answer, snapshot: BaseSnapshot, now: number): RejectedAnswer | undefined {
  if (snapshot.status !== 'settled') return rejection('stale-query', 'the query has not settled');
  if (`${queryId}` !== snapshot.queryId) return rejection('stale-query', `queryId: ${quote(queryId)} is not current`);
  if (isExpired(snapshot, now)) return rejection('stale-query', `the evidence expired at ${snapshot.validUntil}`);
}

function checkVerdict({ evidence, verdict }: DeliveryAnswer, snapshot: DeliverySnapshot): RejectedAnswer | undefined {
  const cited = evidence.map(String);
  const due = snapshot.calls.map(({ sourceId }) => sourceId);
  // As sets, since both tools may name the same source.
  const [citedSet, dueSet] = [cited, due].map((ids) => identity([...new Set(ids)].sort()));
  if (citedSet !== dueSet || cited.length > due.length) {
    return rejection('wrong-evidence', `evidence: expected ${identity(due)}, got ${quote(evidence)}`);
  }
  if (verdict !== snapshot.verdict) {
    return rejection('wrong-verdict', `verdict: expected ${snapshot.verdict}, got ${verdict}`);
  }
}

function checkClaims(claims: readonly Claim[], snapshot: ComparisonSnapshot): RejectedAnswer | undefined {
  const truths = claims.map((claim) => judgeClaim(claim, snapshot));
  const [unsupported, untrue] = [truths.indexOf(undefined), truths.indexOf(false)];
  if (unsupported >= 0) {
    return rejection(
      'unsupported-claim',
      `claims[${unsupported}]: rests on values that are not known or not comparable`,
    );
  }
  if (untrue >= 0) return rejection('false-claim', `claims[${untrue}]: the evidence says otherwise`);
}

/**
 * Checks a model's answer, as an object or as JSON text, against the snapshot of a comparison or a delivery check.
 * The snapshot may have been through JSON. No answer makes it throw.
 */
export function checkAnswer(
  input: unknown,
  snapshot: BaseSnapshot | null | undefined,
  options?: AnswerOptions,
): AnswerCheck {
  const read = readAnswer(input, snapshot?.kind);
  if ('reason' in read) return read;
  if (!isAnswerable(snapshot)) return rejection('stale-query', 'there is no comparison or delivery check');

  const { answer } = read;
  const now = options?.now ?? Date.now;
  const claims = 'claims' in answer ? answer.claims : [];
  const rejected =
    checkCurrent(answer, snapshot, new Date(typeof now === 'function' ? now() : now).getTime()) ??
    (snapshot.kind === 'delivery' ? checkVerdict(answer as DeliveryAnswer, snapshot) : checkClaims(claims, snapshot));
  if (rejected) return rejected;

  const written = answer.text ?? '';
  const sentences = written.trim() ? checkText(written, subjectsOf(snapshot), options) : [];
  const having = (verdict: string): string[] =>
    sentences.filter((sentence) => sentence.verdict === verdict).map(({ start, end }) => written.slice(start, end));
  const [contradicted] = having('contradicted');
  return contradicted
    ? rejection('contradicted-text', `text: the evidence contradicts ${quote(contradicted.trim())}`)
    : { verdict: 'accepted', claims: distinctClaims(claims), text: having('supported').join('').trim(), sentences };
}
