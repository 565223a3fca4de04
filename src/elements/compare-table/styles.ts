import { css } from 'lit';

export const styles = css`
  :host {
    gap: 0.6em;
  }

  [part='toolbar'],
  .footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25em 1.25em;
    min-height: 2em;
  }
  [part='caption'],
  [part='summary'] {
    flex: auto;
  }
  [part='caption'] {
    font-size: 1.125em;
    font-weight: 650;
  }
  @media (max-width: 40em) {
    [part='caption'] {
      width: 100%;
    }
  }
  [part='summary'] {
    color: var(--_muted);
    font-size: 0.875em;
  }
  [role='switch'] {
    display: flex;
    align-items: center;
    gap: 0.5em;
    min-height: 2em;
    font-size: 0.875em;
  }
  [role='switch']::before {
    content: '';
    box-sizing: border-box;
    width: 2.2em;
    height: 1.25em;
    border: 1px solid;
    border-radius: 1em;
    color: var(--_muted);
    background: radial-gradient(closest-side, currentColor 64%, transparent 72%) 0 / 50% 100% no-repeat;
    forced-color-adjust: none;
  }
  [aria-checked='true']::before {
    color: var(--_accent);
    background: radial-gradient(closest-side, var(--_surface) 64%, transparent 72%) 100% / 50% 100% no-repeat
      currentColor;
  }
  [role='switch']:dir(rtl)::before {
    scale: -1 1;
  }

  [part='scroller'] {
    position: relative;
    isolation: isolate;
    overflow: auto;
    max-height: var(--ge-max-height, 85vh);
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
    /* What gets the focus must not end up under the sticky headers. */
    scroll-padding-block-start: 7em;
    scroll-padding-inline-start: 25%;
    /* The room that the table has decides its sizes, as a chat card is narrow on any screen. */
    container-type: inline-size;
    contain-intrinsic-inline-size: 46em;
  }
  table {
    --_pad: 1em;
    --_label: var(--ge-label-width, 9em);
    --_column: var(--ge-column-width, 12em);
    --_image: var(--ge-image-size, 3.5em);
    width: 100%;
    table-layout: fixed;
    border-spacing: 0;
    /* In quirks mode a table inherits neither of these. */
    font: inherit;
    color: inherit;
    font-variant-numeric: tabular-nums;
  }
  .rows {
    --_label: var(--ge-label-width, 15em);
    --_column: var(--ge-column-width, 8.75em);
    --_image: var(--ge-image-size, 2.5em);
  }
  col {
    width: var(--_column);
  }
  .labels {
    width: var(--_label);
  }
  th,
  td {
    padding: 0.45em var(--_pad);
    text-align: start;
  }
  /* Room for two lines from the start, so that nothing moves when a value or a reason arrives. */
  [part='row'] {
    height: 3.625em;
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
  thead {
    position: sticky;
    top: 0;
    z-index: 2;
    background: var(--_surface);
    box-shadow: 0 1px var(--_line);
  }
  thead [part='label'] {
    padding-block: 0.8em;
  }
  .corner,
  [scope='row'] {
    position: sticky;
    inset-inline-start: 0;
    z-index: 1;
    border-inline-end: 1px solid var(--_line);
    background: var(--_surface);
  }
  [part='label'] {
    font-size: 0.875em;
    font-weight: 500;
    color: var(--_muted);
    padding-inline: calc(var(--_pad) / 0.875);
    hyphens: auto;
    hyphenate-limit-chars: 10;
  }

  [part='product'] {
    font-weight: 600;
  }
  thead [part='product'] {
    position: relative;
    padding-block: 0.75em;
    vertical-align: top;
  }
  .product {
    display: flex;
    align-items: center;
    gap: 0.65em;
    min-height: var(--_image);
  }
  img {
    flex: none;
    width: var(--_image);
    height: var(--_image);
    border-radius: calc(var(--_radius) * 0.7);
    object-fit: contain;
  }
  a {
    flex: auto;
    color: inherit;
    font-size: 0.9375em;
    line-height: 1.25;
    text-decoration-color: var(--_line);
    text-underline-offset: 0.2em;
  }
  a:hover {
    text-decoration-color: currentColor;
  }
  .columns [part='remove'] {
    position: absolute;
    top: 2px;
    inset-inline-end: 2px;
  }
  [part='product'] ::slotted(*) {
    margin-top: 0.5em;
  }
  [part='remove'],
  [part='retry'] {
    flex: none;
    width: 24px;
    height: 24px;
    border-radius: 50%;
    color: var(--_muted);
    font: 16px/1 system-ui;
  }
  [part='retry'] {
    margin: -4px 0;
    color: var(--_accent);
    background: var(--_wash);
  }
  [part='remove']:hover,
  [part='retry']:hover {
    background: var(--_line);
  }
  [part='remove']::before {
    content: '×';
  }
  [part='retry']::before {
    content: '↻';
  }

  [part='group'] {
    padding: 0;
    background: var(--_wash);
  }
  [aria-expanded] {
    position: sticky;
    inset-inline-start: 0;
    padding: 0.6em calc(var(--_pad) / 0.875);
    font-size: 0.875em;
    font-weight: 650;
    outline-offset: -2px;
  }
  .rows [aria-expanded] {
    inset-inline-start: calc(var(--_label) / 0.875);
  }
  [aria-expanded]::after {
    content: '';
    display: inline-block;
    margin: 0 0.7em 0.2em;
    padding: 0.18em;
    border: solid;
    border-width: 0 1.5px 1.5px 0;
    rotate: 45deg;
  }
  [aria-expanded='false']::after {
    margin-bottom: -0.05em;
    rotate: 225deg;
  }

  [data-state='idle'],
  [data-state='loading'],
  [data-state='not-applicable'],
  td[data-reason='missing'][data-state] {
    color: var(--_muted);
  }
  td[data-state='unknown'] {
    color: var(--_warn);
  }
  [data-state='zero'],
  [data-state='blocked'] {
    color: var(--_bad);
  }
  [data-best] {
    background: #22b36b14;
    font-weight: 650;
  }
  [part='badge'] {
    display: inline-block;
    margin-inline: 0.2em;
    padding: 0 0.55em;
    border: 1px solid;
    border-radius: 1em;
    color: var(--_good);
    font-size: 0.7em;
    vertical-align: 0.15em;
  }
  [part='source'] {
    font-size: 0.75em;
  }
`;
