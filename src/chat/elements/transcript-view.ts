import { html, nothing } from 'lit';
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { composedPath } from '../../base/dom.js';
import { providersAround } from '../../base/providers.js';
import { onUse } from '../../core/on-use.js';
import { mayHaveWritten, openQuestions, timeline, type TimelineItem, toolKey } from '../rules/session/timeline.js';
import type { Session, SessionMessage, SessionTool } from '../rules/session/types.js';
import type { SessionEvidence } from '../rules/turns/evidence.js';
import type { Turn } from '../rules/turns/turns.js';
import type { Answer, Decide } from './cards.js';
import type { CheckedMessages } from './checked-messages.js';
import type { ChatHost } from './settings.js';
import { keepChatSheets } from './sheets.js';
import { errorView, messageView, plainText, type Words } from './views.js';
import type { Widgets } from './widgets.js';

const cardsCode = onUse(() => import('./cards.js'));
const markdownCode = onUse(() => import('./markdown.js'));
const checksCode = onUse(() => import('./checked-messages.js'));
const evidenceCode = onUse(() => import('./evidence-controller.js'));
const widgetsCode = onUse(() => import('./widgets.js'));

/** How many messages share a block. */
const BLOCK = 12;

type Item = TimelineItem | Turn;

export const keyOf = (item: Item): unknown => {
  if ('asks' in item) return `turn:${item.key}`;
  return 'role' in item ? `message:${item.id}` : 'status' in item ? `tool:${item.runId}:${toolKey(item)}` : item;
};

const isTool = (item: TimelineItem): item is SessionTool => 'status' in item;

/**
 * Groups the last items of a session by their place in all of it, so that each stays in its block as more come. The
 * browser lays out and paints again only the block that has changed.
 */
function inBlocks(items: readonly Item[], messageCount: number): Map<number, Item[]> {
  const blocks = new Map<number, Item[]>();
  let place = messageCount - items.filter((item) => 'role' in item).length - 1;
  for (const item of items) {
    if ('role' in item) place++;
    const number = Math.floor(place / BLOCK);
    blocks.set(number, [...(blocks.get(number) ?? []), item]);
  }
  return blocks;
}

/** Shows a view, and hands over the means to replace it without drawing what is around it. */
const replaceable = directive(
  class extends AsyncDirective {
    render(view: unknown, take: (place: AsyncDirective) => void): unknown {
      take(this);
      return view;
    }
  },
);

/** Whether no more has happened than that the last message has grown. */
function isOnlyMoreText(before: Session, now: Session): boolean {
  const last = now.messages.length - 1;
  return (
    (['status', 'runId', 'tools', 'errors'] as const).every((key) => before[key] === now[key]) &&
    before.messages.length === now.messages.length &&
    now.messages.every((message, at) => message === before.messages[at] || (at === last && !message.questionId)) &&
    now.messages[last]?.id === before.messages[last]?.id
  );
}

/** The loader may define a chat before the provider around it. */
const isInProvider = (host: Element): boolean =>
  providersAround(host).length > 0 || [...composedPath(host)].some(({ localName }) => localName === 'tool-provider');

/** Draws a session's messages, cards and widgets. The code for cards, Markdown, checks and widgets loads when it is wanted. */
export class TranscriptView {
  readonly #host: ChatHost;
  readonly #actions: { decide: Decide; answer: Answer };
  #cards?: typeof cardsCode.module;
  #markdown?: typeof markdownCode.module;
  #evidence?: SessionEvidence;
  #checks?: CheckedMessages;
  #widgets?: Widgets;
  /** The last full drawing, and the place in it of the message that streams. */
  #drawn?: { session: Session; wording: Words; streaming?: AsyncDirective };

  constructor(host: ChatHost, actions: { decide: Decide; answer: Answer }) {
    this.#host = host;
    this.#actions = actions;
  }

