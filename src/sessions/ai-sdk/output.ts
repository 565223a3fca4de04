import { dig } from '../../core/data.js';
import { joinParts } from '../../core/session/read.js';
import type { UncheckedEvent } from '../../core/session/types.js';

/** The SDK passes on the failure of an MCP tool as an ordinary output. */
export function readOutput(id: unknown, output: unknown): UncheckedEvent {
  const content = dig(output, 'content');
  return dig(output, 'isError') === true && Array.isArray(content)
    ? { type: 'tool-error', id, message: joinParts(content) }
    : { type: 'tool-result', id, result: output };
}
