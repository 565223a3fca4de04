import { html, nothing, type ReactiveController } from 'lit';
import { emit, reportProblem } from '../../base/events.js';
import { keepKeyboard } from '../../base/keyboard.js';
import { followTexts } from '../../base/language.js';
import { type Data, isData, parseIfJson, quote, toId } from '../../core/data.js';
import { onUse } from '../../core/on-use.js';
import type { DroppedSession } from '../rules/memory/dropped-session.js';
import { awaitsApproval, fatalError, keyOf, openQuestion } from '../rules/session/timeline.js';
import type { Session, SessionError, SessionTool } from '../rules/session/types.js';
import { sessionMessages } from '../texts/agent-session.js';
import type { AccountKeeper } from './account-keeper.js';
import { Composer } from './composer.js';
import { ConnectionController } from './connection-controller.js';
import { FollowEnd } from './follow-end.js';
import type { Panel } from './panel.js';
import type { ChatHost } from './settings.js';
import { keepChatSheets, styles } from './styles.js';
import { TranscriptView } from './transcript-view.js';
import { chip, errorWords, iconButton, messageView, plainText } from './views.js';

/** Only for a session that the host gives. */
const droppedCode = onUse(() => import('../rules/memory/dropped-session.js'));

/** How many items show at first, and how many more each time that the reader asks. */
const PAGE = 200;

const PEN = 'M11 4H7a3 3 0 0 0-3 3v10a3 3 0 0 0 3 3h10a3 3 0 0 0 3-3v-4M18 3l3 3-8.5 8.5-4 1 1-4z';

const EMPTY: Session = { status: 'idle', runId: null, messages: [], tools: [], errors: [] };

/** A session that a host built itself may lack some lists. */
const toSession = (given: unknown): Session => (isData(given) ? { ...EMPTY, ...given } : EMPTY);

/** All of `<agent-session>` that a closed launcher can do without. */
export class Chat implements ReactiveController {
  /** The session on show. */
  session = EMPTY;

  readonly #host: ChatHost;
  readonly #keeper: AccountKeeper;
  readonly #texts;
  readonly #composer: Composer;
  readonly #connection: ConnectionController;
  readonly #transcript: TranscriptView;
  readonly #scroll: FollowEnd;
  readonly #reported = new Set<string>();
  #dropped?: { from: unknown; session: DroppedSession };
  /** How many of the earliest items are left out. */
  #hidden = 0;
  /** The calls and the fatal error that the last update dealt with. */
  #told: { tools: Session['tools']; fatal?: SessionError } = EMPTY;

  constructor(host: ChatHost, keeper: AccountKeeper) {
    this.#host = host;
    this.#keeper = keeper;
    this.#texts = followTexts(host, sessionMessages);
    this.#scroll = new FollowEnd(host);
    this.#composer = new Composer(host, { look: () => keeper.look(), stop: this.#stop, log: this.#scroll });
    this.#connection = new ConnectionController(host, keeper, this.#composer.field);
    this.#transcript = new TranscriptView(host, { decide: this.#decide, answer: this.#answer });
    keepKeyboard(host);
    keepChatSheets(host, styles);
    host.addController(this);
  }

  /** Whether a message can be dealt with now. */
  get isReady(): boolean {
    this.#connection.sync();
    return !this.#connection.isWaiting;
  }

  get messages(): Data[] | undefined {
    return this.#connection.chat?.messages;
  }

