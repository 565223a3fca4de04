import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { composedPath } from '../../base/dom.js';
import { providersAround } from '../../base/providers.js';
import { onUse } from '../../core/on-use.js';
import { awaitsUser, keyOf, openQuestions, timeline, type TimelineItem, toolKey } from '../rules/session/timeline.js';
import type { Session, SessionMessage, SessionTool } from '../rules/session/types.js';
import type { SessionEvidence } from '../rules/turns/evidence.js';
import type { Turn } from '../rules/turns/turns.js';
import type { Cards } from './cards.js';
import type { CheckedMessages } from './checked-messages.js';
import type { ChatHost } from './settings.js';
import { keepChatSheets } from './styles.js';
import { type Actions, errorView, messageView, plainText, type Words } from './views.js';
import type { Widgets } from './widgets.js';

const cardsCode = onUse(() => import('./cards.js'));
const markdownCode = onUse(() => import('./markdown.js'));
const checksCode = onUse(() => import('./checked-messages.js'));
const evidenceCode = onUse(() => import('./evidence-controller.js'));
const widgetsCode = onUse(() => import('./widgets.js'));

/** How many messages share a block. */
const BLOCK = 6;

/** A list of calls shows as one line. */
type Item = TimelineItem | Turn | SessionTool[];

const itemKey = (item: Item): unknown => ('client' in item ? `turn:${item.key}` : keyOf([item].flat()[0]!));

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

/** A drawing of the session. It holds for as long as only `streaming`, the message that is being written, grows. */
interface Layout {
  readonly session: Session;
  readonly revision: object;
  readonly wording: Words;
  readonly blocks: Map<number, Item[]>;
  readonly streaming?: Item;
  itemView(item: Item): unknown;
}

/** Whether no more has happened than that the last message has grown. */
function isOnlyMoreText(before: Session, now: Session): boolean {
  const [old, all, last] = [before.messages, now.messages, now.messages.length - 1];
  // On a frozen list, `every` is many times slower than a loop.
  for (let at = 0; at < last; at++) if (old[at] !== all[at]) return false;
  const isSame = (['status', 'runId', 'tools', 'errors'] as const).every((key) => before[key] === now[key]);
  return isSame && old.length === all.length && old[last]?.id === all[last]?.id && !all[last]?.questionId;
}

/** The loader may define a chat before the provider around it. */
const isInProvider = (host: Element): boolean =>
  providersAround(host).length > 0 || [...composedPath(host)].some(({ localName }) => localName === 'tool-provider');

/** Draws a session's messages, cards and widgets. The code for cards, Markdown, checks and widgets loads when it is wanted. */
export class TranscriptView {
  readonly #host: ChatHost;
  readonly #actions: Actions;
  #cards?: Cards;
  #markdown?: typeof markdownCode.module;
  #evidence?: SessionEvidence;
  #checks?: CheckedMessages;
  #widgets?: Widgets;
  #layout?: Layout;

  constructor(host: ChatHost, actions: Actions) {
    this.#host = host;
    this.#actions = actions;
  }

