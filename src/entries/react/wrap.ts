import { createComponent } from '@lit/react';
import * as React from 'react';
import type { HandlerName, Handlers, Inputs } from '../template-types.js';

type Props<Element, Events> = Inputs<Element> & Handlers<Events>;

export type Wrapper<Element, Events = object> = React.ForwardRefExoticComponent<
  Props<Element, Events> &
    Omit<React.HTMLAttributes<Element>, keyof Props<Element, Events>> &
    React.RefAttributes<Element>
>;

/** Each handler's event. The compiler holds it to the element's event map, so neither can gain an event alone. */
type EventNames<Events> = { [Name in keyof Events as HandlerName<Name>]: Name };

export const queryEvents = {
  onToolCall: 'tool-call',
  onToolSettled: 'tool-settled',
  onToolDenied: 'tool-denied',
  onQueryStart: 'query-start',
  onQuerySettled: 'query-settled',
  onSnapshotChange: 'snapshot-change',
} as const;

/** `displayName` is given because a host's minifier renames the class. */
export function wrap<Element extends HTMLElement, Events = object>(
  displayName: string,
  tagName: string,
  elementClass: new () => Element,
  events: EventNames<Events>,
): Wrapper<Element, Events> {
  const options = { react: React, displayName, tagName, elementClass, events: events as Record<string, string> };
  return createComponent(options) as unknown as Wrapper<Element, Events>;
}
