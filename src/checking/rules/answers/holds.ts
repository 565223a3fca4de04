import type { ClaimKind } from './types.js';

/** Whether a figure ranks as claimed against others. A tie is still the lowest, and is not lower. */
export const holds = (kind: Exclude<ClaimKind, 'value' | 'unknown'>, own: number, others: readonly number[]): boolean =>
  others.every(
    (other) =>
      ({ lowest: own <= other, highest: own >= other, lower: own < other, higher: own > other, same: own === other })[
        kind
      ],
  );
