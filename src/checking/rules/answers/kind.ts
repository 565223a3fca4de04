import type { BaseSnapshot } from '../../../core/query/types.js';
import type { Reason } from '../../../core/states.js';
import type { TextSubject } from '../types.js';
import type { Shape } from './shape.js';
import type { Answer, Claim, RejectedAnswer } from './types.js';

/** How a model is told about one kind of query, and how its answers are checked. */
export interface AnswerKind<Snapshot extends BaseSnapshot = BaseSnapshot, Own extends Answer = Answer> {
  readonly shape: Shape;
  /** Holds a well-formed, current answer against the evidence, leaving its text aside. */
  check(answer: Own, snapshot: Snapshot): RejectedAnswer | { readonly claims: readonly Claim[] };
  /** The facts that an answer's text is checked against. */
  subjects(snapshot: Snapshot): TextSubject[];
  /** The cells or cards that an answer can rest on. */
  cells(snapshot: Snapshot): readonly { readonly reason?: Reason }[];
  /** The day that words such as "tomorrow" count from, where an answer lapses with it. */
  today?(snapshot: Snapshot): string | undefined;
  /** The instant from which the evidence says something else, such as the cutoff for orders. */
  deadline?(snapshot: Snapshot): string | null | undefined;
  /** What a model needs to answer, with no raw errors and nothing about the shopper. */
  prompt(snapshot: Snapshot): object;
}
