import { css } from 'lit';

/**
 * What all elements share. They inherit the host's font and text colour, and derive every other colour from that text
 * colour: dark text gives the light theme and light text the dark one, whether or not the page sets `color-scheme`.
 * Sizes are in `em`, as old pages often shrink the root font.
 */
export const coreTheme = css`
  :host {
    --_tone: clamp(0.48, (l - 0.7) * 1000, 0.8);
    --_surface: var(--ge-surface, Canvas);
    --_muted: oklch(from currentColor var(--_tone) 0.01 260);
    --_accent: var(--ge-accent, oklch(from currentColor var(--_tone) 0.13 260));
    --_fill: var(--ge-accent, var(--_page-accent, var(--_accent)));
    /* Black or white, whichever reads on the fill. */
    --_on-fill: oklch(from var(--_fill) clamp(0, (0.6 - l) * 1000, 1) 0 0);
    --_good: var(--ge-good, oklch(from currentColor var(--_tone) 0.12 155));
    --_warn: var(--ge-warn, oklch(from currentColor var(--_tone) 0.11 65));
    --_bad: var(--ge-bad, oklch(from currentColor var(--_tone) 0.14 25));
    --_line: var(--ge-line, #8b909c47);
    --_wash: #8b909c14;
    --_radius: var(--ge-radius, 0.75em);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    min-width: 0;
    max-width: 100%;
    line-height: 1.35;
    text-align: start;
    overflow-wrap: anywhere;
    transition: accent-color 1ms allow-discrete;
  }
  @supports (color: oklch(from currentColor l c h)) {
    :host {
      --_surface: var(--ge-surface, oklch(from currentColor clamp(0.21, (0.7 - l) * 1000, 1) 0 0));
    }
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  * {
    box-sizing: border-box;
  }
  :focus-visible {
    outline: 2px solid var(--_accent);
    outline-offset: 2px;
  }
  /* A page’s rule for all that has the focus also matches an element whose control has the focus. */
  :host(:focus:not([tabindex])) {
    outline: none !important;
  }
  p {
    margin: 0;
  }
  /* English on a right-to-left page keeps its order: "620 g", not "g 620". */
  :where(p, small, b):where(:dir(rtl)),
  td[data-field]:dir(rtl) {
    unicode-bidi: plaintext;
    text-align: -webkit-match-parent;
    text-align: match-parent;
  }
  small {
    display: block;
    font-size: 0.8125em;
    font-weight: 400;
    color: var(--_muted);
  }
  /* Controls inherit neither of these, nor does a table in quirks mode. */
  button,
  input,
  select,
  table {
    color: inherit;
    font: inherit;
  }

  button {
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
  }
  .button {
    padding: 0.35em 0.9em;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.7);
    font-size: 0.875em;
    font-weight: 600;
  }
  .button:hover {
    background: var(--_wash);
  }
  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  @media print {
    .button {
      display: none;
    }
  }
`;
