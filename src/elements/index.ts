export { CompareTable } from './compare-table/compare-table.js';
export { CompareToggle } from './compare-toggle/compare-toggle.js';
export { CompareTray } from './compare-tray/compare-tray.js';
export { DeliveryCheck } from './delivery-check/delivery-check.js';
export { RecordLookup } from './record-lookup/record-lookup.js';
export { ToolProvider } from './tool-provider/tool-provider.js';
export { ToolActivity } from './tool-activity/tool-activity.js';
export { AgentSession } from './agent-session/agent-session.js';
export { CheckedAnswer } from './checked-answer/checked-answer.js';
export { CheckedText } from './checked-text/checked-text.js';
export type { CellRenderer } from './shared/cell-renderer.js';
export type { ToolCallDetail, ToolCallEvent } from './shared/tool-call-event.js';
export type {
  AgentSessionEventMap,
  CheckedAnswerEventMap,
  CompareTableEventMap,
  CompareTrayEventMap,
  DeliveryCheckEventMap,
  RecordLookupEventMap,
  ToolProviderEventMap,
} from './event-map.js';
