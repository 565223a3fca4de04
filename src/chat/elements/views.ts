import { html, nothing, type TemplateResult } from 'lit';
import type { Phrases } from '../../base/wording/phrases.js';
import type { SessionError, SessionMessage } from '../rules/session/types.js';
import type { SessionKey } from '../texts/agent-session.js';
import { copyView } from './copy.js';
import { icon } from './launcher.js';

export type Words = Phrases<SessionKey>;

export const plainText = (text: string): TemplateResult => html`<p class="text plain" dir="auto">${text}</p>`;

export function messageView(
  { role, text, questionId }: Pick<SessionMessage, 'role' | 'text' | 'questionId'>,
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

/** A double click acts once, and never on the button that moves under the pointer. */
export const once =
  (act: (event: MouseEvent) => void) =>
  (event: MouseEvent): void => {
    if (event.detail <= 1) act(event);
  };

/** Without `ask`, the suggestions are disabled. */
export function emptyView(suggestions: string[], ask: ((text: string) => void) | undefined, { t }: Words): unknown {
  const button = (text: string): TemplateResult =>
    html`<button class="chip" part="suggestion" dir="auto" ?disabled=${!ask} @click=${once(() => ask?.(text))}>
      ${text}
    </button>`;
  return html`<slot name="empty"><p class="empty">${t('session.empty')}</p></slot>
    ${suggestions.length ? html`<div class="choices suggestions">${suggestions.map(button)}</div>` : nothing}`;
}

export const newChatView = (beginAnew: () => void, { t }: Words): TemplateResult =>
  html`<button class="icon" part="new" aria-label=${t('session.new')} title=${t('session.new')} @click=${beginAnew}>
    ${icon('M11 4H7a3 3 0 0 0-3 3v10a3 3 0 0 0 3 3h10a3 3 0 0 0 3-3v-4M18 3l3 3-8.5 8.5-4 1 1-4z')}
  </button>`;

type Fault = Pick<SessionError, 'code' | 'message'>;

/** The kit's own words for what went wrong, and the server's where it refused. The rest is for developers. */
function errorWords({ code, message }: Fault, { t }: Words): string {
  if (!code) return message;
  return t(`session.error.${code}`) + (code === 'status' || code === 'denied' ? ` (${message})` : '');
}

/** The kit's own notices are whole sentences, and need no title. */
export function errorView(error: SessionError, wording: Words): TemplateResult {
  const isNotice = error.recoverable && error.code;
  const title = wording.t(error.recoverable ? 'session.notice' : 'session.fatal');
  return html`<p class="error ${isNotice ? 'plain-notice' : ''}" part="error" data-code=${error.code ?? nothing}>
    ${isNotice ? nothing : html`<b>${title}</b>`} <span dir="auto">${errorWords(error, wording)}</span>
  </p>`;
}

export function bannerView(
  error: Fault | undefined,
  { retry, beginAnew }: { retry?: () => void; beginAnew: () => void },
  wording: Words,
): TemplateResult {
  const { t } = wording;
  return html`<div class="banner" part="banner" data-code=${error?.code ?? nothing} role="alert">
    <p><b>${t('session.fatal')}</b> <span dir="auto">${error && errorWords(error, wording)}</span></p>
    ${retry ? html`<button class="button" part="retry" @click=${retry}>${t('session.retry')}</button>` : nothing}
    ${error?.code === 'too-long' ? html`<button class="button" part="new" @click=${beginAnew}>${t('session.new')}</button>` : nothing}
  </div>`;
}
