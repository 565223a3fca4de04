export { type MessageClientOptions, toolClientFromMessage } from '../../rules/index.js';
export { aiSdk } from './reader.js';
