import { type AnswerableSnapshot, isAnswerable, kindOf } from '../checking/rules/answers/kinds.js';

/**
 * What a model needs to answer about a comparison or a delivery check, as one line of JSON.
 * It leaves out raw errors, the calls' arguments, the shopper's region, links and pictures.
 */
export function snapshotForPrompt(snapshot: AnswerableSnapshot): string {
  if (!isAnswerable(snapshot)) {
    throw new TypeError('snapshotForPrompt: expected the snapshot of a comparison or a delivery check');
  }
  const { kind, queryId, status } = snapshot;
  return JSON.stringify({ kind, queryId, status, ...kindOf(snapshot).prompt(snapshot) });
}
