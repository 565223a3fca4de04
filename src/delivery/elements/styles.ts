import { css } from 'lit';

const base = css`
  [part='base'] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.875em;
  }
  .full {
    padding: 1em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
  }
  [part='base'].compact {
    gap: 0.75em;
    font-size: 0.875em;
  }
  b {
    color: var(--_ink);
    font-weight: 600;
  }
  /* With enlarged text on a phone, a date may be wider than its line. */
  @media (min-width: 20em) {
    .day {
      white-space: nowrap;
    }
  }
  .on-time {
    --_ink: var(--_good);
    --_sign: '✓';
  }
  .on-order {
    --_ink: var(--_accent);
    --_sign: 'i';
  }
  .unavailable,
  .invalid,
  [data-state='zero'],
  [data-state='blocked'] {
    --_ink: var(--_bad);
    --_sign: '✕';
  }
  .invalid {
    --_sign: '!';
  }
  .unknown,
  [data-state='unknown'] {
    --_ink: var(--_warn);
    --_sign: '?';
  }
`;

const field = css`
  form {
    display: flex;
    align-items: center;
    gap: 0.5em;
    margin: 0;
    white-space: nowrap;
    /* WebKit lets a picker's long option widen the page. The padding is room for the focus ring. */
    overflow-x: clip;
    padding-inline-end: 4px;
  }
  form label {
    font-size: 0.875em;
  }
  #region {
    flex: 0 1 12em;
    width: 0;
    padding-inline: 0.7em;
    background: var(--_surface);
    color: inherit;
    font: inherit;
  }
  #region[aria-invalid] {
    border-color: var(--_bad);
    box-shadow: inset 0 0 0 1px var(--_bad);
  }
  [part='check'] {
    align-self: stretch;
  }
`;

const answer = css`
  .answer {
    position: relative;
    padding-inline-start: 1.75em;
  }
  .answer::before {
    content: var(--_sign, '…');
    content: var(--_sign, '…') / '';
    position: absolute;
    inset-inline-start: 0;
    width: 1.35em;
    border-radius: 50%;
    color: var(--_ink, var(--_muted));
    background: color-mix(in srgb, currentColor 14%, transparent);
    font-weight: 600;
    text-align: center;
  }
  [part~='verdict'] {
    display: inline;
    outline: 0;
  }
  .compact small {
    display: inline-block;
  }
  .compact b {
    display: inline-block;
    text-wrap: balance;
  }
  .compact b,
  .unknown p {
    margin-inline-end: 0.25em;
  }
  [part='retry'] {
    color: var(--_accent);
    text-decoration: underline;
  }
  /* Room for every line from the start, so that nothing moves when the verdict arrives. */
  .full .answer {
    min-height: 4.1em;
    padding-inline-start: 2em;
  }
  .full .answer b {
    display: block;
    margin-bottom: 0.1em;
    font-size: 1.0625em;
    line-height: 1.27;
    text-wrap: balance;
    word-break: keep-all;
  }
  [part='conditional'],
  .full [part='countdown']:not(:empty) {
    display: block;
  }
`;

const options = css`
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
  .when {
    font-size: 0.875em;
  }
`;

const evidence = css`
  summary {
    width: fit-content;
    color: var(--_muted);
    font-size: 0.875em;
    cursor: pointer;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16em), 1fr));
    gap: 0.75em 1.5em;
    margin-top: 0.75em;
    font-size: 0.9375em;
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
  [data-tool] p {
    font-size: 0.875em;
  }
  [data-tool] b::first-letter {
    text-transform: uppercase;
  }
  details:not(.sources) [part='source'] {
    display: none;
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
  li > p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 1em;
  }
  li .cards {
    margin-top: 0.5em;
    font-size: 0.875em;
  }
`;

export const styles = css`
  ${base}${field}${answer}${options}${evidence}
`;
