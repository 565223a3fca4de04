import { css } from 'lit';

/** How the table changes where it is narrow, in forced colours, and in print. */
export const adaptiveStyles = css`
  @container frame (max-width: 40em) {
    .window {
      --_pad: 0.5em;
      font-size: 0.9375em;
    }

    /* Each label is above its values, so that three products fit. Of a fourth, the edge shows. */
    @media screen {
      .columns .window {
        --_label: 0px;
      }
      .frame.columns table {
        --_column: var(--ge-column-width, 6em);
        --_share: max(var(--_width), 100cqi / min(var(--_count), 3.3));
        display: block;
        width: calc(var(--_count) * max(var(--_width), 100% / 3.3));
        min-width: 100%;
        height: auto;
      }
      .columns :is(thead, tbody, th, td) {
        display: block;
      }
      .columns :is(colgroup, .corner) {
        display: none;
      }
      .frame.columns tr {
        display: grid;
        grid-template-columns: repeat(var(--_count), minmax(0, 1fr));
      }
      .frame.columns tr > :is(th, td) {
        width: auto;
        height: auto;
        min-height: 0;
      }
      .columns table tr > [scope^='row'] {
        grid-column: 1 / -1;
      }
      .columns table tr > [scope='row'] {
        width: min(100cqi - 2px, 100%);
        /* A scrollbar makes the box narrower than the label, which must still stick at the last column. */
        margin-inline-end: -2em;
        padding: 0.75em calc(var(--_pad) / 0.8125) 0.2em;
        background-color: transparent;
        font-size: 0.8125em;
        font-weight: 600;
        box-shadow: none;
      }
      .columns table tr[part='row'] > td[part] {
        padding-block: 0 0.7em;
        align-content: start;
        box-shadow: none;
      }
      .columns td[data-reason] {
        line-height: calc(1.35 / 0.875);
      }
      .columns .stock small[part='note'] {
        display: block;
        width: fit-content;
        margin: 0;
      }
      .columns .stock [part~='stock'] {
        margin: 0;
      }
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
    .frame.frame .window [part='scroller'] {
      overflow: visible;
      max-height: none;
      border-radius: 0;
    }
    .columns table {
      min-width: 0;
      overflow-wrap: anywhere;
    }
    table .labels {
      width: auto;
    }
    .frame.frame thead,
    table .corner,
    table [scope='row'] {
      position: static;
      translate: none;
    }
    table :is(thead, tr, th) {
      break-inside: avoid;
      box-shadow: none;
    }
    [part='toolbar'] button,
    [role='switch'],
    [part='retry'] {
      display: none;
    }
  }
`;
