/** What only a session with calls or questions shows. */
import { html, nothing, type TemplateResult } from 'lit';
import { langOf } from '../../base/dom.js';
import { createWording, type Wording } from '../../base/wording/wording.js';
import { isolate } from '../../core/bidi.js';
import { isData, parseIfJson } from '../../core/data.js';
import { counting } from '../../core/values/intl.js';
import { toolKey } from '../rules/session/timeline.js';
import type { SessionError, SessionMessage, SessionTool } from '../rules/session/types.js';
import { type SessionKey, sessionMessages } from '../texts/agent-session.js';
import type { SessionHost } from './settings.js';
import { errorView, once } from './views.js';

export { cardStyles } from './card-styles.js';

type Words = Wording<SessionKey>;

/** The chat's texts, with the kit's words for reasons and values. */
export const cardWords = (host: SessionHost): Words =>
  createWording(sessionMessages, langOf(host), parseIfJson(host.strings));

export type Decide = (tool: SessionTool, approved: boolean) => void;

interface Card {
  readonly error?: SessionError;
  /** The host's own account of the call, in place of its arguments. */
  readonly summary?: unknown;
  /** It gave no result, and may have changed something all the same. */
  readonly isInDoubt: boolean;
  readonly decide: Decide;
}

const asWords = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

function statusWords({ status, reason, declined }: SessionTool, isInDoubt: boolean, { t }: Words): string {
  if (declined) return t('reason.declined');
  if (isInDoubt) return t('reason.outcome-unknown');
  const hasReason = reason && reason !== status && reason !== 'outcome-unknown';
  return t(`session.${status}`) + (hasReason ? ` · ${t(`reason.${reason}`)}` : '');
}

/** A text that only the host's `strings` can have. */
function hostWords(key: string, { t }: Words): string | undefined {
  const words = t(key as SessionKey);
  return words === key ? undefined : words;
}

/** A turn's cards behind one line, which counts them and names whatever did not go well. */
export function callsView(tools: readonly SessionTool[], cards: unknown, wording: Words): TemplateResult {
  const unfinished = tools.filter(({ status }) => status !== 'completed');
  const notes = new Set(unfinished.map((tool) => statusWords(tool, false, wording)));
  const isRunning = unfinished.some(({ status }) => status === 'running');
  const steps = wording.t('session.steps', counting(tools.length, wording.locale));
  return html`<details class="calls" part="calls">
    <summary>${[steps, ...(isRunning ? [wording.t('session.running')] : notes)].join(' · ')}</summary>
    ${cards}
  </details>`;
}

/** Never cut short: whoever approves a call must see all of it. */
function argsView({ args }: SessionTool, wording: Words): TemplateResult {
  const entries: [string, unknown][] = isData(args) ? Object.entries(args) : [['', args ?? '']];
  return html`<p class="args" part="args">
    ${entries.map(([key, value]) => html`<span>${isolate(hostWords(`arg.${key}`, wording) ?? key)} <bdi>${isolate(asWords(value) ?? '')}</bdi></span> `)}
  </p>`;
}

function approvalView(tool: SessionTool, decide: Decide, { t }: Words): TemplateResult {
  const press = (approved: boolean): unknown =>
    once(({ target }) => {
      // The buttons are about to go.
      (target as Element).closest<HTMLElement>('.tool')!.focus({ preventScroll: true });
      decide(tool, approved);
    });
  return html`<p class="actions">
    <button class="button primary" part="approve" @click=${press(true)}><span>${t('session.approve')}</span></button>
    <button class="button" part="reject" @click=${press(false)}>${t('session.reject')}</button>
  </p>`;
}

export function toolView(tool: SessionTool, card: Card, wording: Words): TemplateResult {
  const { error, summary, isInDoubt, decide } = card;
  const { name, status, reason } = tool;
  const message = isInDoubt ? wording.t('session.may-have-run') : tool.message;
  const label = hostWords(`tool.${name}`, wording) ?? (name || wording.t('session.tool'));
  return html`<div
    class="tool ${tool.declined ? 'declined' : ''} ${isInDoubt ? 'in-doubt' : ''}"
    part="tool ${status}"
    role="group"
    tabindex="-1"
    aria-label=${label}
    data-tool=${name}
    data-status=${status}
    data-reason=${reason ?? nothing}
  >
    <p class="head">
      <b>${label}</b>
      <span class="badge" part="badge"> ${statusWords(tool, isInDoubt, wording)} </span>
    </p>
    ${summary ?? argsView(tool, wording)} ${message ? html`<p class="note" dir="auto">${message}</p>` : nothing}
    ${error && errorView(error, wording)}
    <slot name="tool:${toolKey(tool)}"></slot>
    ${status === 'awaiting-approval' ? approvalView(tool, decide, wording) : nothing}
  </div>`;
}

export interface Choice {
  readonly label: string;
  readonly value: boolean | string;
}

export type Answer = (questionId: string, choice: Choice) => void;

/** The buttons under a question that takes only certain answers. Without `answer` they are disabled. */
export function choicesView(question: SessionMessage, answer: Answer | undefined, { t }: Words): unknown {
  const choices = question.confirm
    ? (['yes', 'no'] as const).map((name) => ({ name, label: t(`value.${name}`), value: name === 'yes' }))
    : question.choices?.map((label) => ({ name: '', label, value: label }));
  const button = (choice: Choice & { name: string }): TemplateResult => {
    const press = once(() => answer?.(question.questionId!, choice));
    return html`<button class="chip" part="answer ${choice.name}" dir="auto" ?disabled=${!answer} @click=${press}>
      ${choice.label}
    </button>`;
  };
  return choices?.length ? html`<div class="choices">${choices.map(button)}</div>` : nothing;
}
