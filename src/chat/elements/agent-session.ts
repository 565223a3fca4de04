import { html, nothing, type PropertyValues } from 'lit';
import { AccountKeeper } from './account-keeper.js';
import { coreTheme } from '../../base/core-theme.js';
import { emit } from '../../base/events.js';
import { followTexts } from '../../base/language.js';
import { primaryTheme } from '../../base/primary-theme.js';
import { type Properties, toFlag, toText } from '../../base/properties.js';
import { providersAround } from '../../base/providers.js';
import { ShellElement } from '../../base/shell-element.js';
import { type Data, fold, isData, parseIfJson } from '../../core/data.js';
import { onUse } from '../../core/on-use.js';
import type { Clock } from '../../core/tools/types.js';
import type { Session } from '../rules/session/types.js';
import { launcherMessages } from '../texts/launcher.js';
import type { Chat } from './chat.js';
import { launcherStyles } from './launcher-styles.js';
import { launcherView } from './launcher.js';
import type { Panel } from './panel.js';
import type { RequestPart, WidgetSettings } from './settings.js';

/** This file is all that a closed launcher needs. The rest of the element is in chat.ts. */
const chatCode = onUse(() => import('./chat.js'));
const panelCode = onUse(() => import('./panel.js'));

const NO_SETTINGS: WidgetSettings = {};

/** Settings, their JSON text, or a flag. Text that looks like JSON and is not stays, to be reported. */
function toWidgets(value: unknown): unknown {
  const parsed = parseIfJson(value);
  return isData(parsed) || (typeof parsed === 'string' && parsed.includes('{')) ? parsed : toFlag(value);
}

/** Checking is on unless it is turned off. */
const toChecked = (value: unknown): unknown => (fold(value) === 'report' ? 'report' : toFlag(value ?? true));

/**
 * A conversation with an agent: its messages, a card for each tool call, and a composer. With `endpoint` it talks to the
 * agent itself. Without, it shows a session store's snapshot and reports what the user does.
 *
 * @tag agent-session
 *
 * @fires {CustomEvent<{ text: string; questionId?: string; answer?: boolean | string }>} message-send - The user sent a message, or answered the question with that id. `answer` is the value of the button that they pressed.
 * @fires {CustomEvent<SessionTool>} tool-approve - The user approved a call.
 * @fires {CustomEvent<SessionTool>} tool-reject - The user rejected a call.
 * @fires {CustomEvent<SessionTool>} tool-denied - A call was denied. It fires once for each, and not for restored history.
 * @fires {CustomEvent} run-stop - The user pressed Stop.
 * @fires {CustomEvent<object[]>} messages-change - The conversation should be saved. The detail is `messages`, which is empty when a new conversation begins.
 * @fires {CustomEvent<{ messageId: string; spans: CheckedSpan[] }>} text-checked - An assistant's message is finished and checked. It fires once for each.
 * @fires {CustomEvent<{ open: boolean }>} open-change - With `launcher`, the panel has opened or closed.
 * @fires {CustomEvent} account-change - Another tab has named another account than this element's own, and the chat was cleared.
 *
 * @slot tool:<key> - Content for the card of the tool with that `key`, such as a table.
 * @slot empty - Shown while there is no conversation.
 * @slot title - The panel's title.
 *
 * @csspart launcher - The button that opens the panel.
 * @csspart panel - The dialog that holds the chat.
 * @csspart header - The panel's top row.
 * @csspart close - The button that closes the panel.
 * @csspart new - The button that begins a new conversation.
 * @csspart suggestion - A suggested question.
 * @csspart log - The scrolling transcript.
 * @csspart message - One message. `user`, `assistant` or `question` is a part name too.
 * @csspart copy - The button that copies an assistant's message.
 * @csspart span - A checked span in a message. One that was refused is a `mark` too.
 * @csspart mark - What stands in place of words with no support.
 * @csspart source - The note that says which result backs a figure.
 * @csspart earlier - The line that says when an earlier message was checked.
 * @csspart link - A link in a message.
 * @csspart table - A table in a message.
 * @csspart table-heading - A heading cell of that table.
 * @csspart table-cell - Any other cell of it.
 * @csspart list - A list in a message.
 * @csspart code - Code in a message. A block of it is a `code-block` too.
 * @csspart answer - A button that answers a question. For a confirmation, `yes` or `no` is a part name too.
 * @csspart calls - With `widgets` or `launcher`, the fold that holds cards.
 * @csspart widget - A table, a delivery check, a record list or one of the host's own.
 * @csspart tool - A tool's card, with `data-tool`, `data-status` and `data-reason`. Its status is a part name too.
 * @csspart badge - A tool's status in words.
 * @csspart args - A tool's arguments.
 * @csspart approve - The button that approves a call.
 * @csspart reject - The button that rejects a call.
 * @csspart error - An error on a card or in the transcript, with `data-code`. It also says that a reply was cut short, filtered or empty.
 * @csspart banner - The error that ended the newest run.
 * @csspart retry - Its button that tries again, with `endpoint`.
 * @csspart status - Says that the agent is working, or was stopped.
 * @csspart composer - The form under the transcript.
 * @csspart input - Its text field.
 * @csspart send - Its Send button.
 * @csspart stop - Its Stop button, there while a run goes on.
 *
 * @cssprop --ge-launcher-bottom - The room under the launcher, beside what a compare tray takes. Defaults to `1em`.
 * @cssprop --ge-launcher-z-index - Where the launcher and its panel lie among the page's own layers. Defaults to `101`.
 */
