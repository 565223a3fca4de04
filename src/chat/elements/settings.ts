import type { ComparisonInput } from '../../comparison/rules/types.js';
import type { Data } from '../../core/data.js';
import type { DeliveryInput } from '../../delivery/rules/types.js';
import type { RecordsInput } from '../../records/rules/types.js';
import type { Session, SessionTool } from '../rules/session/types.js';
import type { ToolClient } from '../../core/tools/types.js';
import type { GroundedElement } from '../../base/grounded-element.js';

export interface WidgetSettings {
  /** Properties for each turn's `<compare-table>`, such as `fields`. */
  readonly comparison?: Partial<ComparisonInput> & Data;
  /** Properties for each `<delivery-check>`, such as `deliverBy`. */
  readonly delivery?: Partial<DeliveryInput> & Data;
  /** Properties for each `<record-lookup>`, such as `fields`. */
  readonly records?: Partial<RecordsInput> & Data;
  /** By tool name, a widget for each call to it: text, a node or a Lit template. It is called again when the call changes. */
  readonly tools?: Readonly<Record<string, (tool: SessionTool, client: ToolClient) => unknown>>;
  /** More tools that a widget may ask the provider for, with the agent's arguments. Name only those that read. */
  readonly live?: readonly string[];
  /** The product ids that may go to the provider although they could name a page. */
  readonly idPattern?: string | RegExp;
}

/** What the parts that load on demand know of the element. */
export interface SessionHost extends GroundedElement {
  readonly shownSession: Session;
  readonly widgetSettings: WidgetSettings;
  readonly linkOrigins: string | readonly string[] | null | undefined;
  now(): number;
}
