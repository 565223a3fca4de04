import type { TextVerdict } from '../text/types.js';

export type SpanKind = 'figure' | 'ranking' | 'stock' | 'delivery';

/** `text.slice(start, end)` states a fact. */
export interface CheckedSpan {
  readonly start: number;
  readonly end: number;
  readonly kind: SpanKind;
  readonly verdict: TextVerdict;
  /** The name of the subject that it is about, where that can be told. */
  readonly subject?: string;
  /** The label of the fact that supports or contradicts it. */
  readonly fact?: string;
}
