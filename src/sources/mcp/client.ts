import { type Data, identity, isData, quote, readContent, readList, refuse } from '../../core/adapting.js';
import type { ClientSettings, Reason, ToolArgs, ToolClient } from '../../core/index.js';
import { readSettings, reject } from '../shared/options.js';

/* eslint-disable @typescript-eslint/no-explicit-any -- the SDKs disagree on these parameters, and we import none */
/** A connected `Client` of either generation of the official SDK, the `App` of MCP Apps, or the AI SDK's MCP client. */
export type McpConnection =
  | { callTool(params: any, ...rest: any[]): Promise<unknown> }
  | { callServerTool(params: any, options?: any): Promise<unknown> }
  | { tools(options?: any): Promise<unknown> };
/* eslint-enable @typescript-eslint/no-explicit-any */

export interface McpOptions extends ClientSettings {
  /** The tools to ask this server for, so that other calls pass to an outer provider. Defaults to every tool. */
  tools?: readonly string[];
}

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

async function send(connection: McpConnection, name: string, args: ToolArgs, signal: AbortSignal): Promise<unknown> {
  const params = { name, arguments: args };
  const options = { signal, timeout: NO_TIMEOUT };
  if ('callServerTool' in connection) return connection.callServerTool(params, options);
  // Version 1 of the AI SDK's client leaves this method out of its type.
  const client = connection as Extract<McpConnection, { callTool: unknown }>;
  if (typeof (connection as Data).tools === 'function') {
    // The AI SDK: version 1 takes `args` and `abortSignal`, and version 2 `arguments` and `signal`.
    return client.callTool({ ...params, args, options: { signal, abortSignal: signal } });
  }
  return 'getProtocolEra' in client ? client.callTool(params, options) : client.callTool(params, undefined, options);
}

/** Two connections may be two accounts, so each has a number of its own in a client's key. */
const numbers = new WeakMap<McpConnection, number>();
let connections = 0;

/** A client's `key` and `call`. `translate` is for a protocol with its own meanings for error codes. */
export function connect(client: McpConnection, about: unknown, translate = (error: unknown) => error): ToolClient {
  const isClient = isData(client) && ('callTool' in client || 'callServerTool' in client);
  if (!isClient) reject('client', 'an MCP client or app', client);
  if (!numbers.has(client)) numbers.set(client, ++connections);
  return {
    key: identity([numbers.get(client), about]),
    call: (name, args, { signal }) =>
      send(client, name, args, signal).then(readToolResult, (error: unknown) =>
        // Both generations report an abort as a timeout.
        signal.aborted ? refuse('The call was aborted', 'cancelled') : fail(translate(error)),
      ),
  };
}

/** Makes a client from a connected MCP client of either SDK generation or of the AI SDK, or from an MCP App. */
export function createMcpClient(client: McpConnection, options: McpOptions = {}): ToolClient {
  const settings = readSettings(options, 'tools');
  const tools = options.tools && readList('tools', options.tools);
  const has = (name: string): boolean => tools?.includes(name) ?? true;
  return Object.freeze({ ...connect(client, ['mcp', options]), ...settings, has });
}
