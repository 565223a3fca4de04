/** The styles of the parts that load on use. */
import { css } from 'lit';

/** For options and for a cart's lines. */
export const optionStyles = css`
  [part='options'],
  .rate {
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.7);
    overflow: hidden;
  }
  [part~='option'] {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) fit-content(45%);
    align-content: start;
    gap: 0 0.7em;
    padding: 0.7em 0.85em;
    cursor: pointer;
  }
  [part~='option'] + * {
    border-top: 1px solid var(--_line);
  }
  [part~='option']:hover {
    background: var(--_wash);
  }
  [part~='option'][part~='selected'] {
    background: color-mix(in srgb, var(--_fill) 7%, transparent);
  }
  [part~='option'] > :is(.minor, small),
  .free-over {
    grid-column: 2 / -1;
    text-wrap: pretty;
  }
  [type='radio'] {
    width: 1.1em;
    height: 1.1em;
    margin: 0.125em 0 0;
    accent-color: var(--_fill);
  }
  [part='price'] {
    text-align: end;
  }
  /* Under the figure, this note would squeeze the date or push it down. It gets the row's last line. */
  [part='price']:has(.free-over) {
    display: contents;
  }
  .free-over {
    order: 1;
    color: var(--_good);
    text-align: start;
  }
  [part~='option']:has(:disabled) {
    --_ink: var(--_muted);
    color: var(--_muted);
    cursor: default;
  }

  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    margin-top: 0.75em;
    padding-top: 0.75em;
    border-top: 1px solid var(--_line);
  }
  li > p,
  .rate {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 1em;
  }
  .rate {
    font-weight: 600;
    padding: 0.7em 0.85em;
  }
`;

export const evidenceStyles = css`
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16em), 1fr));
    gap: 0.75em 1.5em;
    margin-top: 0.75em;
    font-size: 0.9375em;
  }
  [data-state='zero'],
  [data-state='blocked'] {
    --_ink: var(--_bad);
  }
  [data-state='unknown'] {
    --_ink: var(--_warn);
  }
  [data-tool] {
    display: grid;
    align-content: start;
    padding-inline-start: 0.85em;
    border-inline-start: 2px solid var(--_line);
  }
  /* Room for every line from the start, so that nothing moves when the answer arrives. */
  details > .cards > * {
    min-height: 4.8em;
  }
  [data-tool] b::first-letter {
    text-transform: uppercase;
  }
  details:not(.sources) [part='source'] {
    display: none;
  }
`;

export const pickerStyles = css`
  form:has(#country) {
    flex-wrap: wrap;
  }
  form:has(#country) label {
    width: 100%;
  }
  form #country {
    flex: 1 1 7em;
  }
`;
