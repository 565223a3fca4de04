import { css } from 'lit';

/** How the table changes where it is narrow or long, in forced colours, and in print. */
export const adaptiveStyles = css`
  @container (max-width: 38em) {
    table {
      --_pad: 0.6em;
      --_label: var(--ge-label-width, 6em);
      --_column: var(--ge-column-width, 7.5em);
      --_image: var(--ge-image-size, 2.75em);
      font-size: 0.9375em;
    }
    .rows {
      --_label: var(--ge-label-width, 7.5em);
      --_column: var(--ge-column-width, 6.75em);
    }
    .product {
      gap: 0.35em;
    }
    .columns .product {
      flex-flow: column;
      align-items: start;
      min-height: calc(var(--_image) + 2.7em);
      justify-content: end;
    }
    .columns a {
      flex: none;
      min-height: 2.5em;
    }
    .rows .product {
      flex-wrap: wrap;
    }
    .rows img {
      display: none;
    }
  }

  /* A table's rows cannot skip rendering while off screen, but these can. Print keeps the table. */
  @media screen {
    .long,
    .long :where(thead, tbody, tr, th) {
      display: block;
    }
    .long {
      width: max-content;
      min-width: 100%;
    }
    .long colgroup {
      display: none;
    }
    .long thead tr,
    .long [part='row'] {
      display: flex;
    }
    .long [part='row'] {
      height: auto;
      min-height: 3.625em;
      content-visibility: auto;
      contain-intrinsic-height: auto 3.625em;
    }
    .long :is(td, [scope='col']) {
      /* A positioned cell's paint is reused while its neighbours change. */
      position: relative;
      flex: auto;
      width: var(--_column);
    }
    .long :is(.corner, [scope='row']) {
      position: sticky;
      flex: none;
      width: calc(var(--_label) / 0.875);
      font-size: 0.875em;
    }
    .long [part='row'] > * {
      align-content: center;
    }
    /* A cell that has to be stretched is laid out twice. */
    .long [part='row'] td {
      min-height: inherit;
    }
  }

  @media print, (forced-colors: active) {
    tbody tr > * {
      border-top: 1px solid var(--_line);
    }
  }
  @media (forced-colors: active) {
    [role='switch'][aria-checked]::before {
      --_surface: Canvas;
      color: ButtonText;
    }
    thead {
      outline: 1px solid;
    }
  }
  @media print {
    :host {
      font-size: 0.8em;
    }
    [part='scroller'] {
      overflow: visible;
      max-height: none;
      container-type: normal;
    }
    table col,
    table .labels {
      width: auto;
    }
    thead,
    table .corner,
    table [scope='row'] {
      position: static;
    }
    tbody :is(tr, th) {
      break-inside: avoid;
      box-shadow: none;
    }
    [role='switch'],
    [part='remove'],
    [part='retry'] {
      display: none;
    }
  }
`;
