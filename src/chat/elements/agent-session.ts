import { html, nothing, type PropertyValues } from 'lit';
import { type Data, isData, parseIfJson, quote } from '../../core/data.js';
import { fatalError, openQuestion } from '../rules/session/timeline.js';
import type { Session, SessionTool } from '../rules/session/types.js';
import type { Clock } from '../../core/tools/types.js';
import { sessionMessages } from '../texts/agent-session.js';
import { toOrigins } from '../../markdown/elements/links.js';
import { markdownStyles } from '../../markdown/elements/styles.js';
import { emit, reportProblem } from '../../base/events.js';
import { GroundedElement } from '../../base/grounded-element.js';
import { Localizer } from '../../base/localizer.js';
import { type Properties, toFlag, toText } from '../../base/properties.js';
import { providersAround } from '../../base/providers.js';
import { theme } from '../../base/theme.js';
import { composerView } from './composer.js';
import { ConnectionController, type RequestPart } from './connection-controller.js';
import { FollowEnd } from './follow-end.js';
import type { WidgetSettings } from './settings.js';
import { footStyles } from './foot-styles.js';
import { styles } from './styles.js';
import { keyOf, TranscriptView } from './transcript-view.js';
import { bannerView } from './views.js';

/** How many items show at first, and how many more each time that the reader asks. */
const PAGE = 200;

const EMPTY: Session = { status: 'idle', runId: null, messages: [], tools: [], errors: [] };

const NO_SETTINGS: WidgetSettings = {};

/** Settings, their JSON text, or a flag. Text that looks like JSON and is not stays, to be reported. */
function toWidgets(value: unknown): unknown {
  const parsed = parseIfJson(value);
  return isData(parsed) || (typeof parsed === 'string' && parsed.includes('{')) ? parsed : toFlag(value);
}

/**
 * A conversation with an agent: its messages, a card for each tool call, and a composer. With `endpoint` it talks to the
 * agent itself. Without, it shows a session store's snapshot and reports what the user does.
 *
 * @tag agent-session
 *
 * @fires {CustomEvent<{ text: string; questionId?: string }>} message-send - The user sent a message, or answered the question with that id.
 * @fires {CustomEvent<SessionTool>} tool-approve - The user approved a call.
 * @fires {CustomEvent<SessionTool>} tool-reject - The user rejected a call.
 * @fires {CustomEvent<SessionTool>} tool-denied - A call was denied. It fires once for each, and not for restored history.
 * @fires {CustomEvent} run-stop - The user pressed Stop.
 * @fires {CustomEvent<object[]>} messages-change - With `endpoint`: a request is about to go, or its stream has ended. The detail is `messages`.
 *
 * @slot tool:<key> - Content for the card of the tool with that `key`, such as a table.
 * @slot empty - Shown while there is no conversation.
 *
 * @csspart log - The scrolling transcript.
 * @csspart message - One message. `user`, `assistant` or `question` is a part name too.
 * @csspart copy - The button that copies an assistant's message.
 * @csspart span - A checked span in a message. One with no support is a `mark` too.
 * @csspart mark - What stands in place of words with no support.
 * @csspart link - A link in a message.
 * @csspart calls - With `widgets`, the fold that holds a turn's cards.
 * @csspart widget - A table, a delivery check, a record list or one of the host's own.
 * @csspart tool - A tool's card, with `data-tool`, `data-status` and `data-reason`. Its status is a part name too.
 * @csspart badge - A tool's status in words.
 * @csspart args - A tool's arguments.
 * @csspart approve - The button that approves a call.
 * @csspart reject - The button that rejects a call.
 * @csspart error - An error on a card or in the transcript.
 * @csspart banner - The error that ended the newest run.
 * @csspart retry - Its button that tries again, with `endpoint`.
 * @csspart status - Says that the agent is working, or was stopped.
 * @csspart composer - The form under the transcript.
 * @csspart input - Its text field.
 * @csspart send - Its Send button.
 * @csspart stop - Its Stop button, there while a run goes on.
 */
