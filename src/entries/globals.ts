/** Adds the kit's tags and events to the DOM's own types. */
import type { ToolActivity } from '../base/tool-activity/tool-activity.js';
import type { ToolProvider } from '../base/tool-provider/tool-provider.js';
import type { AgentSession } from '../chat/elements/agent-session.js';
import type { AgentSessionEventMap } from '../chat/elements/event-map.js';
import type { CheckedAnswer } from '../checking/elements/checked-answer/checked-answer.js';
import type { CheckedText } from '../checking/elements/checked-text/checked-text.js';
import type { CheckedAnswerEventMap } from '../checking/elements/event-map.js';
import { CompareTable, type CompareTableEventMap } from '../comparison/elements/compare-table/compare-table.js';
import { CompareToggle } from '../comparison/elements/compare-toggle/compare-toggle.js';
import { CompareTray } from '../comparison/elements/compare-tray/compare-tray.js';
import { DeliveryCheck, type DeliveryCheckEventMap } from '../delivery/elements/delivery-check.js';
import { RecordLookup, type RecordLookupEventMap } from '../records/elements/record-lookup.js';

type AnyEventMap =
  CompareTableEventMap | DeliveryCheckEventMap | RecordLookupEventMap | AgentSessionEventMap | CheckedAnswerEventMap;
type NamesOf<Map> = Map extends unknown ? keyof Map : never;
type EventsNamed<Map, Name> = Map extends unknown ? Map[Name & keyof Map] : never;

/** What an ancestor hears. Where several elements share a name, it is the event of any of them. */
type BubbledEventMap = { [Name in NamesOf<AnyEventMap>]: EventsNamed<AnyEventMap, Name> };

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it merges with the DOM's own
  interface GlobalEventHandlersEventMap extends BubbledEventMap {}

  interface HTMLElementTagNameMap {
    'agent-session': AgentSession;
    'checked-answer': CheckedAnswer;
    'checked-text': CheckedText;
    'compare-table': CompareTable;
    'compare-toggle': CompareToggle;
    'compare-tray': CompareTray;
    'delivery-check': DeliveryCheck;
    'record-lookup': RecordLookup;
    'tool-activity': ToolActivity;
    'tool-provider': ToolProvider;
  }
}
