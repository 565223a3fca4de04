import { ToolError } from 'grounded-elements/core';
import { z } from 'zod';
import { log, logError } from './log.js';
import { tools } from './tools.js';

async function run(tool, args, caller, gate) {
  if (!tool) throw new ToolError('tool-not-allowed', 'There is no such tool');
  const input = tool.input.safeParse(args);
  if (!input.success) throw new ToolError('invalid-arguments', z.prettifyError(input.error));
  gate?.(input.data);
  return { checkedAt: new Date().toISOString(), ...(await tool.run(input.data, caller)) };
}

function toFailure(error) {
  if (error instanceof ToolError) return { ok: false, reason: error.reason, message: error.message };
  logError(error);
  return { ok: false, reason: 'failed' };
}

/**
 * The one way to a tool. It gives the result or `{ ok: false, reason }`, and never throws.
 * `gate(args)` may refuse the call by throwing a `ToolError`.
 */
export async function callTool(name, args, caller, { gate, among = tools } = {}) {
  const result = await run(among.get(name), args, caller, gate).catch(toFailure);
  log('tool', { tool: among.has(name) ? name : 'other', tenant: caller.tenant, outcome: result.reason ?? 'ok' });
  return result;
}
