import { css } from 'lit';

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
