const UNKNOWN_REASONS = [
  'timeout',
  'network',
  'failed',
  'invalid-result',
  'invalid-arguments',
  'invalid-region',
  'not-found',
  'missing',
  'stale',
  'too-large',
  'no-client',
  'cancelled',
  'outcome-unknown',
] as const;
const BLOCKED_REASONS = ['denied', 'not-planned', 'tool-not-allowed', 'outside-selection'] as const;

/** The state of a cell, an evidence card, a call or a record list. Releases may add reasons, never states. */
export type State = 'idle' | 'loading' | 'known' | 'zero' | 'not-applicable' | 'unknown' | 'blocked';

/** Why something is `unknown` or `blocked`. */
export type Reason = (typeof UNKNOWN_REASONS)[number] | (typeof BLOCKED_REASONS)[number];

/** Why there is no value. `message` is for developers and never shown in a cell. */
export interface Failure {
  readonly state: 'unknown' | 'blocked';
  readonly reason: Reason;
  readonly message?: string;
  /** On a denial that was the user's own choice. */
  readonly declined?: true;
}

const isBlocking = (value: unknown): boolean => BLOCKED_REASONS.some((reason) => reason === value);

export const isReason = (value: unknown): value is Reason =>
  isBlocking(value) || UNKNOWN_REASONS.some((reason) => reason === value);

/** `zero` counts as known in every rule. */
export const isKnown = ({ state }: { readonly state: State }): boolean => state === 'known' || state === 'zero';

export const failure = (reason: Reason, message?: string): Failure => ({
  state: isBlocking(reason) ? 'blocked' : 'unknown',
  reason,
  ...(message && { message: message.slice(0, 500) }),
});
