export { CompareTable, type CompareTableEventMap } from '../comparison/elements/compare-table/compare-table.js';
export { CompareToggle } from '../comparison/elements/compare-toggle/compare-toggle.js';
export { CompareTray, type CompareTrayEventMap } from '../comparison/elements/compare-tray/compare-tray.js';
export { DeliveryCheck, type DeliveryCheckEventMap } from '../delivery/elements/delivery-check.js';
export { RecordLookup, type RecordLookupEventMap } from '../records/elements/record-lookup.js';
export { ToolProvider } from '../base/tool-provider/tool-provider.js';
export { ToolActivity } from '../base/tool-activity/tool-activity.js';
export { AgentSession } from '../chat/elements/agent-session.js';
export { CheckedAnswer } from '../checking/elements/checked-answer/checked-answer.js';
export { CheckedText } from '../checking/elements/checked-text/checked-text.js';
export type { CellRenderer } from '../base/cell-renderer.js';
export type { ToolCallDetail, ToolCallEvent } from '../base/tool-call-event.js';
export type { AgentSessionEventMap } from '../chat/elements/event-map.js';
export type { CheckedAnswerEventMap } from '../checking/elements/event-map.js';
export type { ToolProviderEventMap } from '../base/event-map.js';

export type {} from './globals.js';
