import type { ComparisonInput } from '../../comparison/rules/types.js';
import type { Data } from '../../core/data.js';
import type { DeliveryInput } from '../../delivery/rules/types.js';
import type { RecordsInput } from '../../records/rules/types.js';
import type { Session, SessionTool } from '../rules/session/types.js';
import type { ToolClient } from '../../core/tools/types.js';
import type { ShellElement } from '../../base/shell-element.js';

export interface WidgetSettings {
  /** Properties for each turn's `<compare-table>`, such as `fields`. */
  readonly comparison?: Partial<ComparisonInput> & Data;
  /** Properties for each `<delivery-check>`, such as `deliverBy`. */
  readonly delivery?: Partial<DeliveryInput> & Data;
  /** Properties for each `<record-lookup>`, such as `fields`. */
  readonly records?: Partial<RecordsInput> & Data;
  /** By tool name, a widget for each call to it: text, a node or a Lit template. It is called again when the call changes. While a call awaits approval, its widget replaces the arguments on its card. */
  readonly tools?: Readonly<Record<string, (tool: SessionTool, client: ToolClient) => unknown>>;
  /** More tools that a widget may ask the provider for, with the agent's arguments. Name only those that read. */
  readonly live?: readonly string[];
  /** The product ids that may go to the provider although they could name a page. */
  readonly idPattern?: string | RegExp;
}

/** A value, its JSON text, or a function that gives it for each request. */
export type RequestPart<T> = T | string | (() => T | Promise<T>) | null | undefined;

/** What the parts of the chat know of the element. */
export interface ChatHost extends ShellElement {
  session: Session | null | undefined;
  history: unknown;
  open: boolean;
  readonly shownSession: Session;
  readonly widgetSettings: WidgetSettings;
  readonly checked: boolean | 'report';
  readonly facts: unknown;
  readonly linkOrigins: unknown;
  readonly endpoint: string | null | undefined;
  readonly protocol: string | null | undefined;
  readonly headers: RequestPart<HeadersInit>;
  readonly body: RequestPart<Data>;
  readonly credentials: RequestCredentials | null | undefined;
  readonly account: string | null | undefined;
  readonly remember: boolean;
  readonly launcher: boolean;
  readonly suggestions: unknown;
  readonly markdown: boolean;
  readonly widgets: unknown;
  readonly disabled: boolean;
  readonly revision: object;
  now(): number;
  send(text: string): boolean;
  reset(): void;
}
