import type { ToolEvidence } from '../../../checking/rules/types.js';
import { isData, once, toId } from '../../../core/data.js';
import { requestKey } from '../../../core/tools/request-key.js';
import { readStamp } from '../../../core/tools/stamp.js';
import { requestOf } from '../session/match.js';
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

const callOf = /* @__PURE__ */ once((tool: SessionTool) => requestKey(requestOf(tool)));

/** A timeout says nothing against what a call gave before. A denial or `not-found` does. */
const isRefused = ({ status, reason, declined }: SessionTool): boolean =>
  (status === 'denied' && !declined) || reason === 'not-found';

/** For each request, the last call that settled it. What needed approval answers no other call. */
const lastWords = /* @__PURE__ */ once((tools: readonly SessionTool[]) => {
  const settled = tools.filter((tool) => !tool.neededApproval && (tool.status === 'completed' || isRefused(tool)));
  return new Map(settled.map((tool) => [callOf(tool), tool]));
});

/** Whether the same call has been refused since, so that its result may no longer be shown. */
export const isRevoked = (tool: SessionTool, tools: readonly SessionTool[]): boolean =>
  !tool.neededApproval && isRefused(lastWords(tools).get(callOf(tool)) ?? tool);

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
