import { html, nothing } from 'lit';
import type { Phrases } from '../../base/wording/phrases.js';
import type { SessionKey } from '../texts/agent-session.js';

type Words = Phrases<SessionKey>;

const CONFIRMATION_MS = 2000;

/** A checked message is copied as it shows, without what was taken out of it. Any other is copied as it was written. */
async function copy(button: HTMLElement, text: string, { t }: Words): Promise<void> {
  await navigator.clipboard.writeText(button.parentElement!.querySelector('checked-text')?.shownText ?? text);
  const show = (isCopied: boolean): void => {
    button.classList.toggle('copied', isCopied);
    button.ariaLabel = button.title = t(isCopied ? 'session.copied' : 'session.copy');
  };
  show(true);
  setTimeout(() => show(false), CONFIRMATION_MS);
}

/** Only secure pages have a clipboard. */
export function copyView(text: string, wording: Words): unknown {
  if (!navigator.clipboard) return nothing;
  const label = wording.t('session.copy');
  const onClick = (event: Event): void => {
    const button = event.currentTarget as HTMLElement;
    // Where the page is refused the clipboard, the message is selected for the user to copy.
    copy(button, text, wording).catch(() => getSelection()?.selectAllChildren(button.parentElement!));
  };
  return html`<button class="copy" part="copy" aria-label=${label} title=${label} @click=${onClick}>
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path class="sheets" d="M5.5 5.5h8v8h-8zM3 10.5h-.5v-8h8V3" />
      <path class="tick" d="m3 8.5 3.5 3.5L13 4.5" />
    </svg>
  </button>`;
}
