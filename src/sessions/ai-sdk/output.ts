import { dig } from '../../core/data.js';
import { joinParts } from '../../core/session/read.js';
import type { UncheckedEvent } from '../../core/session/types.js';

/** The SDK passes on an MCP tool's whole reply as the output, and its failure too. */
export function readOutput(id: unknown, output: unknown): UncheckedEvent {
  const content = dig(output, 'content');
  if (!Array.isArray(content)) return { type: 'tool-result', id, result: output };
  const text = joinParts(content);
  if (dig(output, 'isError') === true) return { type: 'tool-error', id, message: text };
  // A tool's own result may have a `content` list too, among other keys.
  const isReply = Object.keys(output as object).every((key) => /^(content|structuredContent|isError|_meta)$/.test(key));
  const value = dig(output, 'structuredContent') ?? (typeof text === 'string' ? text : output);
  return { type: 'tool-result', id, result: isReply ? value : output };
}
