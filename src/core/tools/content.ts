/** Reads a tool's reply in the form that MCP defines, and that agent protocols pass on. */
import { dig, identity, isData, parseIfJson } from '../data.js';
import type { Failure } from '../states.js';
import { readThrown, reportedFailure } from './outcome.js';

export interface Content {
  /** The reply's data, where it has any. */
  readonly value?: unknown;
  readonly texts: readonly string[];
  /** Set where the reply says `isError`. */
  readonly failure?: Failure;
}

/**
 * Python's SDK wraps what a tool returns in `{ result }`, and leaves it bare in the text. Where the text has that key
 * too, it is the tool's own. A figure or a list stays wrapped, as a field can reach it only by a key.
 */
function unwrapResult(structured: unknown, fromText: unknown): unknown {
  if (!isData(structured) || `${Object.keys(structured)}` !== 'result') return structured;
  if (identity(fromText) === identity(structured)) return structured;
  const inner = parseIfJson(structured.result);
  return isData(inner) || inner === null ? inner : structured;
}

/** Takes `structuredContent`, or else the first text part that is JSON, or else JSON that runs over all the parts. */
export function readContent(reply: unknown): Content {
  const parts = [dig(reply, 'content')].flat();
  const texts = parts.map((part) => dig(part, 'text')).filter((text) => typeof text === 'string');
  const fromText = [...texts, texts.join('')].map(parseIfJson).find((item) => typeof item === 'object');
  const structured = dig(reply, 'structuredContent');
  const value = structured && typeof structured === 'object' ? unwrapResult(structured, fromText) : fromText;
  if (!dig(reply, 'isError')) return { value, texts };
  const failure = reportedFailure(value) ?? readThrown(value);
  return { value, texts, failure: { ...failure, message: failure.message ?? (texts.join(' ') || 'The tool failed') } };
}
