import { css } from 'lit';

export const panelStyles = css`
  dialog[open] {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    width: min(max(25em, 360px), 100vw - 2em);
    height: min(42em, 100dvh - var(--_bottom) - 5.25em);
    margin: 0;
    padding: 0;
    border: 1px solid var(--_line);
    color: inherit;
  }
  :host([launcher]) > dialog:modal {
    inset: var(--_top, 0) 0 auto;
    width: 100%;
    max-width: none;
    height: var(--_height, 100dvh);
    max-height: none;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left);
    border: 0;
    border-radius: 0;
    box-shadow: none;
  }
  ::backdrop {
    background: var(--_surface);
  }
  dialog,
  dialog .log {
    overscroll-behavior: contain;
  }
  /* Suggestions lie near the composer. */
  dialog .content:has(> .suggestions) {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    min-height: 100%;
  }
  [part='header'] {
    display: flex;
    align-items: center;
    padding: 0.3em;
    padding-inline-start: 1em;
    border-bottom: 1px solid var(--_line);
  }
  h2 {
    flex: 1;
    margin: 0;
    font-size: 1em;
    font-weight: 650;
  }
`;
