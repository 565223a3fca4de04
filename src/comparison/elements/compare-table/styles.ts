import { css } from 'lit';

export const styles = css`
  :host {
    display: block;
  }
  :host > :not(:last-child) {
    margin-bottom: 0.6em;
  }
  /* The room that the table has decides its sizes, as a chat card is narrow on any screen. */
  .frame {
    container: frame / inline-size;
    contain-intrinsic-inline-size: 46em;
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25em 1.25em;
    font-size: 0.875em;
    p {
      flex: auto;
    }
    button {
      font-size: 1em;
    }
  }
  [part='caption'] {
    font-size: 1.3em;
    font-weight: 650;
  }
  .footer {
    min-height: 2.3em;
    p,
    [aria-checked='false'] {
      color: var(--_muted);
    }
    [role='switch'] {
      text-decoration: underline;
      unicode-bidi: plaintext;
    }
  }
  [role='switch'] {
    min-height: 2.3em;
    text-align: start;
  }
  [part='toolbar'] [role='switch'] {
    display: flex;
    align-items: center;
    gap: 0.5em;
    &::before {
      content: '';
      flex: none;
      width: 2.1em;
      height: 1.1em;
      border: 1px solid;
      border-radius: 1em;
      color: var(--_muted);
      background: radial-gradient(closest-side, currentColor 64%, #0000 72%) 0 / 50% no-repeat;
      forced-color-adjust: none;
    }
    &[aria-checked='true']::before {
      color: var(--_fill);
      background: radial-gradient(closest-side, var(--_surface) 64%, #0000 72%) 100% / 50% no-repeat currentColor;
    }
    &:dir(rtl)::before {
      scale: -1 1;
    }
    @media (forced-colors: active) {
      --_surface: Canvas;
      --_muted: ButtonText;
      --_fill: ButtonText;
    }
  }
  .arrows {
    display: none;
  }

  .window {
    --_pad: 1em;
    --_header: var(--_longest-header, 11) * 0.54em + 2 * var(--_pad);
    --_label: max(var(--ge-label-width, 11em), var(--_header));
    --_column: var(--ge-column-width, 10em);
    --_image: var(--ge-image-size, 3.5em);
    /* A column holds the longest word at the smallest size. */
    --_width: max(var(--_column), var(--_longest, 11) * 0.46em + 2 * var(--_pad));
    /* What a value has of the box, less a scrollbar. */
    --_room: max(var(--_width), (100cqi - var(--_label) - var(--_pad)) / var(--_count)) - 2 * var(--_pad);
    position: relative;
    margin-block: 0.6em;
  }
  .scroller {
    position: relative;
    isolation: isolate;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
  }
  table {
    width: 100%;
    table-layout: fixed;
    border-collapse: collapse;
  }
  tr {
    border-bottom: 1px solid var(--_line);
    break-inside: avoid;
  }
  tbody:last-child > tr:last-child {
    border: 0;
  }
  th,
  td {
    padding: 0.8em var(--_pad);
    text-align: start;
    vertical-align: top;
  }
  /* Smaller words, in line with a value's. */
  [part~='label'],
  td[data-reason] {
    padding: 1.05em calc(var(--_pad) / 0.875) 0.5em;
    color: var(--_muted);
    font-size: 0.875em;
  }
  [part~='label'] {
    font-weight: 500;
    hyphens: auto;
    hyphenate-limit-chars: 10;
  }
  td[data-state]:not([data-state='known'], [data-state='zero']) {
    padding-inline-end: 0.2em;
    color: var(--_muted);
    overflow-wrap: normal;
  }
  /* Only these may use container units: on a cell, they would have the browser style all cells again on each reply. */
  .fit {
    font-size: clamp(0.68em, (var(--_room)) / var(--_letters) / var(--_letter, 0.6), var(--_largest, 1em));
    overflow-wrap: normal;
  }
  small {
    --_largest: 0.8125em;
  }
  [part='name'],
  [part='price'],
  [data-best] {
    --_letter: 0.71;
    font-weight: 650;
  }
  span[part='note'] {
    display: inline-block;
  }
  [part='badge'] {
    display: inline-block;
    padding: 0 0.6em;
    border: 1px solid #0000;
    border-radius: 1em;
    background: #22b36b1f;
    color: var(--_good);
    font-size: 0.75em;
    text-wrap: balance;
    vertical-align: 0.1em;
  }
  [part='retry'].icon {
    margin: -4px 0;
    background: var(--_wash);
    color: var(--_accent);
    &::before {
      content: '↻';
    }
  }

  .product {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    place-content: center start;
    align-items: center;
    gap: 0.5em 0.65em;
    /* The rows stay where they are if it turns out that no product has a picture. */
    min-height: min(var(--_image), 4em);
  }
  [part='name'] {
    /* Beside the picture only with room for a long word, so that a name that arrives seldom moves the rows. */
    flex: 1 1 max(8.25em, var(--_letters) * 0.62em + 0.75em);
    color: inherit;
    line-height: 1.25;
    /* It stays under its picture, whichever way its own words run. */
    text-align: -webkit-match-parent;
    text-align: match-parent;
    text-decoration: none;
    &[href]:hover {
      text-decoration: underline;
    }
    /* The picture is part of the link. */
    &[href]::before {
      content: '';
      position: absolute;
      inset: 0;
    }
    &.hyphenated {
      overflow-wrap: anywhere;
      hyphens: auto;
    }
    /* An id means nothing to a shopper, so a bar holds the name's place. */
    &.awaited {
      color: #0000;
      background: linear-gradient(var(--_wash) 0 0) 0 / 100% 1em no-repeat;
    }
  }
  [part='product-notice'] {
    color: var(--_warn);
    > * {
      max-height: 1.5em;
      color: inherit;
      vertical-align: middle;
    }
  }
  th ::slotted(*) {
    justify-self: start;
  }

  /* On a screen each row is a flex box. Unlike a table's row, it can wrap, and skip rendering while out of sight. */
  @media screen {
    .scroller {
      overflow: auto;
      max-height: var(--ge-max-height, 85vh);
    }
    table,
    thead,
    tbody {
      display: flow-root;
    }
    table {
      min-width: calc(var(--_label) + var(--_count) * var(--_width));
    }
    thead {
      position: sticky;
      top: 0;
      z-index: 2;
      background: var(--_surface);
    }
    tr {
      display: flex;
      /* For the first cell to inherit, so that its width does not depend on its font. */
      flex: 0 0 var(--_label);
      min-height: 3em;
    }
    th,
    td {
      flex-grow: 1;
      flex-basis: calc(50% / var(--_count));
      min-width: 0;
    }
    [scope='row'],
    .corner {
      position: sticky;
      inset-inline-start: 0;
      z-index: 1;
      flex: inherit;
      /* Rounded to whole pixels, its background could cover the row's line. */
      margin-bottom: 1px;
      background: var(--_surface);
    }
    [part='product'] {
      display: grid;
      grid-template: auto / 100%;
      align-content: start;
      gap: 0.5em;
    }
    /* A name that leads to no page shows in full at a tap. */
    [part='name']:is([href], :not(:hover)) {
      -webkit-line-clamp: 3;
    }
  }
  @container frame (width > 40em) {
    .columns [part~='stock'] {
      margin-inline-end: 0.25em;
      + small {
        display: inline-block;
      }
    }
  }
  @container frame (width <= 40em) {
    [part='caption'] {
      width: 100%;
    }
    .window {
      --_pad: 0.5em;
      --_image: var(--ge-image-size, 4em);
      font-size: 0.9375em;
    }
    .product {
      --_largest: 0.9em;
      min-height: 0;
    }
    [part='badge'] {
      padding: 0 0.35em;
      font-size: 0.7em;
    }
    /* Each label is above its values, so that three products fit. Of a fourth, the edge shows. */
    @media screen {
      .columns {
        .window {
          --_label: 0px;
          --_column: max(var(--ge-column-width, 6em), 100cqi / 3.3);
        }
        .corner {
          display: none;
        }
        .picture ~ a {
          min-height: 2.5em;
        }
        [part='row'] {
          flex-wrap: wrap;
          &::before {
            content: '';
            width: 100%;
          }
          th {
            order: -1;
            flex-basis: min(100cqi - 2px, 100%);
            /* A scrollbar makes the box narrower than the label, which must still stick at the last column. */
            margin-inline-end: -2em;
            padding: 0.75em calc(var(--_pad) / 0.8125) 0.2em;
            background-color: #0000;
            font-size: 0.8125em;
            font-weight: 600;
          }
          td {
            padding-block: 0 0.7em;
          }
          td[data-reason] {
            line-height: 1.65;
          }
        }
      }
    }
  }
  @media print {
    :host {
      font-size: 0.8em;
    }
    .bar button,
    .icon {
      display: none !important;
    }
    /* Paper does not scroll, so the type shrinks until every column has its least width. */
    .window {
      --_pad: 0.5em;
      --_label: 9em;
      --_column: 0em;
      font-size: min(1em, 100cqi / (9 + var(--_count) * (var(--_longest) * 0.46 + 1)));
    }
    .corner {
      width: var(--_label);
    }
  }
`;
