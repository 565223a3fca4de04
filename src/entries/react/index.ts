'use client';

// One module for each, so that a bundler leaves out the elements that a host does not use.
export { ToolProvider } from './tool-provider.js';
export { CompareTable } from './compare-table.js';
export { CompareToggle } from './compare-toggle.js';
export { CompareTray } from './compare-tray.js';
export { DeliveryCheck } from './delivery-check.js';
export { RecordLookup } from './record-lookup.js';
export { ToolActivity } from './tool-activity.js';
export { AgentSession } from './agent-session.js';
export { CheckedAnswer } from './checked-answer.js';
export { CheckedText } from './checked-text.js';
