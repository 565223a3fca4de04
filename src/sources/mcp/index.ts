export { connectMcpApp, type McpApp, type McpAppOptions } from './app.js';
export { createMcpClient, type McpConnection, type McpOptions } from './client.js';
