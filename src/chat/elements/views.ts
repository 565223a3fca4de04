import { html, nothing, type TemplateResult } from 'lit';
import { isData } from '../../core/data.js';
import { toolKey } from '../rules/session/timeline.js';
import type { SessionError, SessionMessage, SessionTool } from '../rules/session/types.js';
import type { SessionKey } from '../texts/agent-session.js';
import { isolate } from '../../core/bidi.js';
import { counting } from '../../core/values/intl.js';
import type { Wording } from '../../base/wording/wording.js';
import { copyView } from './copy.js';

export type Words = Wording<SessionKey>;

const asWords = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

export const plainText = (text: string): TemplateResult => html`<p class="text plain" dir="auto">${text}</p>`;

export function messageView(
  { role, text, questionId }: SessionMessage,
  body: unknown,
  busy: boolean,
  wording: Words,
): unknown {
  const kind = (questionId ? 'question' : role) as 'question' | 'user' | 'assistant';
  return html`<div class="message ${kind}" part="message ${kind}" aria-busy=${busy}>
    <small class=${questionId ? nothing : 'visually-hidden'}>${wording.t(`session.${kind}`)}</small>
    ${body}${kind === 'assistant' && !busy ? copyView(text, wording) : nothing}
  </div>`;
}

/** The kit's own words for what went wrong, and the server's where it refused. The rest is for developers. */
function errorWords({ code, message }: SessionError, { t }: Words): string {
  if (!code) return message;
  return code === 'status' || code === 'denied'
    ? `${t(`session.error.${code}`)} (${message})`
    : t(`session.error.${code}`);
}

export function errorView(error: SessionError, wording: Words): TemplateResult {
  const title = wording.t(error.recoverable ? 'session.notice' : 'session.fatal');
  return html`<p class="error" part="error" data-code=${error.code ?? nothing}>
    ${error.code === 'history' ? nothing : html`<b>${title}</b>`} <span dir="auto">${errorWords(error, wording)}</span>
  </p>`;
}

export const bannerView = (
  error: SessionError | undefined,
  retry: (() => void) | undefined,
  wording: Words,
): TemplateResult =>
  html`<div class="banner" part="banner" data-code=${error?.code ?? nothing} role="alert">
    <p><b>${wording.t('session.fatal')}</b> <span dir="auto">${error && errorWords(error, wording)}</span></p>
    ${retry ? html`<button class="button" part="retry" @click=${retry}>${wording.t('session.retry')}</button>` : nothing}
  </div>`;

export const loadErrorView = (retry: () => void, { t }: Words): TemplateResult =>
  html`<div class="banner" part="banner" data-load-error role="alert">
    <p>${t('session.error.load')}</p>
    <button class="button" part="retry" @click=${retry}>${t('session.retry')}</button>
  </div>`;

/** A turn's cards behind one line, which counts them and names whatever did not go well. */
export function callsView(tools: readonly SessionTool[], cards: unknown, wording: Words): TemplateResult {
  const unfinished = tools.filter(({ status }) => status !== 'completed');
  const notes = new Set(unfinished.map((tool) => statusWords(tool, wording)));
  const isRunning = unfinished.some(({ status }) => status === 'running');
  const steps = wording.t('session.steps', counting(tools.length, wording.locale));
  return html`<details class="calls" part="calls">
    <summary>${[steps, ...(isRunning ? [wording.t('session.running')] : notes)].join(' · ')}</summary>
    ${cards}
  </details>`;
}

export type Decide = (tool: SessionTool, approved: boolean) => void;

function press(event: MouseEvent, decide: () => void): void {
  // A double click decides once, and never for the card that moves under the pointer.
  if (event.detail > 1) return;
  const card = (event.target as Element).closest<HTMLElement>('.tool')!;
  // The buttons are about to go.
  card.focus({ preventScroll: true });
  decide();
}

function statusWords({ status, reason, declined }: SessionTool, { t }: Words): string {
  if (declined) return t('reason.declined');
  if (reason === 'outcome-unknown') return t(`reason.${reason}`);
  return t(`session.${status}`) + (reason && reason !== status ? ` · ${t(`reason.${reason}`)}` : '');
}

/** A text that only the host's `strings` can have. */
function hostWords(key: string, { t }: Words): string | undefined {
  const words = t(key as SessionKey);
  return words === key ? undefined : words;
}

export function toolView(
  tool: SessionTool,
  error: SessionError | undefined,
  decide: Decide,
  wording: Words,
): TemplateResult {
  const { t } = wording;
  const { name, args, status, reason } = tool;
  const message = reason === 'outcome-unknown' ? t('session.may-have-run') : tool.message;
  const label = hostWords(`tool.${name}`, wording) ?? (name || t('session.tool'));
  // Never cut short: whoever approves a call must see all of it.
  const entries: [string, unknown][] = isData(args) ? Object.entries(args) : [['', args ?? '']];
  return html`<div
    class="tool ${tool.declined ? 'declined' : ''}"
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
      <span class="badge" part="badge"> ${statusWords(tool, wording)} </span>
    </p>
    <p class="args" part="args">
      ${entries.map(([key, value]) => html`<span>${isolate(hostWords(`arg.${key}`, wording) ?? key)} <bdi>${isolate(asWords(value) ?? '')}</bdi></span> `)}
    </p>
    ${message ? html`<p class="note" dir="auto">${message}</p>` : nothing} ${error && errorView(error, wording)}
    <slot name="tool:${toolKey(tool)}"></slot>
    ${
      status === 'awaiting-approval'
        ? html`<p class="actions">
            <button
              class="button primary"
              part="approve"
              @click=${(event: MouseEvent) => press(event, () => decide(tool, true))}
            >
              <span>${t('session.approve')}</span>
            </button>
            <button
              class="button"
              part="reject"
              @click=${(event: MouseEvent) => press(event, () => decide(tool, false))}
            >
              ${t('session.reject')}
            </button>
          </p>`
        : nothing
    }
  </div>`;
}