export class AgentSession extends ShellElement {
  static override styles = [coreTheme, primaryTheme, launcherStyles];

  static override properties: Properties = {
    session: { read: (value) => parseIfJson(value) ?? undefined },
    endpoint: { read: toText },
    protocol: { read: toText },
    headers: {},
    body: {},
    credentials: { read: toText },
    history: {},
    account: {},
    remember: { read: toFlag },
    launcher: { read: toFlag },
    open: { read: toFlag },
    suggestions: {},
    markdown: { read: toFlag },
    checked: { read: toChecked },
    facts: {},
    widgets: { read: toWidgets },
    linkOrigins: { attribute: 'link-origins' },
    disabled: { read: toFlag },
    clock: { attribute: false },
  };

  /** A session store's snapshot. With `endpoint` or `history`, the element sets it. */
  declare session: Session | null | undefined;
  /** The agent's URL. Another one begins a new conversation. */
  declare endpoint: string | null | undefined;
  /** What the endpoint speaks: `ai-sdk`, the default, or `ag-ui`. */
  declare protocol: 'ai-sdk' | 'ag-ui' | null | undefined;
  /** Headers for each request, or a function that gives them. The attribute is JSON. With no `account`, other values begin a new conversation. */
  declare headers: RequestPart<HeadersInit>;
  /** More keys for each request's body, or a function that gives them. The attribute is JSON. */
  declare body: RequestPart<Data>;
  /** As for `fetch`. With no `account`, another value begins a new conversation. */
  declare credentials: RequestCredentials | null | undefined;
  /** Saved `UIMessage`s or AG-UI messages, which replace the conversation. The attribute is JSON. */
  declare history: readonly unknown[] | string | null | undefined;
  /** Whose conversation this is, or `""` for nobody's. Defaults to that of the provider around the element. A change clears the chat. */
  declare account: string | null | undefined;
  /** Keeps the conversation across pages and reloads in this tab. It needs an `endpoint` and an account. */
  declare remember: boolean;
  /** Shows a button in the corner of the window, which opens the chat in a panel. */
  declare launcher: boolean;
  /** With `launcher`, whether the panel is open. The attribute follows it. */
  declare open: boolean;
  /** Questions to offer while the conversation is empty. The attribute is JSON. */
  declare suggestions: readonly string[] | string | null | undefined;
  /** Shows messages as Markdown. Checked messages are Markdown without it. */
  declare markdown: boolean;
  /** Checks the assistant's messages against the results of its calls, as `<checked-text>` does. On by default. `false` turns it off; `report` shows the text as written, and still emits `text-checked`. */
  declare checked: boolean | 'report';
  /** The shop's standing facts, such as its policy and fees: a text or a list of texts. A message may repeat their figures. */
  declare facts: string | readonly string[] | null | undefined;
  /** Shows what each turn's calls found, and folds their cards. It also takes settings. The attribute may be JSON. */
  declare widgets: boolean | WidgetSettings | string | null | undefined;
  /** The origins, beside the page's own, to which a link in a message may lead. It may also list whole `mailto:` and `tel:` addresses. */
  declare linkOrigins: string | readonly string[] | null | undefined;
  /** Nothing can be sent. What the user has typed stays, and Stop and the approvals still work. */
  declare disabled: boolean;
  /** The time now, in milliseconds. Defaults to that of the provider around the element, else `Date.now`. */
  declare clock: Clock | null | undefined;

