import { css } from 'lit';

export const styles = css`
  .frame {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 0.6em;
  }
  .alone {
    grid-template-rows: 1fr;
  }
  b {
    font-weight: 600;
  }
  [part~='status'] {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    align-content: start;
    justify-content: space-between;
    gap: 0.35em 1em;
    outline: 0;
  }
  .alone [part~='status'] {
    display: grid;
    place-content: center;
    justify-items: center;
    min-height: 12em;
    padding: 1em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    text-align: center;
  }
  .alone [part~='status']::before {
    content: var(--_sign) / '';
    width: 2em;
    border: 2px solid;
    border-radius: 50%;
    font: 700 1em/2 system-ui;
  }
  .alone [data-reason] {
    background: color-mix(in srgb, currentColor 5%, transparent);
  }
  [data-state='unknown'] {
    --_sign: '!';
    color: var(--_warn);
  }
  [data-state='blocked'] {
    --_sign: '×';
    color: var(--_bad);
  }
  [data-reason='invalid-arguments'] {
    --_sign: '?';
    color: var(--_accent);
  }
  [data-state='zero'] {
    --_sign: '0';
  }
  [data-state='idle'],
  [data-state='loading'],
  [data-state='not-applicable'],
  [data-reason='missing'],
  .declined {
    color: var(--_muted);
  }

  [part='scroller'] {
    position: relative;
    overflow: auto;
    max-height: var(--ge-max-height, 85vh);
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    /* A shade on each side that has more. The first two layers scroll with the rows, and cover it at either end. */
    background:
      linear-gradient(var(--_surface) 0 0) left / 0.8em 100% no-repeat local,
      linear-gradient(var(--_surface) 0 0) right / 0.8em 100% no-repeat local,
      linear-gradient(to right, #7c828e59, transparent) left / 0.8em 100% no-repeat,
      linear-gradient(to left, #7c828e59, transparent) right / 0.8em 100% no-repeat var(--_surface);
    scroll-padding-block-start: 3em;
  }
  table {
    width: 100%;
    border-spacing: 0;
    font-size: 0.9375em;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  th,
  td {
    padding: 0.7em 0.9em;
    text-align: start;
  }
  /* Long text or a long id wraps, but a narrow page scrolls the table and does not squeeze it. */
  td:is(.text, .list) p,
  [part='open'] {
    width: max-content;
    max-width: min(24em, 40vw);
    white-space: normal;
  }
  .number,
  .money {
    text-align: end;
  }
  td:is(.number, .money):dir(rtl) {
    text-align: left;
  }
  thead {
    position: sticky;
    top: 0;
    z-index: 2;
    background: var(--_surface);
  }
  /* A row keeps its id while the list scrolls sideways. */
  tr > :first-child {
    position: sticky;
    inset-inline-start: 0;
    z-index: 1;
    border-inline-end: 1px solid var(--_line);
    background: var(--_surface);
  }
  [part='label'] {
    border-bottom: 1px solid var(--_line);
    font-weight: 500;
    color: var(--_muted);
  }
  [aria-sort],
  [part='sort']:hover {
    color: inherit;
  }
  /* The button fills its header's padding, and keeps room for the arrow so that sorting shifts nothing. */
  [part='sort'] {
    margin: -0.5em;
    padding: 0.5em;
    border-radius: 0.4em;
  }
  [part='sort']::after {
    content: '';
    display: inline-block;
    width: 0.55em;
    height: 0.75em;
    margin-inline-start: 0.4em;
    background: currentColor;
    clip-path: polygon(50% 0, 100% 40%, 0 40%, 0 60%, 100% 60%, 50% 100%, 0 60%, 0 40%);
    opacity: 0.45;
    forced-color-adjust: preserve-parent-color;
  }
  [aria-sort] [part='sort']::after {
    clip-path: polygon(50% 20%, 100% 75%, 0 75%);
    opacity: 1;
  }
  [aria-sort='descending'] [part='sort']::after {
    scale: 1 -1;
  }
  [part='actions'] {
    padding-block: 0;
    text-align: end;
  }
  tr + tr > * {
    border-top: 1px solid var(--_line);
  }
  [part~='row'] {
    cursor: pointer;
    outline-offset: -2px;
  }
  :is([part~='row']:hover, [part~='selected']) > * {
    background-image: linear-gradient(var(--_wash) 0 0);
  }
  [part~='selected'] th {
    box-shadow: inset 3px 0 var(--_accent);
  }
  [part='open'] {
    color: var(--_accent);
    font-weight: 600;
    text-align: start;
    max-width: min(14em, 25vw);
  }

  [part='pager'] {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 0.6em;
  }
  [part='range'] {
    margin-inline-end: auto;
    color: var(--_muted);
    font-size: 0.875em;
    font-variant-numeric: tabular-nums;
  }
  input {
    width: 4.5em;
    background: none;
  }
  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }

  @media print {
    .frame {
      display: block;
    }
    [part='scroller'] {
      overflow: visible;
      max-height: none;
      margin-top: 0.6em;
      border-radius: 0;
      background: none;
    }
    table {
      font-size: 0.8em;
      white-space: normal;
      overflow-wrap: normal;
    }
    table :is(th, td) {
      padding-inline: 0.4em;
    }
    td:is(.text, .list) p {
      width: auto;
    }
    [part='open'] {
      max-width: 9em;
    }
    thead,
    tr > :first-child {
      position: static;
    }
    tr {
      break-inside: avoid;
    }
  }
`;
