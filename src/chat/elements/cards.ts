/** What only a session with calls or questions shows. */
import { html, nothing, type TemplateResult } from 'lit';
import { followTexts } from '../../base/language.js';
import { reasonMessages } from '../../base/texts/states.js';
import { type Phrases, spellOut, wordsForCode } from '../../base/wording/phrases.js';
import { codeTexts } from '../../checking/texts/codes.js';
import { isolate } from '../../core/bidi.js';
import { isData } from '../../core/data.js';
import { awaitsUser, mayHaveWritten, type TimelineItem, toolKey } from '../rules/session/timeline.js';
import type { SessionError, SessionMessage, SessionTool } from '../rules/session/types.js';
import { answerMessages, sessionMessages } from '../texts/agent-session.js';
import { cardStyles } from './card-styles.js';
import type { ChatHost } from './settings.js';
import { keepChatSheets } from './styles.js';
import { type Actions, chip, errorView, once } from './views.js';

/** The value of such an argument is exact, however much it looks like words. */
const EXACT = /(^| )(id|sku|code|coupon|key|ref|reference|no|number|\w*name|user|handle|slug|file|path|table)s?$/;

export class Cards {
  readonly #host: ChatHost;
  readonly #actions: Actions;
  readonly #texts: { readonly wording: Phrases<string> };

  constructor(host: ChatHost, actions: Actions) {
    this.#host = host;
    this.#actions = actions;
    this.#texts = followTexts<string>(host, sessionMessages, reasonMessages, answerMessages, codeTexts);
    keepChatSheets(host, cardStyles);
  }

  /** What the user decides on, and what may have changed something unseen, is never folded away. */
  staysOpen(tool: SessionTool): boolean {
    return !!tool.neededApproval || awaitsUser(tool) || this.#isInDoubt(tool);
  }

