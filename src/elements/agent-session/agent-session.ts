import { html, nothing, type PropertyValues } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { isData, parseIfJson } from '../../core/data.js';
import { fatalError, openQuestion, timeline, type TimelineItem, toolKey } from '../../core/session/timeline.js';
import type { Session } from '../../core/session/types.js';
import { sessionMessages } from '../../locales/agent-session.js';
import { emit } from '../shared/events.js';
import { GroundedElement } from '../shared/grounded-element.js';
import { Localizer } from '../shared/localizer.js';
import type { Properties } from '../shared/properties.js';
import { theme } from '../shared/theme.js';
import { FollowEnd } from './follow-end.js';
import { styles } from './styles.js';
import { errorView, messageView, toolView } from './views.js';

/** How many items show at first, and how many more each time that the reader asks. */
const PAGE = 200;

const EMPTY: Session = { status: 'idle', runId: null, messages: [], tools: [], errors: [] };

const keyOf = (item: TimelineItem): unknown =>
  'role' in item ? `message:${item.id}` : 'status' in item ? `tool:${item.runId}:${toolKey(item)}` : item;

/**
 * A conversation with an agent: its messages as plain text, a card for each tool call, and a composer.
 * It shows a session store's snapshot and reports what the user does. The host talks to the agent.
 *
 * @tag agent-session
 *
 * @fires {CustomEvent<{ text: string; questionId?: string }>} message-send - The user sent a message, or answered the question with that id.
 * @fires {CustomEvent<SessionTool>} tool-approve - The user approved a call.
 * @fires {CustomEvent<SessionTool>} tool-reject - The user rejected a call.
 * @fires {CustomEvent<SessionTool>} tool-denied - A call was denied. It fires once for each, and not for restored history.
 * @fires {CustomEvent} run-stop - The user pressed Stop.
 *
 * @slot tool:<key> - Content for the card of the tool with that `key`, such as a table.
 * @slot empty - Shown while there is no conversation.
 *
 * @csspart log - The scrolling transcript.
 * @csspart message - One message. `user`, `assistant` or `question` is a part name too.
 * @csspart tool - A tool's card, with `data-tool`, `data-status` and `data-reason`. Its status is a part name too.
 * @csspart badge - A tool's status in words.
 * @csspart args - A tool's arguments.
 * @csspart approve - The button that approves a call.
 * @csspart reject - The button that rejects a call.
 * @csspart error - An error on a card or in the transcript.
 * @csspart banner - The error that ended the newest run.
 * @csspart status - Says that the agent is working, or was stopped.
 * @csspart composer - The form under the transcript.
 * @csspart input - Its text field.
 * @csspart send - Its Send button.
 * @csspart stop - Its Stop button, there while a run goes on.
 */
export class AgentSession extends GroundedElement {
  static override styles = [theme, styles];

  static override properties: Properties = { session: { read: (value) => parseIfJson(value) ?? undefined } };

  /** A session store's snapshot. */
  declare session: Session | null | undefined;

  readonly #localizer = new Localizer(this, sessionMessages);
  readonly #scroll = new FollowEnd(this, () => this.#log);
  #session = EMPTY;
  /** How many of the earliest items are left out. */
  #hidden = 0;
  #denials = new Set<unknown>();

  get #log(): HTMLElement {
    return this.renderRoot.querySelector('.log')!;
  }

  get #input(): HTMLTextAreaElement {
    return this.renderRoot.querySelector('textarea')!;
  }

  get #size(): number {
    const { messages, tools, errors } = this.#session;
    return messages.length + tools.length + errors.length;
  }

  protected override willUpdate(): void {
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

  #send(event: Event): void {
    event.preventDefault();
    const text = this.#input.value.trim();
    this.#input.focus();
    if (!text) return;
    const questionId = openQuestion(this.#session);
    this.#input.value = '';
    this.#scroll.toEnd();
    emit(this, 'message-send', { text, ...(questionId && { questionId }) });
  }

  #onKey(event: KeyboardEvent): void {
    // Safari ends a composition before the Enter that confirms it, which then only has the key code to show for it.
    if (event.key === 'Enter' && !event.shiftKey && !event.isComposing && event.keyCode !== 229) this.#send(event);
  }

  #stop(): void {
    this.#input.focus();
    emit(this, 'run-stop');
  }

  #showEarlier(): void {
    this.#hidden = Math.max(0, this.#hidden - PAGE);
    this.#log.focus();
    this.#scroll.hold();
  }

  #showLatest(): void {
    this.#log.focus();
    this.#scroll.toEnd();
  }

  #itemsView(): unknown {
    const { wording } = this.#localizer;
    const { status, tools, errors } = this.#session;
    const recent = timeline(this.#session, this.#size - this.#hidden);
    const shown = new Set(recent);
    // However old it is, a call that needs the user is never out of reach.
    const waiting = tools.filter((tool) => tool.status === 'awaiting-approval' && !shown.has(tool));
    const toolErrors = new Map(errors.map((error) => [error.toolKey, error]));
    return repeat([...waiting, ...recent], keyOf, (item) => {
      if ('role' in item) {
        // Screen readers wait with a busy message, and so read it once and not word by word.
        const busy = status === 'running' && item === recent.at(-1) && item.role !== 'user';
        return guard([item, busy, wording], () => messageView(item, busy, wording));
      }
      if (!('status' in item)) return errorView(item, wording);
      const error = toolErrors.get(toolKey(item));
      return guard([item, error, wording], () => toolView(item, error, wording));
    });
  }

  protected override render(): unknown {
    const { t } = this.#localizer.wording;
    const { status } = this.#session;
    const running = status === 'running';
    const fatal = fatalError(this.#session);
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
          ${this.#size || status !== 'idle' ? this.#itemsView() : html`<slot name="empty"><p class="empty">${t('session.empty')}</p></slot>`}
          <p class="status" part="status" data-status=${status} ?hidden=${!running && status !== 'cancelled'}>
            ${running ? t('session.working') : status === 'cancelled' ? t('session.stopped') : nothing}
          </p>
        </div>
      </div>
      <div class="foot">
        ${this.#scroll.following ? nothing : html`<button class="button latest" @click=${this.#showLatest}>${t('session.latest')}</button>`}
        ${
          fatal || status === 'failed'
            ? html`<p class="banner" part="banner" role="alert">
                <b>${t('session.fatal')}</b> <span dir="auto">${fatal?.message}</span>
              </p>`
            : nothing
        }
        <form part="composer" @submit=${this.#send}>
          <textarea
            part="input"
            rows="1"
            dir="auto"
            enterkeyhint="send"
            aria-label=${t('session.message')}
            placeholder=${t(openQuestion(this.#session) ? 'session.answer' : 'session.placeholder')}
            @keydown=${this.#onKey}
          ></textarea>
          ${running ? html`<button class="button" part="stop" type="button" @click=${this.#stop}>${t('session.stop')}</button>` : nothing}
          <button class="button primary" part="send"><span>${t('session.send')}</span></button>
        </form>
      </div>`;
  }
}
