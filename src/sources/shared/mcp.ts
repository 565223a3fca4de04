import { type Data, isData, quote, readContent, refuse } from '../../core/adapting.js';
import type { Reason, ToolArgs } from '../../core/index.js';
import { reject } from './options.js';

/* eslint-disable @typescript-eslint/no-explicit-any -- the SDKs disagree on these parameters, and we import none */
/** A connected `Client` of either generation of the official SDK, the `App` of MCP Apps, or the AI SDK's MCP client. */
export type McpConnection =
  | { callTool(params: any, ...rest: any[]): Promise<unknown> }
  | { callServerTool(params: any, options?: any): Promise<unknown> }
  | { tools(options?: any): Promise<unknown> };
/* eslint-enable @typescript-eslint/no-explicit-any */

/** The kit has its own timeout, which the SDKs' 60 seconds must not cut short. This is the longest timer there is. */
const NO_TIMEOUT = 2 ** 31 - 1;

/** Matched against an error's status or code, its name and its message, in this order. The first that fits wins. */
const REASONS: readonly [RegExp, Reason][] = [
  [/^40[13] |\(HTTP 40[13]\)|^\S* (Unauthorized|InsufficientScope)| (Unauthorized|Forbidden)$/, 'denied'],
  [/^(408|504|-32001|REQUEST_TIMEOUT) /, 'timeout'],
  [/^(-32000|CONNECTION_CLOSED|NOT_CONNECTED) |^\S* (TypeError .*(fetch|Load failed)|\S* Not connected)/i, 'network'],
  [/^\S* MCPClientError (Connection closed|.* closed client$)/, 'network'],
  [/Tool \S+ not found|Unknown tool/i, 'no-client'],
  [/output (schema|validation)/i, 'invalid-result'],
  [/-32602|Input validation error/, 'invalid-arguments'],
];

function fail(error: unknown): never {
  const { status, statusCode, code, name, message } = isData(error) ? error : ({ message: error } as Data);
  const text = `${message}`.slice(0, 500);
  const signature = `${status ?? statusCode ?? code} ${name} ${text}`;
  refuse(text, REASONS.find(([pattern]) => pattern.test(signature))?.[1] ?? 'failed');
}

/** A reply's data. Throws a `ToolError` where it has failed. */
export function readToolResult(result: unknown): unknown {
  const { value, texts, failure } = readContent(result);
  if (failure) return failure.reason === 'failed' ? fail(failure.message) : refuse(failure.message!, failure.reason);
  return value === undefined ? refuse(`The reply is not JSON: ${quote(texts)}`, 'invalid-result') : value;
}

const keys = new WeakMap<McpConnection, number>();
let connections = 0;

/** A number for each connection: two connections may be two accounts. Throws if this is no connection. */
export function connectionKey(connection: McpConnection): number {
  if (!isData(connection) || !('callTool' in connection || 'callServerTool' in connection)) {
    reject('client', 'an MCP client or app', connection);
  }
  if (!keys.has(connection)) keys.set(connection, ++connections);
  return keys.get(connection)!;
}

function send(connection: McpConnection, name: string, args: ToolArgs, signal: AbortSignal): Promise<unknown> {
  const params = { name, arguments: args };
  const options = { signal, timeout: NO_TIMEOUT };
  if ('callServerTool' in connection) return connection.callServerTool(params, options);
  // `connectionKey` has seen the method, which version 1 of the AI SDK's client leaves out of its type.
  const client = connection as Extract<McpConnection, { callTool: unknown }>;
  if (typeof (connection as Data).tools === 'function') {
    // The AI SDK: version 1 takes `args` and `abortSignal`, and version 2 `arguments` and `signal`.
    return client.callTool({ ...params, args, options: { signal, abortSignal: signal } });
  }
  return 'getProtocolEra' in client ? client.callTool(params, options) : client.callTool(params, undefined, options);
}

/** Calls a tool and gives its result as data. `translate` is for a protocol with its own meanings for error codes. */
export async function callTool(
  connection: McpConnection,
  name: string,
  args: ToolArgs,
  signal: AbortSignal,
  translate = (error: unknown): unknown => error,
): Promise<unknown> {
  let result;
  try {
    result = await send(connection, name, args, signal);
  } catch (error) {
    // Both generations report an abort as a timeout.
    if (signal.aborted) refuse('The call was aborted', 'cancelled');
    fail(translate(error));
  }
  return readToolResult(result);
}