  /** Asks for the code now, so that it is there by the first message. */
  prepare(): void {
    const host = this.#host;
    const { tools, messages } = host.shownSession;
    // A host's own session may hold anything from one moment to the next.
    const expectsCalls = host.checked || host.widgets || !host.endpoint;
    if (!this.#cards && (expectsCalls || tools.length || messages.some(({ questionId }) => questionId))) {
      this.#cards = host.use(cardsCode);
      if (this.#cards) keepChatSheets(host, this.#cards.cardStyles);
    }
    if (!this.#markdown && host.markdown) {
      this.#markdown = host.use(markdownCode);
      if (this.#markdown) keepChatSheets(host, this.#markdown.markdownStyles);
    }
    // The agent's results also reach the page's own tables, and the page's reach the checks.
    const needsEvidence = !!this.#evidence || !!host.widgets || isInProvider(host);
    if (needsEvidence) this.#evidence ??= host.use(evidenceCode)?.evidenceOf(host);
    const [checks, widgets] = [host.checked && host.use(checksCode), !!host.widgets && host.use(widgetsCode)];
    if (checks && (this.#evidence || !needsEvidence)) this.#checks ??= new checks.CheckedMessages(host);
    this.#checks?.follow(this.#evidence);
    if (widgets) this.#widgets ??= new widgets.Widgets(host);
  }

  forget(): void {
    this.#evidence?.forget();
  }

  /** The last `count` items. A token redraws only its own message, so it costs the same however long the session is. */
  view(count: number, hasOtherChanges: boolean, wording: Words): unknown {
    const session = this.#host.shownSession;
    const drawn = this.#drawn;
    if (!hasOtherChanges && drawn?.streaming && drawn.wording === wording && isOnlyMoreText(drawn.session, session)) {
      drawn.streaming.setValue(this.#messageView(session.messages.at(-1)!, true, wording));
    } else {
      this.#drawn = { session, wording };
    }
    return guard([this.#drawn], () => this.#itemsView(count, wording));
  }

  #itemsView(count: number, wording: Words): unknown {
    const { shownSession: session, widgetSettings, disabled } = this.#host;
    const { decide, answer } = this.#actions;
    const widgets = this.#host.widgets ? this.#widgets : undefined;
    const cards = this.#cards && { ...this.#cards, words: this.#cards.cardWords(this.#host) };
    const recent = timeline(session, count);
    const shown = new Set(recent);
    // However old it is, a call that needs the user is never out of reach.
    const waiting = session.tools.filter((tool) => tool.status === 'awaiting-approval' && !shown.has(tool));
    const toolErrors = new Map(session.errors.map((error) => [error.toolKey, error]));
    const questions = openQuestions(session);
    const isInDoubt = (tool: SessionTool): boolean => mayHaveWritten(tool, widgetSettings.live);

    const card = (tool: SessionTool): unknown => {
      if (!cards) return nothing;
      const error = toolErrors.get(toolKey(tool));
      return guard([tool, error, wording, widgets, widgetSettings], () => {
        const summary = tool.status === 'awaiting-approval' ? widgets?.hostView(tool) : undefined;
        return cards.toolView(tool, { error, summary, decide, isInDoubt: isInDoubt(tool) }, cards.words);
      });
    };

    // What the user decides on, and what may have changed something unseen, is never folded away.
    const staysOpen = (tool: SessionTool): boolean =>
      !!tool.neededApproval || tool.status === 'awaiting-approval' || isInDoubt(tool);
    // A turn stands where its first call does, or after that call's card.
    const withTurns = (item: TimelineItem): Item[] =>
      widgets && isTool(item) ? [...(staysOpen(item) ? [item] : []), widgets.turnOf(item)] : [item];

    const itemView = (item: Item): unknown => {
      if ('asks' in item) {
        const folded = item.tools.filter((tool) => !staysOpen(tool));
        const inside = repeat(
          folded.filter((tool) => shown.has(tool)),
          toolKey,
          card,
        );
        return html`${folded.length ? cards?.callsView(folded, inside, cards.words) : nothing}${widgets!.view(item)}`;
      }
      if (isTool(item)) return card(item);
      if (!('role' in item)) return errorView(item, wording);
      // Screen readers wait with a busy message, and so read it once and not word by word.
      const busy = session.status === 'running' && item === recent.at(-1) && item.role !== 'user' && !item.questionId;
      const view = this.#messageView(item, busy, wording);
      if (busy) return replaceable(view, (place) => (this.#drawn!.streaming = place));
      if (!item.questionId) return view;
      const isOpen = questions.includes(item);
      return [view, isOpen ? cards?.choicesView(item, disabled ? undefined : answer, cards.words) : nothing];
    };
    const blocks = inBlocks([...new Set([...waiting, ...recent].flatMap(withTurns))], session.messages.length);
    return repeat(
      blocks,
      ([number]) => number,
      ([, items]) => html`<div class="items">${repeat(items, keyOf, itemView)}</div>`,
    );
  }

  #messageView(message: SessionMessage, busy: boolean, wording: Words): unknown {
    const { markdown, checked, linkOrigins } = this.#host;
    const { role, text } = message;
    // A system prompt is not for the reader.
    if (role !== 'user' && role !== 'assistant') return nothing;
    if (checked && role === 'assistant') {
      // Nothing of the text shows until it can be checked.
      return this.#checks ? messageView(message, this.#checks.view(message, busy), busy, wording) : nothing;
    }
    const render = markdown && this.#markdown?.markdownText;
    const body = guard([text, busy, render, linkOrigins], () =>
      render ? render(text, busy, linkOrigins) : plainText(text),
    );
    return messageView(message, body, busy, wording);
  }
}
