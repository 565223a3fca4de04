import { css } from 'lit';

export const styles = css`
  [part='tray'] {
    position: fixed;
    inset: auto 0 var(--_floor, 0);
    z-index: var(--ge-tray-z-index, 100);
    padding: 0 1em 1em;
    /* The bar must fit the window, however large the theme's text is. */
    font-size: min(1em, max(18px, 1rem));
    container: tray / inline-size;
    pointer-events: none;
  }
  .card,
  dialog {
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
    box-shadow: 0 0.5em 2.5em #0003;
  }
  .card {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto auto;
    align-items: center;
    column-gap: 1em;
    max-width: 76em;
    margin-inline: auto;
    padding: 0.65em 1em;
    pointer-events: auto;
  }
  .actions,
  .stack {
    display: flex;
  }
  .link {
    grid-column: 1 / -1;
    order: -1;
  }
  [part='unsaved'] {
    grid-column: 1 / -1;
    margin-top: 0.4em;
    color: var(--_warn);
  }
  [part='fold'] {
    display: none;
  }
  [part='open'] {
    align-content: center;
    min-height: 2.75em;
    padding-inline: 1.3em;
    white-space: nowrap;
  }
  ul {
    display: flex;
    gap: 0.5em;
    margin: 0;
    padding: 0;
    overflow: auto;
    scrollbar-width: thin;
  }
  li {
    flex: 1 1 0;
    display: flex;
    align-items: center;
    gap: 0.55em;
    min-width: 8em;
    max-width: 15em;
    padding: 0.25em;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.7);
  }
  .place {
    flex: 0 1 3.4em;
    min-width: 0;
    border-style: dashed;
  }
  [part='name'] {
    flex: 1;
    -webkit-line-clamp: 2;
    font-size: 0.8125em;
    font-weight: 500;
    overflow-wrap: normal;
    text-overflow: ellipsis;
  }
  @container tray (width < 68em) {
    .card {
      grid-template-columns: 1fr auto auto;
    }
    ul {
      grid-area: 1 / 1 / auto / -1;
      margin-block: 0.25em 0.6em;
    }
  }

  dialog[open] {
    display: flex;
    flex-direction: column;
    width: min(72em, 100% - 3em);
    max-width: none;
    max-height: calc(100dvh - 3em);
    padding: 0;
    color: inherit;
    &::backdrop {
      background: #0009;
    }
  }
  .top {
    display: flex;
    align-items: center;
    padding: 0.75em 1.5em 0.25em;
    h2 {
      flex: 1;
      margin: 0;
      font-size: 1.25em;
    }
    .icon {
      width: 44px;
      margin-inline-end: -0.4em;
      font-size: 24px;
    }
  }
  .body {
    /* The table scrolls in its own box, so that its header sticks. The rest is for the title and the table's controls. */
    --ge-max-height: max(16em, 100dvh - 15em);
    padding: 0.25em 1.5em 1.25em;
    overflow: auto;
    overscroll-behavior: contain;
    &:has([data-load-error]) > .notice {
      display: none;
    }
  }

  /* A phone, either way up: one slim row, which unfolds, and a dialog that fills the screen. */
  @media (width < 44em) or (height < 30em) {
    [part='tray'] {
      padding: 0;
    }
    .card {
      grid-template: auto minmax(0, auto) / minmax(0, 1fr) auto;
      max-height: 75dvh;
      padding: 0.5em 0.75em max(0.5em, env(safe-area-inset-bottom));
      border-width: 1px 0 0;
      border-radius: var(--_radius) var(--_radius) 0 0;
    }
    .heading,
    .place,
    .unfolded .stack,
    .folded :is(ul, .actions, .link) {
      display: none;
    }
    [part='fold'] {
      display: flex;
      align-items: center;
      gap: 0.7em;
      min-height: 3.15em;
      font-size: 0.875em;
      font-weight: 600;
      text-align: start;
      &::after {
        content: '';
        padding: 0.25em;
        border: solid;
        border-width: 2px 0 0 2px;
        transform: translateY(0.15em) rotate(45deg);
      }
      .unfolded &::after {
        scale: 1 -1;
      }
    }
    .stack > * {
      background-color: var(--_surface);
      box-shadow: 0 0 0 2px var(--_surface);
      &:not(:last-child) {
        margin-inline-end: -1.2em;
        padding-inline-end: 1.2em;
      }
    }
    [part='open'] {
      grid-area: 1 / 2;
    }
    ul {
      grid-area: 2 / 1 / auto / -1;
      align-self: stretch;
      display: block;
      margin-block: 0.5em 0.25em;
      border-block: 1px solid var(--_line);
    }
    li {
      max-width: none;
      padding: 0.4em 0;
      border: 0;
      .icon {
        width: 44px;
      }
    }
    [part='name'] {
      font-size: 0.9375em;
    }
    .link {
      order: 0;
    }
    .actions {
      grid-column: 1 / -1;
      justify-content: space-between;
      margin-inline: -0.6em;
    }
    dialog[open] {
      width: 100%;
      height: 100%;
      max-height: none;
      border: 0;
      border-radius: 0;
    }
    .top,
    .body {
      --ge-max-height: max(17.5em, 100dvh - 10em);
      padding: 0.25em 0.75em;
    }
  }

  /* An open dialog runs on over as many sheets as it needs, and covers the page. */
  @media print {
    [part='tray'],
    .icon {
      display: none;
    }
    dialog[open] {
      all: unset;
      position: absolute;
      inset: 0 0 auto;
      &::backdrop {
        background: var(--_surface);
      }
    }
  }
`;
