import { css } from 'lit';

export const styles = css`
  :host {
    gap: 0.6em;
  }
  b {
    font-weight: 600;
  }
  [part~='status'] {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.35em 1em;
    outline: 0;
  }
  [part~='status']:not([part~='known']) {
    flex-flow: column;
    align-items: center;
    justify-content: center;
    min-height: 12em;
    padding: 1em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    text-align: center;
  }
  [part~='status']:not([part~='known'])::before {
    content: var(--_sign) / '';
    width: 2em;
    border: 2px solid;
    border-radius: 50%;
    font: 700 1em/2 system-ui;
  }
  [part~='status'][data-reason] {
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
  [data-reason='missing'] {
    color: var(--_muted);
  }

  [part='scroller'] {
    position: relative;
    overflow: auto;
    max-height: var(--ge-max-height, 85vh);
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
    scroll-padding-block-start: 3em;
  }
  table {
    width: 100%;
    border-spacing: 0;
    /* In quirks mode a table inherits neither of these. */
    font: inherit;
    color: inherit;
    font-size: 0.9375em;
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  th,
  td {
    padding: 0.7em 0.9em;
    text-align: start;
  }
  /* Long text wraps, but a narrow page scrolls the table and does not squeeze it. */
  td:is(.text, .list) p {
    width: max-content;
    max-width: min(24em, 55vw);
    white-space: normal;
  }
  .number,
  .money {
    text-align: end;
  }
  thead {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--_surface);
  }
  [part='label'] {
    box-shadow: 0 1px var(--_line);
    font-weight: 500;
    color: var(--_muted);
  }
  tr + tr > * {
    border-top: 1px solid var(--_line);
  }
  [part~='row'] {
    cursor: pointer;
    outline-offset: -2px;
  }
  [part~='row']:hover,
  [part~='selected'] {
    background: var(--_wash);
  }
  [part~='selected'] th {
    box-shadow: inset 3px 0 var(--_accent);
  }
  [part='open'] {
    color: var(--_accent);
    font-weight: 600;
  }

  [part='pager'] {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 0.6em;
  }
  input {
    width: 4.5em;
    padding: 0.2em 0.5em;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.7);
    background: none;
    color: inherit;
    font: inherit;
  }
  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
`;
