import { html, type TemplateResult } from 'lit';
import type { Phrases } from '../../base/wording/phrases.js';

const BUBBLE = 'M7 4h10a4 4 0 0 1 4 4v6a4 4 0 0 1-4 4h-6l-4 3.5V18a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4M8 9h8M8 13h5';
const CHEVRON = 'm6 9.5 6 6 6-6';

export const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

export const launcherView = (host: { open: boolean }, isLoading: boolean, { t }: Phrases<'session.title'>): unknown =>
  html`<button
    class="primary"
    part="launcher"
    aria-label=${t('session.title')}
    aria-haspopup="dialog"
    aria-expanded=${host.open}
    aria-busy=${host.open && isLoading}
    @click=${() => (host.open = !host.open)}
  >
    ${icon(host.open ? CHEVRON : BUBBLE)}
  </button>`;
