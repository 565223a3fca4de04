import type { CheckedSentence } from '../types.js';
import type { Clock } from '../../../core/tools/types.js';

export const CLAIM_KINDS = ['value', 'unknown', 'lowest', 'highest', 'lower', 'higher', 'same'] as const;
export const ANSWER_VERDICTS = ['on-time', 'unavailable', 'unknown'] as const;

export type ClaimKind = (typeof CLAIM_KINDS)[number];

/** What a model says of one field of one product. It holds no figure: that comes from the evidence. */
export interface Claim {
  readonly kind: ClaimKind;
  readonly productId: string;
  /** A field's key. */
  readonly field: string;
  /** The product that `lower`, `higher` and `same` compare with. */
  readonly otherProductId?: string | null;
}

interface BaseAnswer {
  readonly version: 1;
  readonly queryId: string;
  readonly text?: string | null;
}

export interface ComparisonAnswer extends BaseAnswer {
  readonly claims: readonly Claim[];
}

export interface DeliveryAnswer extends BaseAnswer {
  readonly verdict: (typeof ANSWER_VERDICTS)[number];
  /** The `sourceId` of the stock call and of the delivery call. */
  readonly evidence: readonly string[];
}

export type Answer = ComparisonAnswer | DeliveryAnswer;

/** Why an answer is rejected. Where several apply, the first in this order is given. */
export type RejectionReason =
  | 'too-large'
  | 'malformed'
  | 'stale-query'
  | 'wrong-evidence'
  | 'wrong-verdict'
  | 'unsupported-claim'
  | 'false-claim'
  | 'contradicted-text';

export interface AcceptedAnswer {
  readonly verdict: 'accepted';
  readonly reason?: undefined;
  /** Each claim once. A delivery answer has none. */
  readonly claims: readonly Claim[];
  /** The answer's text without its unsupported sentences. */
  readonly text: string;
  /** The verdict on each sentence of the text as the model wrote it. */
  readonly sentences: readonly CheckedSentence[];
}

export interface RejectedAnswer {
  readonly verdict: 'rejected';
  readonly reason: RejectionReason;
  /** The cause in English, for a log or for the model's next try. It may quote the answer, so it is not for the page. */
  readonly message: string;
}

export type AnswerCheck = AcceptedAnswer | RejectedAnswer;

export interface AnswerOptions {
  /** Milliseconds, a `Date` or a clock. Defaults to the present. */
  readonly now?: number | Date | Clock | null;
  /** Picks the rules that split the text into sentences. */
  readonly locale?: string;
}
