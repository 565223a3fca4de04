import { html, nothing, type TemplateResult } from 'lit';
import type { Phrases } from '../../base/wording/phrases.js';
import type { SessionError, SessionMessage, SessionTool } from '../rules/session/types.js';
import type { SessionKey } from '../texts/agent-session.js';
import { icon } from './launcher.js';

export type Words = Phrases<SessionKey>;

/** What the user can do in the transcript. */
export interface Actions {
  decide(tool: SessionTool, approved: boolean): void;
  answer(questionId: string, value: boolean | string, label: string): void;
}

const SHEETS = 'M8 8h12v12H8zM5 16H4V4h12v1';
const TICK = 'm4.5 13 5 5L19.5 7';
const CONFIRMATION_MS = 2000;

/** A double click acts once, and never on the button that moves under the pointer. */
export const once =
  (act: (event: MouseEvent) => void) =>
  (event: MouseEvent): void => {
    if (event.detail <= 1) act(event);
  };

export const chip = (part: string, label: string, isDisabled: boolean, act: () => void): TemplateResult =>
  html`<button class="chip" part=${part} dir="auto" ?disabled=${isDisabled} @click=${once(act)}>${label}</button>`;

export const iconButton = (part: string, label: string, path: string, act: (event: Event) => void): TemplateResult =>
  html`<button class="icon ${part}" part=${part} aria-label=${label} title=${label} @click=${act}>
    ${icon(path)}
  </button>`;

export const plainText = (text: string): TemplateResult => html`<p class="text plain" dir="auto">${text}</p>`;

/** A checked message is copied as it shows, without what was taken out of it. Any other is copied as it was written. */
function copy(button: HTMLElement, text: string, { t }: Words): void {
  const message = button.parentElement!;
  const show = (label: SessionKey, path: string): void => {
    button.ariaLabel = button.title = t(label);
    button.querySelector('path')!.setAttribute('d', path);
  };
  navigator.clipboard.writeText(message.querySelector('checked-text')?.shownText ?? text).then(
    () => {
      show('session.copied', TICK);
      setTimeout(show, CONFIRMATION_MS, 'session.copy', SHEETS);
    },
    // Where the page is refused the clipboard, the message is selected for the user to copy.
    () => getSelection()?.selectAllChildren(message),
  );
}

type Said = Pick<SessionMessage, 'role' | 'text' | 'questionId'>;

export function messageView(message: Said, body: unknown, busy: boolean, wording: Words, foot?: unknown): unknown {
  const { role, text, questionId } = message;
  const kind = (questionId ? 'question' : role) as 'question' | 'user' | 'assistant';
  // Only secure pages have a clipboard.
  const canCopy = kind === 'assistant' && !busy && navigator.clipboard;
  const onCopy = (event: Event): void => copy(event.currentTarget as HTMLElement, text, wording);
  return html`<div
      class="message ${kind}"
      part="message ${kind}"
      aria-busy=${busy}
      ?hidden=${!questionId && !text.trim()}
    >
      <small class=${questionId ? nothing : 'visually-hidden'}>${wording.t(`session.${kind}`)}</small>
      ${body}${canCopy ? iconButton('copy', wording.t('session.copy'), SHEETS, onCopy) : nothing}
    </div>
    ${foot}`;
}

/** The kit's own words for what went wrong, and the server's where it refused. The rest is for developers. */
export function errorWords({ code, message }: Partial<SessionError>, { t }: Words): TemplateResult {
  const detail = code === 'status' || code === 'denied' ? ` (${message})` : '';
  return html`<span dir="auto">${code ? t(`session.error.${code}`) + detail : message}</span>`;
}

/** The kit's own notices are whole sentences, and need no title. */
export function errorView(error: Partial<SessionError>, wording: Words): TemplateResult {
  const isNotice = error.recoverable && error.code;
  const title = wording.t(error.recoverable ? 'session.notice' : 'session.fatal');
  return html`<p class="error ${isNotice ? 'plain-notice' : ''}" part="error" data-code=${error.code ?? nothing}>
    ${isNotice ? nothing : html`<b>${title}</b>`} ${errorWords(error, wording)}
  </p>`;
}
