export * from '../core/index.js';
export * from '../comparison/rules/index.js';
export * from '../delivery/rules/index.js';
export * from '../records/rules/index.js';
export * from '../checking/rules/index.js';
export { checkedMarkdown } from '../checking/wording/markdown.js';
export * from '../chat/rules/index.js';
