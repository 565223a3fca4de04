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
  form label {
    font-size: 0.875em;
  }
  #region,
  #country {
    /* Unlike a button, it prints. */
    display: block;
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
  .answer b {
    text-wrap: balance;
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
  .full .answer {
    min-height: 4.1em;
    padding-inline-start: 2em;
  }
  .full .answer:has([data-reason='nothing-to-ship']) {
    min-height: 0;
  }
  .full .answer b {
    display: block;
    margin-bottom: 0.1em;
    font-size: 1.0625em;
    line-height: 1.27;
  }
  [part='conditional'],
  .full [part='countdown']:not(:empty) {
    display: block;
  }
  summary {
    width: fit-content;
    color: var(--_muted);
    font-size: 0.875em;
    cursor: pointer;
  }
`;