  send(text: string): boolean {
    if (this.#connection.problem) return false;
    const { chat } = this.#connection;
    const questionId = openQuestion(chat?.session ?? this.session);
    this.#scroll.toEnd();
    emit(this.#host, 'message-send', { text, ...(questionId && { questionId }) });
    void chat?.send(text);
    return true;
  }

  /** Returns whether the composer took the focus. */
  focus(options?: FocusOptions): boolean {
    this.#composer.field.focus(options);
    return (this.#host.renderRoot as ShadowRoot).activeElement === this.#composer.field;
  }

  /** Returns the content of the messages that the host was last handed. */
  forget(): string | undefined {
    this.session = EMPTY;
    this.#transcript.forget();
    this.#scroll.following = true;
    return this.#connection.forget();
  }

  /** Runs before the element's controllers, which read `session`. */
  prepare(): void {
    const host = this.#host;
    if (!this.#suggestions) this.#report(`suggestions: expected a JSON list of texts, got ${quote(host.suggestions)}`);
    if (typeof host.widgets === 'string') this.#report(`widgets: expected a JSON object, got ${quote(host.widgets)}`);
    this.#connection.sync();
    this.session = this.#connection.isOwn ? toSession(host.session) : this.#hostsSession();
    const most = Math.max(0, this.#size - PAGE);
    // Nothing is taken from above a reader who has scrolled up.
    this.#hidden = this.#scroll.following ? most : Math.min(this.#hidden, most);
    this.#transcript.prepare();
  }

  /** `outbox` is what waits to be sent. */
  view(outbox: readonly string[], panel?: Panel): unknown {
    const { launcher, endpoint } = this.#host;
    const { wording } = this.#texts;
    const { t } = wording;
    const { status } = this.session;
    const isRunning = status === 'running';
    const hasBegun = !!this.#size || status !== 'idle';
    const items = this.#transcript.view(this.#size - this.#hidden, wording);
    const newChat =
      hasBegun && (endpoint || launcher) ? iconButton('new', t('session.new'), PEN, this.#beginAnew) : nothing;
    const chat = html`<div class="log" part="log" role="log" tabindex="0" aria-label=${t('session.label')}>
        <div class="content ${isRunning && this.#scroll.following ? 'follows' : ''}">
          ${this.#hidden ? html`<button class="button" @click=${this.#showEarlier}>${t('session.earlier')}</button>` : nothing}
          ${items}${outbox.map((text) => messageView({ role: 'user', text }, plainText(text), false, wording))}
          ${hasBegun || outbox.length || this.#connection.isWaiting ? nothing : this.#emptyView()}
          <p class="status" part="status" data-status=${status} ?hidden=${!isRunning && status !== 'cancelled'}>
            ${isRunning ? t('session.working') : status === 'cancelled' ? t('session.stopped') : nothing}
          </p>
        </div>
      </div>
      <div class="foot">
        ${this.#scroll.following ? nothing : html`<button class="button latest" @click=${this.#showLatest}>${t('session.latest')}</button>`}
        <div data-notices></div>
        ${this.#bannerView()} ${launcher ? nothing : newChat} ${this.#composer.view(isRunning, this.#prompt, wording)}
      </div>`;
    return launcher ? panel?.view(chat, newChat, wording) : chat;
  }

  hostUpdated(): void {
    const { tools } = this.session;
    const before = this.#told;
    const fatal = fatalError(this.session);
    this.#told = { tools, fatal };
    if (fatal !== before.fatal && fatal?.code === 'message-refused') this.#composer.offer(this.#lastQuestion);
    if (tools === before.tools) return;
    const [told, denied] = [before.tools, tools].map((all) => all.filter(({ status }) => status === 'denied'));
    const keys = new Set(told!.map(keyOf));
    for (const tool of denied!) if (!tool.replayed && !keys.has(keyOf(tool))) emit(this.#host, 'tool-denied', tool);
  }

  get #size(): number {
    const { messages, tools, errors } = this.session;
    return messages.length + tools.length + errors.length;
  }

  /** A message rejects an open approval, even a "yes", so the field points to its buttons. */
  get #prompt(): 'placeholder' | 'answer' | 'decide' {
    if (openQuestion(this.session)) return 'answer';
    return awaitsApproval(this.session.tools) ? 'decide' : 'placeholder';
  }

  get #lastQuestion(): string {
    return this.session.messages.findLast(({ role }) => role === 'user')?.text ?? '';
  }

  /** One text is a list of one. It is `undefined` for a list that cannot be read. */
  get #suggestions(): string[] | undefined {
    const given = parseIfJson(this.#host.suggestions);
    if (isData(given) || (typeof given === 'string' && given.trim().startsWith('['))) return undefined;
    return [given].flat().flatMap((text) => toId(text) ?? []);
  }

  #report(problem: string): void {
    if (!this.#reported.has(problem)) reportProblem(this.#host, problem);
    this.#reported.add(problem);
  }

  #hostsSession(): Session {
    const from = this.#keeper.dropped?.session;
    const session = toSession(this.#host.session);
    const code = this.#host.use(droppedCode);
    if (!from || session === EMPTY) return session;
    if (!code) return EMPTY;
    if (from !== this.#dropped?.from) this.#dropped = { from, session: new code.DroppedSession(toSession(from)) };
    return this.#dropped.session.leaveOut(session);
  }

  #emptyView(): unknown {
    const buttons = (this.#suggestions ?? []).map((text) =>
      chip('suggestion', text, this.#host.disabled, () => {
        // The button is about to go.
        this.focus();
        this.#host.send(text);
      }),
    );
    return html`<slot name="empty"><p class="empty">${this.#texts.wording.t('session.empty')}</p></slot>
      ${buttons.length ? html`<div class="choices suggestions">${buttons}</div>` : nothing}`;
  }

  #bannerView(): unknown {
    const { problem, chat } = this.#connection;
    const { wording } = this.#texts;
    const fatal: Partial<SessionError> | undefined = problem ? { message: problem } : fatalError(this.session);
    if (!fatal && this.session.status !== 'failed') return nothing;
    const button = (name: 'retry' | 'new', act: () => void): unknown =>
      html`<button class="button" part=${name} @click=${act}>${wording.t(`session.${name}`)}</button>`;
    const { tools, runId } = this.session;
    const canRetry = chat?.canRetry && !this.#host.disabled;
    // Its card says not to ask for it again unchecked.
    const isInDoubt = tools.some((it) => it.runId === runId && it.neededApproval && it.reason === 'outcome-unknown');
    const advice = canRetry && isInDoubt ? wording.t('session.not-repeated') : nothing;
    return html`<div class="banner" part="banner" data-code=${fatal?.code ?? nothing} role="alert">
      <p><b>${wording.t('session.fatal')}</b> ${errorWords(fatal ?? {}, wording)} ${advice}</p>
      ${canRetry ? button('retry', this.#retry) : nothing}
      ${fatal?.code === 'too-long' ? button('new', this.#beginAnew) : nothing}
    </div>`;
  }

  /** The button that was pressed is about to go, and the user's next step is to write. */
  #goOn(): void {
    this.focus({ preventScroll: true });
    this.#scroll.toEnd();
  }

  readonly #stop = (): void => {
    this.focus();
    emit(this.#host, 'run-stop');
    this.#connection.chat?.stop();
  };

  readonly #decide = (tool: SessionTool, approved: boolean): void => {
    emit(this.#host, approved ? 'tool-approve' : 'tool-reject', tool);
    void this.#connection.chat?.decide(tool, approved);
  };

  readonly #answer = (questionId: string, value: boolean | string, label: string): void => {
    this.#goOn();
    emit(this.#host, 'message-send', { text: label, questionId, answer: value });
    void this.#connection.chat?.answer(questionId, value, label);
  };

  /** It is the same user, so their draft stays, as does a question for which the old conversation had no room. */
  readonly #beginAnew = (): void => {
    const unanswered = fatalError(this.session)?.code === 'too-long' ? this.#lastQuestion : '';
    const draft = this.#composer.field.value || unanswered;
    this.#host.reset();
    this.#composer.field.value = draft;
    this.focus();
  };

  readonly #retry = (): void => {
    this.#goOn();
    void this.#connection.chat?.retry();
  };

  readonly #showEarlier = (): void => {
    this.#hidden = Math.max(0, this.#hidden - PAGE);
    this.#scroll.scroller?.focus();
    this.#scroll.hold();
  };

  /** The button that was pressed is about to go. */
  readonly #showLatest = (): void => {
    this.#scroll.scroller?.focus({ preventScroll: true });
    this.#scroll.toEnd();
  };
}