  /** Makes one list of the calls in a row that go well and ask nothing of a shopper. One with slotted content stays. */
  foldQuiet(items: readonly TimelineItem[]): (TimelineItem | SessionTool[])[] {
    const slots = [...this.#host.children].map(({ slot }) => slot);
    const isQuiet = (item: TimelineItem): item is SessionTool =>
      'status' in item &&
      ['proposed', 'running', 'completed'].includes(item.status) &&
      !this.staysOpen(item) &&
      !slots.includes(`tool:${toolKey(item)}`);
    const folded: (TimelineItem | SessionTool[])[] = [];
    for (const item of items) {
      const last = folded.at(-1);
      if (isQuiet(item) && Array.isArray(last)) last.push(item);
      else folded.push(isQuiet(item) ? [item] : item);
    }
    return folded;
  }

  /** A turn's cards behind one line, which counts them and names whatever did not go well. */
  callsView(tools: readonly SessionTool[], cards: unknown): TemplateResult {
    const { t } = this.#texts.wording;
    const unfinished = tools.filter(({ status }) => status !== 'completed');
    const running = unfinished.find(({ status }) => status === 'running');
    const notes = new Set((running ? [running] : unfinished).map((tool) => this.#statusWords(tool)));
    return html`<details class="calls" part="calls">
      <summary>${[t('session.steps', { count: tools.length }), ...notes].join(' · ')}</summary>
      ${cards}
    </details>`;
  }

  /** `summary` is the host's own account of the call, in place of its arguments. */
  toolView(tool: SessionTool, error?: SessionError, summary?: unknown): TemplateResult {
    const { t } = this.#texts.wording;
    const { name, status, reason, declined } = tool;
    const isInDoubt = this.#isInDoubt(tool);
    const message = isInDoubt ? t('session.may-have-run') : tool.message;
    const label = this.#wordsFor('tool', name, tool) || t('session.tool');
    return html`<div
      class="tool ${declined ? 'declined' : ''} ${isInDoubt ? 'in-doubt' : ''}"
      part="tool ${status}"
      role="group"
      tabindex="-1"
      aria-label=${label}
      data-tool=${name}
      data-status=${status}
      data-reason=${reason ?? nothing}
    >
      <p class="head"><b>${label}</b> <span class="badge" part="badge"> ${this.#statusWords(tool)} </span></p>
      ${summary ?? this.#argsView(tool)} ${message ? html`<p class="note" dir="auto">${message}</p>` : nothing}
      ${error && errorView(error, this.#texts.wording)}
      <slot name="tool:${toolKey(tool)}"></slot>
      ${status === 'awaiting-approval' ? this.#approvalView(tool) : nothing}
    </div>`;
  }

  /** The buttons under a question that takes only certain answers. */
  choicesView({ questionId, confirm, choices = [] }: SessionMessage): unknown {
    const button = (label: string, value: boolean | string, name = ''): TemplateResult =>
      chip(`answer ${name}`, label, this.#host.disabled, () => this.#actions.answer(questionId!, value, label));
    const buttons = confirm
      ? ['yes', 'no'].map((name) => button(this.#texts.wording.t(`value.${name}`), name === 'yes', name))
      : choices.map((label) => button(label, label));
    return buttons.length ? html`<div class="choices">${buttons}</div>` : nothing;
  }

  #isInDoubt(tool: SessionTool): boolean {
    return mayHaveWritten(tool, this.#host.widgetSettings.live);
  }

  #statusWords(tool: SessionTool): string {
    const { t } = this.#texts.wording;
    const { status, reason, declined } = tool;
    if (declined || this.#isInDoubt(tool)) return t(declined ? 'reason.declined' : 'reason.outcome-unknown');
    const hasReason = reason && reason !== status && reason !== 'outcome-unknown';
    return t(`session.${status}`) + (hasReason ? ` · ${t(`reason.${reason}`)}` : '');
  }

  /**
   * The host's `strings` may have words for the name of a tool or an argument. A shop's launcher spells out the rest in
   * English. In another language it leaves them out, except where the shopper has to know what the call does.
   */
  #wordsFor(kind: 'tool' | 'arg', name: string, tool: SessionTool): string {
    const { t, locale } = this.#texts.wording;
    if (t(`${kind}.${name}`) !== `${kind}.${name}`) return t(`${kind}.${name}`);
    if (!this.#host.launcher || !/[a-z]/i.test(name)) return name;
    if (locale.startsWith('en')) return spellOut(name).replace(/^./, (first) => first.toUpperCase());
    return this.staysOpen(tool) ? name : '';
  }

  /** A shop's launcher says yes or no, and spells out a code such as `original_payment`. */
  #valueWords(key: string, value: unknown): string {
    const { wording } = this.#texts;
    const { launcher } = this.#host;
    if (launcher && typeof value === 'boolean') return wording.t(value ? 'value.yes' : 'value.no');
    if (typeof value !== 'string') return JSON.stringify(value) ?? '';
    if (!launcher || EXACT.test(spellOut(key))) return value;
    return wordsForCode(value, wording) ?? (/^[a-z]+(_[a-z]+)+$/.test(value) ? spellOut(value) : value);
  }

  /** Never cut short: whoever approves a call must see all of it. */
  #argsView(tool: SessionTool): TemplateResult {
    const { args } = tool;
    const entries = Object.entries(isData(args) ? args : { '': args ?? '' });
    return html`<p class="args" part="args">
      ${entries.map(([key, value]) => html`<span>${isolate(this.#wordsFor('arg', key, tool))} <bdi>${isolate(this.#valueWords(key, value))}</bdi></span> `)}
    </p>`;
  }

  #approvalView(tool: SessionTool): TemplateResult {
    const { t } = this.#texts.wording;
    const press = (approved: boolean): unknown =>
      once(({ target }) => {
        // The buttons are about to go.
        (target as Element).closest<HTMLElement>('.tool')!.focus({ preventScroll: true });
        this.#actions.decide(tool, approved);
      });
    return html`<p class="actions">
      <button class="button primary" part="approve" @click=${press(true)}><span>${t('session.approve')}</span></button>
      <button class="button" part="reject" @click=${press(false)}>${t('session.reject')}</button>
    </p>`;
  }
}
