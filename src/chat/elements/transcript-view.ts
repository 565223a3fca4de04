import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { timeline, type TimelineItem, toolKey } from '../rules/session/timeline.js';
import type { SessionMessage, SessionTool } from '../rules/session/types.js';
import { PRODUCT_TOOLS, RECORDS } from '../rules/turns/asks.js';
import type { Turn } from '../rules/turns/turns.js';
import { toOrigins } from '../../markdown/elements/links.js';
import { OnDemand } from './on-demand.js';
import type { SessionHost } from './settings.js';
import {
  callsView,
  type Decide,
  errorView,
  loadErrorView,
  messageView,
  plainText,
  toolView,
  type Words,
} from './views.js';

type Host = SessionHost & { readonly markdown: boolean; readonly checked: boolean; readonly widgets: unknown };

export const keyOf = (item: TimelineItem | Turn): unknown => {
  if ('asks' in item) return `turn:${item.key}`;
  return 'role' in item ? `message:${item.id}` : 'status' in item ? `tool:${item.runId}:${toolKey(item)}` : item;
};

const isTool = (item: TimelineItem): item is SessionTool => 'status' in item;

/** What the user decides on, and what may have changed something unseen, is never folded away. */
const staysOpen = ({ name, status, reason, neededApproval }: SessionTool): boolean =>
  !!neededApproval ||
  status === 'awaiting-approval' ||
  (reason === 'outcome-unknown' && name !== RECORDS && !PRODUCT_TOOLS.includes(name));

/** Draws a session's messages, cards and widgets. The code for Markdown, checks and widgets loads when it is wanted. */
export class TranscriptView {
  readonly #host: Host;
  readonly #decide: Decide;
  readonly #markdown;
  readonly #checked;
  readonly #widgets;

  constructor(host: Host, decide: Decide) {
    this.#host = host;
    this.#decide = decide;
    this.#markdown = new OnDemand(host, async () => (await import('../../markdown/elements/directive.js')).markdown);
    this.#checked = new OnDemand(host, async () => new (await import('./checked-messages.js')).CheckedMessages(host));
    this.#widgets = new OnDemand(host, async () => new (await import('./widgets.js')).Widgets(host));
  }

  /** The last `count` items, and a notice for as long as some of their code is lacking. */
  view(count: number, wording: Words): unknown {
    const failed = [this.#markdown, this.#checked, this.#widgets].filter(({ hasFailed }) => hasFailed);
    const retry = (): void => failed.forEach((part) => part.retry());
    return html`${this.#itemsView(count, wording)}${failed.length ? loadErrorView(retry, wording) : nothing}`;
  }

  #itemsView(count: number, wording: Words): unknown {
    const host = this.#host;
    const { status, tools, errors } = host.shownSession;
    const widgets = this.#widgets.get(host.widgets);
    // Asked for now, so that they are there by the first message.
    this.#markdown.get(host.markdown);
    this.#checked.get(host.checked);

    const recent = timeline(host.shownSession, count);
    const shown = new Set(recent);
    // However old it is, a call that needs the user is never out of reach.
    const waiting = tools.filter((tool) => tool.status === 'awaiting-approval' && !shown.has(tool));
    const toolErrors = new Map(errors.map((error) => [error.toolKey, error]));
    const card = (tool: SessionTool): unknown => {
      const error = toolErrors.get(toolKey(tool));
      return guard([tool, error, wording], () => toolView(tool, error, this.#decide, wording));
    };

    // A turn stands where its first call does, or after that call's card.
    const items = [...waiting, ...recent];
    const withTurns = (item: TimelineItem): (TimelineItem | Turn)[] =>
      widgets && isTool(item) ? [...(staysOpen(item) ? [item] : []), widgets.turnOf(item)] : [item];
    return repeat(new Set(items.flatMap(withTurns)), keyOf, (item) => {
      if ('asks' in item) {
        const folded = item.tools.filter((tool) => !staysOpen(tool));
        const cards = repeat(
          folded.filter((tool) => shown.has(tool)),
          toolKey,
          card,
        );
        return html`${folded.length ? callsView(folded, cards, wording) : nothing}${widgets!.view(item)}`;
      }
      if (isTool(item)) return card(item);
      if (!('role' in item)) return errorView(item, wording);
      // Screen readers wait with a busy message, and so read it once and not word by word.
      return this.#messageView(item, status === 'running' && item === recent.at(-1) && item.role !== 'user', wording);
    });
  }

  #messageView(message: SessionMessage, busy: boolean, wording: Words): unknown {
    const { markdown, checked, linkOrigins } = this.#host;
    const { role, text } = message;
    // A system prompt is not for the reader.
    if (role !== 'user' && role !== 'assistant') return nothing;
    if (checked && role === 'assistant') {
      // Nothing of the text shows until it can be checked.
      const body = this.#checked.get(true)?.view(message, busy);
      return body ? messageView(message, body, busy, wording) : nothing;
    }
    const render = this.#markdown.get(markdown);
    const body = (): unknown =>
      render ? html`<div class="text markdown">${render(text, busy, toOrigins(linkOrigins))}</div>` : plainText(text);
    return guard([message, busy, wording, render, linkOrigins], () => messageView(message, body(), busy, wording));
  }
}