  /**
   * It is another object after each change to anything but `session`.
   * @internal
   */
  declare revision: object;

  readonly #texts = followTexts(this, launcherMessages);
  readonly #keeper = new AccountKeeper(this, () => {
    this.#outbox = [];
    return this.#chat?.forget();
  });
  #chat?: Chat;
  #panel?: Panel;
  /** What was sent before the chat's code had come. */
  #outbox: string[] = [];
  #wantsFocus = false;

  constructor() {
    super();
    this.markdown = this.widgets = this.disabled = this.remember = this.launcher = this.open = false;
    this.checked = true;
  }

  /** With `endpoint`, the conversation in its protocol's form, to be saved and set as `history`. */
  get messages(): Data[] {
    if (this.hasUpdated) this.#keeper.look();
    const given = this.#chat?.messages ?? parseIfJson(this.history);
    return this.endpoint && Array.isArray(given) ? given : [];
  }

  /** @internal */
  get shownSession(): Session {
    return this.#chat!.session;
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

  /** Sends a message as the composer does, and opens a launcher's panel. Returns whether it was taken. */
  send(text: string): boolean {
    if (this.disabled || !toText(text)) return false;
    if (this.hasUpdated) this.#keeper.look();
    this.open ||= this.launcher;
    if (this.#chat?.isReady && !this.#outbox.length) return this.#chat.send(text);
    this.#outbox.push(text);
    this.requestUpdate();
    return true;
  }

  /** Stops the agent and begins an empty conversation. The draft, `history` and what `remember` stored go too. */
  reset(): void {
    this.#keeper.reset();
  }

  /** Puts the focus in the composer, and opens a launcher's panel. */
  override focus(options?: FocusOptions): void {
    this.open ||= this.launcher;
    this.#wantsFocus = !this.#chat?.focus(options);
    if (this.#wantsFocus) this.requestUpdate();
  }

  /** @internal */
  override requestUpdate(...change: Parameters<ShellElement['requestUpdate']>): void {
    if (change[0] !== 'session') this.revision = {};
    super.requestUpdate(...change);
  }

  protected override propertySet(): void {
    this.#keeper.account.nameMayHaveChanged();
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.#keeper.look();
    // A panel that is open from the start does not take the focus from the page.
    if (changed.has('open') && this.launcher && this.hasUpdated) this.#wantsFocus = this.open;
    if (this.launcher && !this.open && !this.#chat) return;
    const [code, panel] = [this.use(chatCode), this.launcher && this.use(panelCode)];
    if (code && panel !== undefined) this.#chat ??= new code.Chat(this, this.#keeper);
    if (this.#chat && panel) this.#panel ??= new panel.Panel(this);
    this.#chat?.prepare();
  }

  protected override render(): unknown {
    const launcher = this.launcher ? launcherView(this, !this.#panel, this.#texts.wording) : nothing;
    return html`${launcher}${this.#chat?.view(this.#outbox, this.#panel)}`;
  }

  protected override updated(changed: PropertyValues): void {
    for (const name of ['launcher', 'open'] as const) this.toggleAttribute(name, this[name]);
    if (this.launcher && changed.get('open') === !this.open) emit(this, 'open-change', { open: this.open });
    const chat = this.#chat;
    if (!chat || (this.launcher && !this.#panel)) return;
    if (this.#wantsFocus) chat.focus({ preventScroll: this.launcher });
    this.#wantsFocus = false;
    if (!chat.isReady || !this.#outbox.length) return;
    for (const text of this.#outbox.splice(0)) chat.send(text);
    this.requestUpdate();
  }
}