export class AgentSession extends GroundedElement {
  static override styles = [theme, markdownStyles, styles, footStyles];

  static override properties: Properties = {
    session: { read: (value) => parseIfJson(value) ?? undefined },
    endpoint: { read: toText },
    protocol: { read: toText },
    headers: {},
    body: {},
    credentials: { read: toText },
    history: {},
    markdown: { read: toFlag },
    checked: { read: toFlag },
    widgets: { read: toWidgets },
    linkOrigins: { attribute: 'link-origins', read: toOrigins },
    disabled: { read: toFlag },
    clock: { attribute: false },
  };

  /** A session store's snapshot. With `endpoint` or `history`, the element sets it. */
  declare session: Session | null | undefined;
  /** The agent's URL. Another one begins a new conversation. */
  declare endpoint: string | null | undefined;
  /** What the endpoint speaks: `ai-sdk`, the default, or `ag-ui`. */
  declare protocol: 'ai-sdk' | 'ag-ui' | null | undefined;
  /** Headers for each request, or a function that gives them. The attribute is JSON. */
  declare headers: RequestPart<HeadersInit>;
  /** More keys for each request's body, or a function that gives them. The attribute is JSON. */
  declare body: RequestPart<Data>;
  /** As for `fetch`. */
  declare credentials: RequestCredentials | null | undefined;
  /** Saved `UIMessage`s or AG-UI messages, which replace the conversation. The attribute is JSON. */
  declare history: readonly unknown[] | string | null | undefined;
  /** Shows messages as Markdown. */
  declare markdown: boolean;
  /** Shows the assistant's messages as `<checked-text>` does, against the results of its calls. */
  declare checked: boolean;
  /** Shows what each turn's calls found, and folds their cards. It also takes settings. The attribute may be JSON. */
  declare widgets: boolean | WidgetSettings | string | null | undefined;
  /** The origins, beside the page's own, to which a link in a message may lead. */
  declare linkOrigins: string | readonly string[] | null | undefined;
  /** Nothing can be sent. What the user has typed stays, and Stop and the approvals still work. */
  declare disabled: boolean;
  /** The time now, in milliseconds. Defaults to that of the provider around the element, else `Date.now`. */
  declare clock: Clock | null | undefined;

  readonly #localizer = new Localizer(this, sessionMessages);
  readonly #scroll = new FollowEnd(this, () => this.#log);
  readonly #connection = new ConnectionController(this, () => this.now());
  readonly #transcript = new TranscriptView(this, (tool, approved) => this.#decide(tool, approved));
  #session = EMPTY;
  /** How many of the earliest items are left out. */
  #hidden = 0;
  #denials = new Set<unknown>();

  constructor() {
    super();
    this.markdown = this.checked = this.widgets = this.disabled = false;
  }

  /** With `endpoint`, the conversation in its protocol's form, to be saved and set as `history`. */
  get messages(): Data[] {
    return this.#connection.chat?.messages ?? [];
  }

  /** @internal */
  get shownSession(): Session {
    return this.#session;
  }

  /** @internal */
  get widgetSettings(): WidgetSettings {
    return isData(this.widgets) ? this.widgets : NO_SETTINGS;
  }

  /** The time by the element's clock, in milliseconds. */
  now(): number {
    const clock = this.clock ?? providersAround(this).find(({ cache }) => cache.client?.clock)?.cache.clock;
    return (clock ?? Date.now)();
  }

