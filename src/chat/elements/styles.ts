import { css } from 'lit';

export const styles = css`
  :host {
    grid-template-rows: minmax(0, 1fr) auto;
    max-height: 40em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
  }
  .log {
    overflow-y: auto;
    overflow-anchor: none;
    border-radius: inherit;
    outline-offset: -2px;
    scrollbar-color: var(--_line) transparent;
  }
  .content {
    position: relative;
    padding: 0.25em 1em 1em;
  }
  /* Not a grid, which would measure every item again for each token. */
  .content > :where(:not(.items)),
  .items > * {
    display: flow-root;
    margin-top: 0.75em;
  }
  .items {
    isolation: isolate;
  }
  /* A figure's note may reach into the next block. */
  .items:is(:hover, :focus-within) {
    position: relative;
    z-index: 1;
  }
  .content > .button {
    margin-inline: auto;
  }
  .empty {
    padding: 2em 0;
    color: var(--_muted);
    text-align: center;
  }
  .text {
    max-width: 42em;
    line-height: 1.5;
  }
  .plain {
    white-space: pre-wrap;
  }
  .copy {
    display: grid;
    place-content: center;
    width: max(1.75em, 24px);
    height: max(1.75em, 24px);
    margin: 0.1em -0.4em -0.5em;
    border-radius: 0.4em;
    color: var(--_muted);
  }
  .copy:hover {
    background: var(--_wash);
  }
  .copy svg {
    width: 0.95em;
    stroke-width: 1.3;
  }
  .copy:not(.copied) .tick,
  .copied .sheets {
    display: none;
  }
  .user {
    width: fit-content;
    max-width: 85%;
    margin-inline-start: auto;
    padding: 0.5em 0.9em;
    border-radius: var(--_radius);
    border-end-end-radius: 0.2em;
    background: color-mix(in srgb, var(--_accent) 14%, transparent);
  }
  .items > .user:not(.items:first-child > :first-child) {
    margin-top: 1.25em;
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }
  .suggestions {
    justify-content: end;
  }
  .chip {
    min-width: 4.5em;
    padding: 0.55em 1em;
    border: 1px solid color-mix(in srgb, var(--_accent) 45%, transparent);
    border-radius: calc(var(--_radius) * 1.7);
    font-size: 0.9375em;
  }
  .suggestions .chip {
    text-align: start;
  }
  .chip:enabled:hover {
    background: color-mix(in srgb, var(--_accent) 10%, transparent);
  }
  .plain-notice {
    padding: 0.5em 0.9em;
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_warn) 12%, transparent);
  }
  .badge::before,
  .status::before {
    content: '';
    display: inline-block;
    box-sizing: border-box;
    width: 0.7em;
    height: 0.7em;
    margin-inline-end: 0.35em;
    border: 2px solid;
    border-radius: 50%;
  }
  [data-status='running'] .badge::before,
  .status[data-status='running']::before {
    border-top-color: transparent;
    animation: spin 0.9s linear infinite;
  }
  b,
  bdi {
    font-weight: 600;
  }
  .note,
  .error,
  .status,
  .banner {
    font-size: 0.875em;
  }
  .status {
    color: var(--_muted);
  }
  .error b {
    margin-inline-end: 0.3em;
    color: var(--_warn);
  }
  .button {
    flex: none;
    min-height: 2.4em;
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
  @media (prefers-reduced-motion) {
    ::before {
      animation: none !important;
    }
  }
`;
