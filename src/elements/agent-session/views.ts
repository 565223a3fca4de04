import { html, nothing, type TemplateResult } from 'lit';
import { isData } from '../../core/data.js';
import { toolKey } from '../../core/session/timeline.js';
import type { SessionError, SessionMessage, SessionTool } from '../../core/session/types.js';
import type { SessionKey } from '../../locales/agent-session.js';
import { isolate } from '../../core/bidi.js';
import type { Wording } from '../../locales/wording.js';
import { emit } from '../shared/events.js';

type Words = Wording<SessionKey>;

const asWords = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));

export function messageView({ role, text, questionId }: SessionMessage, busy: boolean, { t }: Words): unknown {
  // A system prompt is not for the reader.
  if (role !== 'user' && role !== 'assistant') return nothing;
  const kind = questionId ? 'question' : role;
  return html`<div class=${kind} part="message ${kind}" aria-busy=${busy}>
    <small class=${questionId ? nothing : 'visually-hidden'}>${t(`session.${kind}`)}</small>
    <p class="text" dir="auto">${text}</p>
  </div>`;
}

export const errorView = ({ message, recoverable }: SessionError, { t }: Words): TemplateResult =>
  html`<p class="error" part="error">
    <b>${t(recoverable ? 'session.notice' : 'session.fatal')}</b> <span dir="auto">${message}</span>
  </p>`;

function decide(event: MouseEvent, name: string, tool: SessionTool): void {
  // A double click decides once, and never for the card that moves under the pointer.
  if (event.detail > 1) return;
  const card = (event.target as Element).closest<HTMLElement>('.tool')!;
  // The buttons are about to go.
  card.focus({ preventScroll: true });
  emit((card.getRootNode() as ShadowRoot).host, name, tool);
}

export function statusWords({ status, reason, declined }: SessionTool, { t }: Words): string {
  if (declined) return t('reason.declined');
  if (reason === 'outcome-unknown') return t(`reason.${reason}`);
  return t(`session.${status}`) + (reason && reason !== status ? ` · ${t(`reason.${reason}`)}` : '');
}

export function toolView(tool: SessionTool, error: SessionError | undefined, wording: Words): TemplateResult {
  const { t } = wording;
  const { name, args, status, reason } = tool;
  const message = reason === 'outcome-unknown' ? t('session.may-have-run') : tool.message;
  const labelKey = `tool.${name}` as SessionKey;
  const label = t(labelKey) === labelKey ? name || t('session.tool') : t(labelKey);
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
      ${entries.map(([key, value]) => html`<span>${isolate(key)} <bdi>${isolate(asWords(value) ?? '')}</bdi></span> `)}
    </p>
    ${message ? html`<p class="note" dir="auto">${message}</p>` : nothing} ${error && errorView(error, wording)}
    <slot name="tool:${toolKey(tool)}"></slot>
    ${
      status === 'awaiting-approval'
        ? html`<p class="actions">
            <button
              class="button primary"
              part="approve"
              @click=${(event: MouseEvent) => decide(event, 'tool-approve', tool)}
            >
              <span>${t('session.approve')}</span>
            </button>
            <button class="button" part="reject" @click=${(event: MouseEvent) => decide(event, 'tool-reject', tool)}>
              ${t('session.reject')}
            </button>
          </p>`
        : nothing
    }
  </div>`;
}
