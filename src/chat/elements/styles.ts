import { css, type CSSResultOrNative, type ReactiveElement } from 'lit';
import { addSheets } from '../../base/style-sheets.js';

/** How many of the element's `styles` are the theme. */
const THEME_SHEETS = 2;

/** Adds the styles of a part of the chat. They follow the theme and the parts before, and a subclass's own stay last. */
export function keepChatSheets(host: ReactiveElement, ...styles: CSSResultOrNative[]): void {
  const hostConnected = (): void => {
    const root = host.renderRoot as ShadowRoot;
    const count = Math.max((host.constructor as typeof ReactiveElement).elementStyles.length - THEME_SHEETS, 0);
    const last = count ? root.adoptedStyleSheets.splice(-count) : [];
    addSheets(host, ...styles);
    root.adoptedStyleSheets.push(...last);
  };
  host.addController({ hostConnected });
}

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
  /* It holds its own hidden labels, which the browser would otherwise place again for each token. */
  .items {
    position: relative;
    contain: layout style;
    contain-intrinsic-height: auto 0;
    overflow-clip-margin: 1em;
  }
  /* A figure's note may reach into the next block, or past the end of the log. */
  .items:is(:hover, :focus-within) {
    z-index: 1;
    contain: style;
  }
  /* While a reply is followed, the blocks out of view keep the height that they had, and are not drawn. */
  .follows > [data-measured]:has(+ .items):not(:hover, :focus-within) {
    content-visibility: auto;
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
  .status,
  ::placeholder {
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
  .foot {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    padding: 0 1em 1em;
  }
  .foot > div {
    width: 100%;
  }
  .icon {
    flex: none;
    display: grid;
    place-content: center;
    width: 2.75em;
    aspect-ratio: 1;
    border-radius: calc(var(--_radius) * 0.7);
    color: var(--_muted);
    outline-offset: -2px;
  }
  .copy {
    width: max(2.2em, 24px);
    margin: 0.1em -0.5em -0.6em;
    font-size: 0.8em;
  }
  .icon:hover {
    background: var(--_wash);
  }
  .foot > .icon {
    margin-block: 0.15em;
    margin-inline: -0.6em 0.25em;
  }
  .foot > .button.latest {
    position: absolute;
    bottom: calc(100% + 0.6em);
    left: 50%;
    translate: -50%;
    background: var(--_surface);
    box-shadow: 0 2px 8px #0003;
  }
  .banner,
  .foot [data-load-error] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em;
    margin-bottom: 0.75em;
    padding: 0.7em 1em;
    border: 1px solid var(--_bad);
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_bad) 7%, transparent);
  }
  .banner p {
    flex: 1 1 16em;
  }
  .banner .button {
    background: var(--_surface);
    font-size: 1em;
  }
  .banner b {
    display: block;
    color: var(--_bad);
  }
  form {
    flex: 1 1 0;
    min-width: 0;
    display: flex;
    align-items: end;
    gap: 0.4em;
    padding: 0.4em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_wash);
  }
  form:has(textarea:focus) {
    outline: 2px solid var(--_accent);
    outline-offset: -1px;
  }
  textarea {
    flex: 1;
    min-width: 0;
    max-height: 9em;
    padding: 0.375em 0.5em;
    border: 0;
    outline: 0 !important;
    background: none;
    color: inherit;
    font: inherit;
    /* iOS zooms in on a smaller field. */
    font-size: max(1em, 16px);
    resize: none;
    field-sizing: content;
  }
  :disabled {
    opacity: 0.55;
    cursor: not-allowed;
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
