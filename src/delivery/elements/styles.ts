import { css } from 'lit';

export const styles = css`
  [part='base'] {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.875em;
    word-break: keep-all;
  }
  .full {
    padding: 1em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
  }
  .compact,
  .minor,
  summary {
    font-size: 0.875em;
  }
  b {
    color: var(--_ink);
    font-weight: 600;
    text-wrap: balance;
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
  .info {
    --_ink: var(--_accent);
    --_sign: 'i';
  }
  .unavailable {
    --_ink: var(--_bad);
    --_sign: '✕';
  }
  .invalid {
    --_ink: var(--_bad);
    --_sign: '!';
  }
  .unknown {
    --_ink: var(--_warn);
    --_sign: '?';
  }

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
  #region,
  #country {
    /* Unlike a button, it prints. */
    display: block;
    flex: 1 1 5em;
    width: 0;
    max-width: 12em;
    padding-inline: 0.7em;
    background: var(--_surface);
    font: inherit;
  }
  #region[aria-invalid] {
    border-color: var(--_bad);
  }
  [part='check'] {
    align-self: stretch;
  }

  .answer {
    position: relative;
    padding-inline-start: 1.9em;
  }
  .answer::before {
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
  .compact :is(b, small) {
    display: inline-block;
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
  .full .answer:not(:has([data-reason='nothing-to-ship'])) {
    min-height: 4.1em;
  }
  .full .answer b {
    display: block;
    font-size: 1.0625em;
  }
  [part='conditional'],
  .full [part='countdown']:not(:empty) {
    display: block;
  }
  summary {
    width: fit-content;
    color: var(--_muted);
    cursor: pointer;
  }
`;
