import { css } from 'lit';

/** The table's grid, labels and cells, where it has room. */
export const styles = css`
  :host {
    display: block;
  }
  :host > :not(:last-child) {
    margin-bottom: 0.6em;
  }
  .frame {
    /*
     * The room that the table has decides its sizes, as a chat card is narrow on any screen.
     * No size of a cell may use container units: the browser would then style every cell again on each reply.
     */
    container: frame / inline-size;
    contain-intrinsic-inline-size: 46em;
  }
  .window {
    position: relative;
    isolation: isolate;
    margin-block: 0.6em;
    --_pad: 1em;
    --_label: var(--ge-label-width, 11em);
    --_column: var(--ge-column-width, 10em);
    --_image: var(--ge-image-size, 3.5em);
  }
  [part='scroller'] {
    position: relative;
    isolation: isolate;
    overflow: auto;
    max-height: var(--ge-max-height, 85vh);
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
    overscroll-behavior-x: contain;
  }
  thead {
    position: sticky;
    top: 0;
    z-index: 2;
    background: var(--_surface);
    box-shadow: 0 1px var(--_line);
  }
  table {
    /* A column holds the longest word at the smallest size. */
    --_width: max(var(--_column), var(--_longest, 0) * 0.46em + 2 * var(--_pad));
    /* A column's share of the box, less a scrollbar, and the part of it that a value has. */
    --_share: max(var(--_width), (100cqi - var(--_label) - 20px) / var(--_count));
    --_room: calc(var(--_share) - 2 * var(--_pad));
    width: 100%;
    table-layout: fixed;
    border-spacing: 0;
    /* In quirks mode a table inherits neither of these. */
    font: inherit;
    color: inherit;
    overflow-wrap: normal;
  }
  .breaks,
  slot,
  [scope='row'][data-field] {
    overflow-wrap: anywhere;
  }
  .columns table {
    min-width: calc(var(--_label) + var(--_count) * var(--_width));
  }
  .labels {
    width: var(--_label);
  }
  th,
  td {
    padding: 0.8em var(--_pad);
    text-align: start;
    vertical-align: baseline;
  }
  /* A row of reasons is as high as a row of values. */
  :where(.columns table:not(.long)) [scope='row'] {
    height: calc(2.95em / 0.875);
  }
  /* A word or a figure gets smaller where it would not fit. A letter's width is a share of the font's size. */
  .fit {
    font-size: clamp(0.68em, var(--_room) / var(--_letters) / var(--_letter, 0.6), var(--_largest, 1em));
  }
  :is(.money, [data-best], [part='buy']) .fit,
  [part='name'] {
    --_letter: 0.71;
  }

  /* One line for each row paints in far less time than a border on each cell. */
  tbody tr,
  [scope='row'] {
    box-shadow: inset 0 1px var(--_line);
  }
  tbody:first-of-type > :first-child,
  tbody:first-of-type > :first-child > th {
    box-shadow: none;
  }
  /* Only WebKit knows this function, and it paints no shadow on a row. */
  @supports (background: -webkit-named-image(i)) {
    tbody > tr > *,
    tbody:first-of-type > :first-child > th {
      box-shadow: inset 0 1px var(--_line);
    }
  }
  .corner,
  [scope='row'] {
    position: sticky;
    inset-inline-start: 0;
    z-index: 1;
    background: var(--_surface);
  }
  [part~='label'] {
    padding-inline: calc(var(--_pad) / 0.875);
    color: var(--_muted);
    font-size: 0.875em;
    font-weight: 500;
    hyphens: auto;
    hyphenate-limit-chars: 10;
  }

  [part='price'] {
    font-weight: 650;
  }
  span[part='note'],
  .columns .stock [part='note'] {
    display: inline-block;
  }
  .columns .stock [part~='stock'] {
    margin-inline-end: 0.25em;
  }
  td[data-state]:not([data-state='known'], [data-state='zero']) {
    color: var(--_muted);
  }
  td[data-reason] {
    padding-bottom: 0.4em;
    padding-inline: calc(var(--_pad) / 0.875) 0.2em;
    font-size: 0.875em;
  }
  [data-best] {
    font-weight: 650;
  }
  [part='badge'] {
    display: inline-block;
    padding: 0 0.6em;
    border: 1px solid transparent;
    border-radius: 1em;
    background: #22b36b1f;
    color: var(--_good);
    font-size: 0.75em;
    vertical-align: 0.1em;
  }

  [part='retry'] {
    width: 24px;
    height: 24px;
    border-radius: 50%;
    font: 16px/1 system-ui;
    margin: -4px 0;
    color: var(--_accent);
    background: var(--_wash);
  }
  [part='retry']:hover {
    background: var(--_line);
  }
  [part='retry']::before {
    content: '↻';
  }
`;
