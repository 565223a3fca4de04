import { css, html, type TemplateResult } from 'lit';
import type { Phrases } from '../../base/wording/phrases.js';
import type { LauncherKey } from '../texts/launcher.js';

export const launcherStyles = css`
  :host([launcher]) {
    --_bottom: calc(max(var(--ge-tray-height, 0px), env(safe-area-inset-bottom)) + var(--ge-launcher-bottom, 1em));
    display: contents;
  }
  :host([launcher]) > * {
    position: fixed;
    inset: auto auto var(--_bottom);
    inset-inline-end: 1em;
    z-index: var(--ge-launcher-z-index, 101);
    box-shadow: 0 0.3em 1.5em #0004;
  }
  /* The panel, or the notice that it could not be loaded. */
  :host([launcher]) > :not(button) {
    bottom: calc(var(--_bottom) + 4.25em);
    border-radius: var(--_radius);
    background: var(--_surface);
  }
  [data-load-error] {
    padding: 0.75em 1em;
  }
  [part='launcher'] {
    display: grid;
    place-content: center;
    width: max(3.5em, 44px);
    aspect-ratio: 1;
    border-radius: 50%;
  }
  svg {
    width: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  [part='launcher'] svg {
    width: 1.7em;
  }
  [part='launcher'][aria-busy='true'] {
    cursor: progress;
    opacity: 0.7;
  }
  @media print {
    :host([launcher]) {
      display: none;
    }
  }
`;

const BUBBLE = 'M7 4h10a4 4 0 0 1 4 4v6a4 4 0 0 1-4 4h-6l-4 3.5V18a4 4 0 0 1-4-4V8a4 4 0 0 1 4-4M8 9h8M8 13h5';
const CHEVRON = 'm6 9.5 6 6 6-6';

export const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

export const launcherView = (
  host: { open: boolean },
  isLoading: boolean,
  { t }: Phrases<LauncherKey>,
): TemplateResult =>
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
