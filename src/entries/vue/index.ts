import type { HTMLAttributes, PublicProps } from 'vue';
import type * as Kit from '../elements.js';
import { ShellElement } from '../../base/shell-element.js';
import type { Handlers, Inputs } from '../template-types.js';

/** A plain attribute is a string, as in `timeout="5000"`. */
type Attributes<Props> = { [Key in keyof Props]: number extends Props[Key] ? Props[Key] | `${number}` : Props[Key] };

type Props<Element, Events> = Attributes<Inputs<Element>> & Handlers<Events>;

/** An element in the shape that Vue's template checker expects of a component. A template ref is the element. */
type Tag<Element, Events = object> = new () => Element & {
  /** For the template checker only. It does not exist at run time. */
  $props: Props<Element, Events> & Omit<HTMLAttributes, keyof Props<Element, Events>> & PublicProps;
};

declare module 'vue' {
  interface HTMLAttributes {
    /** The native attribute, which puts a child in one of a custom element's slots. */
    slot?: string;
  }

  interface GlobalComponents {
    'compare-table': Tag<Kit.CompareTable, Kit.CompareTableEventMap>;
    'compare-toggle': Tag<Kit.CompareToggle>;
    'compare-tray': Tag<Kit.CompareTray, Kit.CompareTrayEventMap>;
    'delivery-check': Tag<Kit.DeliveryCheck, Kit.DeliveryCheckEventMap>;
    'record-lookup': Tag<Kit.RecordLookup, Kit.RecordLookupEventMap>;
    'agent-session': Tag<Kit.AgentSession, Kit.AgentSessionEventMap>;
    'checked-answer': Tag<Kit.CheckedAnswer, Kit.CheckedAnswerEventMap>;
    'checked-text': Tag<Kit.CheckedText>;
    'tool-provider': Tag<Kit.ToolProvider, Kit.ToolProviderEventMap>;
    'tool-activity': Tag<Kit.ToolActivity>;
  }
}

// The template checker takes `:tool-client` for `:toolClient`. Vue itself sets a property only where the element has one
// of that very name, and would otherwise write "[object Object]" to an attribute.
Object.defineProperty(ShellElement.prototype, 'tool-client', {
  configurable: true,
  set(this: Kit.ToolProvider, client: Kit.ToolProvider['toolClient']) {
    this.toolClient = client;
  },
});
