import type { RejectedAnswer, RejectionReason } from './types.js';

export const rejection = (reason: RejectionReason, message: string): RejectedAnswer => ({
  verdict: 'rejected',
  reason,
  message,
});
