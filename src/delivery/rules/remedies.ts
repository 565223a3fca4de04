import type { Call } from '../../core/tools/types.js';
import type { DeliveryReason, DeliverySnapshot } from './types.js';

/** These come from what the shop knows or how the page is set up, and would only come again. */
const LASTING: readonly (DeliveryReason | undefined)[] = [
  'date-range',
  'missing',
  'no-common-method',
  'no-time-zone',
  'invalid-region',
  'no-client',
  'not-planned',
  'tool-not-allowed',
];

/** Whether asking again could turn an `unknown` verdict into an answer. */
export function isWorthAskingAgain({ verdict, reason, status, problem, calls }: DeliverySnapshot): boolean {
  if (verdict !== 'unknown' || status !== 'settled' || problem || LASTING.includes(reason)) return false;
  return !calls.some((call) => call.fixed || call.reason === 'no-client' || call.reason === 'invalid-region');
}

/** The call in which a tool said that the region cannot be one, whatever else went wrong. */
export const regionRefusal = ({ calls, verdict }: DeliverySnapshot): Call | undefined =>
  verdict ? calls.find(({ reason }) => reason === 'invalid-region') : undefined;