  /** Asks for the code now, so that it is there by the first message. */
  prepare(): void {
    const host = this.#host;
    const { tools, messages, status } = host.shownSession;
    // A host's own session may hold anything from one moment to the next.
    const expectsCalls = !host.endpoint || host.widgets || (host.checked && status === 'running');
    const wantsCards = !this.#cards && (expectsCalls || tools[0] || messages.some(({ questionId }) => questionId));
    const cards = wantsCards && host.use(cardsCode);
    if (cards) this.#cards = new cards.Cards(host, this.#actions);
    const markdown = !this.#markdown && host.markdown && host.use(markdownCode);
    if (markdown) keepChatSheets(host, (this.#markdown = markdown).markdownStyles);
    // The agent's results also reach the page's own tables, and the page's reach the checks.
    const needsEvidence = !!this.#evidence || !!host.widgets || isInProvider(host);
    const evidence = needsEvidence && host.use(evidenceCode);
    if (evidence) this.#evidence ??= new evidence.EvidenceController(host).evidence;
    const [checks, widgets] = [host.checked && host.use(checksCode), !!host.widgets && host.use(widgetsCode)];
    if (checks && (this.#evidence || !needsEvidence))
      this.#checks ??= new checks.CheckedMessages(host, (...fact) => !!this.#widgets?.reveal(...fact));
    if (widgets && this.#evidence) this.#widgets ??= new widgets.Widgets(host, this.#evidence);
  }

  forget(): void {
    this.#evidence?.forget();
  }

  /** The last `count` items. A token redraws only its own message, so it costs the same however long the session is. */
  view(count: number, wording: Words): unknown {
    const { shownSession: session, revision } = this.#host;
    const before = this.#layout;
    const holds = before?.streaming && before.revision === revision && before.wording === wording;
    const layout = holds && isOnlyMoreText(before.session, session) ? before : this.#layOut(count, wording);
    const { blocks, streaming, itemView } = (this.#layout = layout);
    const latest = session.messages.at(-1)!;
    const draw = (item: Item): unknown =>
      // Screen readers wait with a busy message, and so read it once and not word by word.
      item === streaming
        ? guard([layout, latest], () => this.#messageView(latest, true, wording))
        : guard([layout], () => itemView(item));
    const itemsView = (items: Item[]): unknown => html`<div class="items">${repeat(items, itemKey, draw)}</div>`;
    const blockView = ([, items]: [number, Item[]]): unknown =>
      guard([layout, items.includes(streaming!) && latest], () => itemsView(items));
    return repeat(blocks, ([number]) => number, blockView);
  }

  #layOut(count: number, wording: Words): Layout {
    const { shownSession: session, widgetSettings, endpoint, launcher, revision } = this.#host;
    const cards = this.#cards;
    const widgets = cards && this.#host.widgets ? this.#widgets : undefined;
    const recent = timeline(session, count);
    const shown = new Set(recent);
    // However old it is, a call that needs the user is never out of reach.
    const waiting = session.tools.filter((tool) => awaitsUser(tool) && !shown.has(tool));
    const toolErrors = new Map(session.errors.map((error) => [error.toolKey, error]));
    const questions = openQuestions(session);
    const [last, isRunning] = [session.messages.at(-1), session.status === 'running'];
    // An error, or the line at the end of the log, says why these are unfinished.
    const explained = new Set([...session.errors.map(({ after }) => after), !isRunning && last?.id]);
    this.#checks?.update(this.#evidence);
    this.#widgets?.turns.update(session);

    const looks = [wording, cards, widgets, widgetSettings, launcher];
    const summaryOf = (tool: SessionTool): unknown => (awaitsUser(tool) ? widgets?.hostView(tool) : undefined);
    const card = (tool: SessionTool): unknown => {
      const error = toolErrors.get(toolKey(tool));
      return guard([tool, error, ...looks], () => cards?.toolView(tool, error, summaryOf(tool)));
    };
    const foldView = (tools: SessionTool[]): unknown => {
      const inside = tools.filter((tool) => shown.has(tool));
      // Folded calls with no words after them tell a shopper nothing.
      const isUnanswered = endpoint && session.status === 'completed' && tools === items.at(-1);
      const notice = isUnanswered ? errorView({ code: 'empty', recoverable: true }, wording) : nothing;
      return tools[0] && [cards!.callsView(tools, repeat(inside, toolKey, card)), notice];
    };
    const footOf = (message: SessionMessage): unknown => {
      if (questions.includes(message)) return cards?.choicesView(message);
      if (message.unfinished && !explained.has(message.id))
        return html`<p class="status">${wording.t('session.stopped')}</p>`;
    };
    const itemView = (item: Item): unknown => {
      if (Array.isArray(item)) return foldView(item);
      if ('client' in item) return [foldView(item.tools.filter((it) => !cards!.staysOpen(it))), widgets!.view(item)];
      if (isTool(item)) return card(item);
      return 'role' in item ? this.#messageView(item, false, wording, footOf(item)) : errorView(item, wording);
    };
    // A turn stands where its first call does, or after that call's card.
    const withTurns = (item: TimelineItem): Item[] =>
      widgets && isTool(item) ? [...(cards!.staysOpen(item) ? [item] : []), widgets.turns.of(item)] : [item];

    const isStreaming = isRunning && last === recent.at(-1) && last?.role !== 'user' && !last?.questionId;
    const all = [...waiting, ...recent];
    const items = launcher && cards && !widgets ? cards.foldQuiet(all) : [...new Set(all.flatMap(withTurns))];
    const blocks = inBlocks(items, session.messages.length);
    return { session, revision, wording, blocks, itemView, streaming: isStreaming ? last : undefined };
  }

  #messageView(message: SessionMessage, busy: boolean, wording: Words, foot?: unknown): unknown {
    const { markdown, checked, linkOrigins } = this.#host;
    const { role, text } = message;
    // A system prompt is not for the reader.
    if (role !== 'user' && role !== 'assistant') return nothing;
    // Nothing of the text shows until it can be checked.
    if (checked && role === 'assistant')
      return this.#checks ? messageView(message, this.#checks.view(message, busy), busy, wording, foot) : nothing;
    const render = markdown && this.#markdown?.markdownText;
    const body = render ? render(text, busy, linkOrigins, wording.t('link.removed')) : plainText(text);
    return messageView(message, body, busy, wording, foot);
  }
}
