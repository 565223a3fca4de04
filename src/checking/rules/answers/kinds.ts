import '../../../core/values/rare-types.js';
import type { ComparisonSnapshot } from '../../../comparison/rules/types.js';
import type { DeliverySnapshot } from '../../../delivery/rules/types.js';
import type { BaseSnapshot } from '../../../core/query/types.js';
import type { TextSubject } from '../types.js';
import { comparisonAnswers } from './comparison.js';
import { deliveryAnswers } from './delivery.js';
import type { AnswerKind } from './kind.js';

/** A snapshot that a model can answer about. */
export type AnswerableSnapshot = ComparisonSnapshot | DeliverySnapshot;

const KINDS = { comparison: comparisonAnswers, delivery: deliveryAnswers };

export const ANSWER_KINDS: readonly AnswerKind[] = Object.values(KINDS);

/** A record list is not, nor is the snapshot of a host's own query. */
export const isAnswerable = (snapshot?: BaseSnapshot | null): snapshot is AnswerableSnapshot =>
  typeof snapshot?.kind === 'string' && Object.hasOwn(KINDS, snapshot.kind);

export const kindOf = ({ kind }: AnswerableSnapshot): AnswerKind => KINDS[kind];

/** The facts of a comparison or a delivery check, as evidence. They expire with it. Any other snapshot has none. */
export function subjectsOf(snapshot?: BaseSnapshot | null): TextSubject[] {
  if (!isAnswerable(snapshot)) return [];
  const { validUntil } = snapshot;
  const subjects = kindOf(snapshot).subjects(snapshot);
  return validUntil
    ? subjects.map((own) => ({ ...own, facts: own.facts.map((fact) => ({ ...fact, validUntil })) }))
    : subjects;
}
