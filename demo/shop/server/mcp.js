import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { callTool } from './call-tool.js';
import { tools } from './tools.js';

const toMcp = (result) => ({
  content: [{ type: 'text', text: JSON.stringify(result) }],
  structuredContent: result,
  isError: result.ok === false,
});

/** Serves the tools over Streamable HTTP. Each request gets its own server, so none outlives its caller's login. */
export async function mcp(request, response) {
  if (request.method !== 'POST') return response.set('allow', 'POST').sendStatus(405);
  const server = new McpServer({ name: 'example-shop', version: '1.0.0' });
  for (const [name, { description, input }] of tools) {
    const settings = { description, inputSchema: input, annotations: { readOnlyHint: true } };
    server.registerTool(name, settings, async (args) => toMcp(await callTool(name, args, request.caller)));
  }
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined, enableJsonResponse: true });
  response.on('close', () => server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response, request.body);
}
