import { createMCPClient } from '@ai-sdk/mcp';
import { getRequestListener } from '@hono/node-server';
import * as client2 from '@modelcontextprotocol/client';
import { App } from '@modelcontextprotocol/ext-apps';
import { AppBridge } from '@modelcontextprotocol/ext-apps/app-bridge';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import * as server2 from '@modelcontextprotocol/server';
import { listen } from './support.js';

const INFO = { name: 'test', version: '1.0.0' };

/** `tools` maps a name to `[zod schema, (args, signal) => result]`. */
function serverOf(Server, tools) {
  const server = new Server(INFO);
  for (const [name, [inputSchema, run]] of Object.entries(tools)) {
    server.registerTool(name, { inputSchema }, (args, context) => run(args, context.signal ?? context.mcpReq.signal));
  }
  return server;
}

async function inMemory(client, server) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  await Promise.all([server.connect(far), client.connect(near)]);
  return { connection: client, stop: () => server.close(), close: () => client.close() };
}

/** Setting `status` on the result makes the server answer every request with it. */
async function overHttp(client, Transport, handle, options) {
  const link = { connection: client };
  const server = await listen((request, response) =>
    link.status ? response.writeHead(link.status).end() : handle(request, response),
  );
  await client.connect(new Transport(new URL(server.url), options));
  return Object.assign(link, { stop: server.close, close: () => client.close().finally(server.close) });
}

async function sessionHandler(tools) {
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => 'session' });
  await serverOf(McpServer, tools).connect(transport);
  return (request, response) => transport.handleRequest(request, response);
}

/** Ways to connect a real client to a real server. */
export const LINKS = {
  'SDK 1 in memory': (tools) => inMemory(new Client(INFO), serverOf(McpServer, tools)),
  'SDK 2 in memory': (tools) => inMemory(new client2.Client(INFO), serverOf(server2.McpServer, tools)),
  'SDK 1 over HTTP': async (tools) =>
    overHttp(new Client(INFO), StreamableHTTPClientTransport, await sessionHandler(tools)),
  'SDK 2 over HTTP': (tools) => {
    const { fetch } = server2.createMcpHandler(() => serverOf(server2.McpServer, tools));
    const client = new client2.Client(INFO, { versionNegotiation: { mode: 'auto' } });
    const handle = getRequestListener((request) => fetch(request), { overrideGlobalObjects: false });
    return overHttp(client, client2.StreamableHTTPClientTransport, handle);
  },
  'SDK 2 over HTTP to an SDK 1 server, with a token': async (tools) =>
    overHttp(new client2.Client(INFO), client2.StreamableHTTPClientTransport, await sessionHandler(tools), {
      authProvider: { token: async () => 'made-up' },
    }),
  'an MCP App through its host': async (tools) => {
    const host = await LINKS['SDK 2 in memory'](tools);
    const bridge = new AppBridge(host.connection, INFO, { serverTools: {} });
    const link = await inMemory(new App(INFO, {}, { autoResize: false }), bridge);
    return { ...link, close: () => link.close().finally(host.close) };
  },
};

/** The AI SDK's client, which has a transport of its own. */
export async function linkAiSdk(tools) {
  const handle = await sessionHandler(tools);
  const link = {};
  const server = await listen((request, response) =>
    link.status ? response.writeHead(link.status).end() : handle(request, response),
  );
  const connection = await createMCPClient({ transport: { type: 'http', url: server.url }, onUncaughtError() {} });
  return Object.assign(link, { connection, stop: server.close, close: () => connection.close().finally(server.close) });
}

export const structured = (structuredContent) => ({ content: [], structuredContent });