  /** Sends a message as the composer does, such as a suggested question. Returns whether it was taken. */
  send(text: string): boolean {
    this.#connection.sync();
    if (this.disabled || this.#connection.problem || !toText(text)) return false;
    const questionId = openQuestion(this.#session);
    if (this.hasUpdated) this.#scroll.toEnd();
    emit(this, 'message-send', { text, ...(questionId && { questionId }) });
    void this.#connection.chat?.send(text);
    return true;
  }

  /** With `endpoint`, stops the agent and begins an empty conversation, as when the account changes. */
  reset(): void {
    this.#connection.sync();
    this.#connection.restart();
  }

  get #log(): HTMLElement {
    return this.renderRoot.querySelector('.log')!;
  }

  get #size(): number {
    const { messages, tools, errors } = this.#session;
    return messages.length + tools.length + errors.length;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('widgets') && typeof this.widgets === 'string') {
      reportProblem(this, `widgets: expected a JSON object, got ${quote(this.widgets)}`);
    }
    this.#connection.sync();
    this.#session = isData(this.session) ? { ...EMPTY, ...this.session } : EMPTY;
    const most = Math.max(0, this.#size - PAGE);
    // Nothing is taken from above a reader who has scrolled up.
    this.#hidden = this.#scroll.following ? most : Math.min(this.#hidden, most);
  }

  protected override updated(changed: PropertyValues): void {
    if (!changed.has('session')) return;
    const before = this.#denials;
    const denied = this.#session.tools.filter(({ status }) => status === 'denied');
    this.#denials = new Set(denied.map(keyOf));
    for (const tool of denied) if (!tool.replayed && !before.has(keyOf(tool))) emit(this, 'tool-denied', tool);
  }

  #decide(tool: SessionTool, approved: boolean): void {
    emit(this, approved ? 'tool-approve' : 'tool-reject', tool);
    void this.#connection.chat?.decide(tool, approved);
  }

  #stop(): void {
    emit(this, 'run-stop');
    this.#connection.chat?.stop();
  }

  readonly #retry = (): void => {
    // The button is about to go.
    this.#log.focus();
    void this.#connection.chat?.retry();
  };

  #showEarlier(): void {
    this.#hidden = Math.max(0, this.#hidden - PAGE);
    this.#log.focus();
    this.#scroll.hold();
  }

  #showLatest(): void {
    this.#log.focus();
    this.#scroll.toEnd();
  }

  #bannerView(): unknown {
    const { wording } = this.#localizer;
    const { problem, chat } = this.#connection;
    const fatal = problem
      ? { runId: '', message: problem, recoverable: false, after: null }
      : fatalError(this.#session);
    if (!fatal && this.#session.status !== 'failed') return nothing;
    return bannerView(fatal, chat?.canRetry && !this.disabled ? this.#retry : undefined, wording);
  }

  protected override render(): unknown {
    const { wording } = this.#localizer;
    const { t } = wording;
    const { status } = this.#session;
    const running = status === 'running';
    const composer = {
      isRunning: running,
      isAnswering: !!openQuestion(this.#session),
      isDisabled: this.disabled,
      send: (text: string) => this.send(text),
      stop: () => this.#stop(),
    };
    const items = this.#transcript.view(this.#size - this.#hidden, wording);
    return html`<div
        class="log"
        part="log"
        role="log"
        tabindex="0"
        aria-label=${t('session.label')}
        @scroll=${this.#scroll.onScroll}
      >
        <div class="items">
          ${this.#hidden ? html`<button class="button" @click=${this.#showEarlier}>${t('session.earlier')}</button>` : nothing}
          ${this.#size || status !== 'idle' ? items : html`<slot name="empty"><p class="empty">${t('session.empty')}</p></slot>`}
          <p class="status" part="status" data-status=${status} ?hidden=${!running && status !== 'cancelled'}>
            ${running ? t('session.working') : status === 'cancelled' ? t('session.stopped') : nothing}
          </p>
        </div>
      </div>
      <div class="foot">
        ${this.#scroll.following ? nothing : html`<button class="button latest" @click=${this.#showLatest}>${t('session.latest')}</button>`}
        ${this.#bannerView()} ${composerView(composer, wording)}
      </div>`;
  }
}
