/** An agent's calls, as a cache takes them. */
import type { Result } from '../../../core/cache/result.js';
import { storedResult } from '../../../core/cache/stored.js';
import { type Failure, failure } from '../../../core/states.js';
import type { Clock } from '../../../core/tools/types.js';
import { requestOf } from './match.js';
import type { SessionTool } from './types.js';

export function failureOf({ doubtful, status, reason, message, declined }: SessionTool): Failure | undefined {
  if (doubtful) return failure('cancelled', 'The result may be that of another call with the same id');
  if (status !== 'completed') return { ...failure(reason ?? 'failed', message), ...(declined && { declined }) };
}

/** What a call that has ended came to. */
export const resultOf = (tool: SessionTool, writer: object, clock: Clock): Result =>
  storedResult({ ...requestOf(tool), result: tool.result, checkedAt: tool.checkedAt }, writer, clock, failureOf(tool));
