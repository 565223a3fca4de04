import type { CompareTableEventMap } from '../comparison/elements/event-map.js';
import type { DeliveryCheckEventMap } from '../delivery/elements/event-map.js';
import type { RecordLookupEventMap } from '../records/elements/event-map.js';
import type { AgentSessionEventMap } from '../chat/elements/event-map.js';
import type { CheckedAnswerEventMap } from '../checking/elements/event-map.js';

type AnyEventMap =
  CompareTableEventMap | DeliveryCheckEventMap | RecordLookupEventMap | AgentSessionEventMap | CheckedAnswerEventMap;
type NamesOf<Map> = Map extends unknown ? keyof Map : never;
type EventsNamed<Map, Name> = Map extends unknown ? Map[Name & keyof Map] : never;

/** What an ancestor hears. Where several elements share a name, it is the event of any of them. */
type BubbledEventMap = { [Name in NamesOf<AnyEventMap>]: EventsNamed<AnyEventMap, Name> };

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it merges with the DOM's own
  interface GlobalEventHandlersEventMap extends BubbledEventMap {}
}
