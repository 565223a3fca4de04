import { identity, readList } from '../../core/adapting.js';
import type { ClientSettings, ToolClient } from '../../core/index.js';
import { callTool, connectionKey, type McpConnection } from '../shared/mcp.js';
import { readSettings } from '../shared/options.js';

export type { McpConnection };

export interface McpOptions extends ClientSettings {
  /** The tools to ask this server for, so that other calls pass to an outer provider. Defaults to every tool. */
  tools?: readonly string[];
}

/** Makes a client from a connected MCP client of either SDK generation or of the AI SDK, or from an MCP App. */
export function createMcpClient(client: McpConnection, options: McpOptions = {}): ToolClient {
  const settings = readSettings(options, 'tools');
  const tools = options.tools && readList('tools', options.tools);
  return Object.freeze<ToolClient>({
    key: identity(['mcp', connectionKey(client), options]),
    ...settings,
    has: (name) => tools?.includes(name) ?? true,
    call: (name, args, { signal }) => callTool(client, name, args, signal),
  });
}
