export { type MessageClientOptions, toolClientFromMessage } from './message-client.js';
export { aiSdk } from './reader.js';
