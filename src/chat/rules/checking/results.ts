import type { ToolEvidence } from '../../../checking/rules/types.js';
import { isData, toId } from '../../../core/data.js';
import { readStamp } from '../../../core/tools/stamp.js';
import type { SessionTool } from '../session/types.js';

/** A call's result with its time in milliseconds, which is 0 for undated history. */
export type Result = ToolEvidence & { readonly checkedAt: number };

export const dated = ({ name, args }: SessionTool, result: unknown, at = 0): Result => ({
  name,
  args,
  result,
  checkedAt: Math.max(at, 0),
});

/** What a call backs. One that failed backs only what its error says. */
export function resultOf(tool: SessionTool, now: number): Result | undefined {
  const { status, doubtful, result, message, reason, checkedAt, replayed } = tool;
  // A call that got no answer says nothing, so an earlier result of it stands.
  if (doubtful || reason === 'timeout' || reason === 'network') return;
  if (status === 'completed') return dated(tool, result, readStamp(checkedAt));
  if (status !== 'failed' && status !== 'denied') return;
  return dated(tool, { error: message ?? reason ?? status }, readStamp(checkedAt) ?? (replayed ? 0 : now));
}

const NAME_KEY = /(name|title|id|sku|number)$/i;
const NAME_CHARS = { least: 2, most: 60 };

/** The names and ids in a value, in lower case. */
export function namesIn(value: unknown, key = '', depth = 0): string[] {
  if (isData(value) || Array.isArray(value)) {
    return depth > 5 ? [] : Object.entries(value).flatMap(([inner, item]) => namesIn(item, inner, depth + 1));
  }
  const name = (NAME_KEY.test(key) && toId(value)?.toLowerCase()) || '';
  return name.length >= NAME_CHARS.least && name.length <= NAME_CHARS.most ? [name] : [];
}
