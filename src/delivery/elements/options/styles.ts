import { css } from 'lit';

export const styles = css`
  [part='options'] {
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
    background: color-mix(in srgb, var(--_accent) 7%, transparent);
  }
  [part~='option'] > :is(.when, small) {
    grid-column: 2 / -1;
    text-wrap: pretty;
    word-break: keep-all;
  }
  [type='radio'] {
    width: 1.1em;
    height: 1.1em;
    margin: 0.125em 0 0;
    appearance: none;
    border: 1px solid var(--_muted);
    border-radius: 50%;
    color: inherit;
    font: inherit;
  }
  [type='radio']:checked {
    border: 0.35em solid var(--_accent);
  }
  [part='price'] {
    text-align: end;
    font-variant-numeric: tabular-nums;
  }
  /* Under the figure, this note would squeeze the date or push it down. It gets the row's last line. */
  [part='price']:has(.free-over) {
    display: contents;
  }
  .free-over {
    order: 1;
    grid-column: 2 / -1;
    color: var(--_good);
    text-align: start;
  }
  [part~='option']:has(:disabled) {
    --_ink: var(--_muted);
    color: var(--_muted);
    cursor: default;
  }
  .when {
    font-size: 0.875em;
  }
  .passed-over {
    margin-bottom: -0.4em;
  }
  form:has(#country) {
    flex-wrap: wrap;
  }
  form:has(#country) label {
    width: 100%;
  }
  form:has(#country) :is(#country, #region) {
    flex: 1 1 5.5em;
    max-width: 12em;
  }
`;
