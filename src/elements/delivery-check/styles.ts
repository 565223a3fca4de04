import { css } from 'lit';

export const styles = css`
  [part='base'],
  .cards {
    display: grid;
    gap: 0.75em;
  }
  .full {
    padding: 1em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
  }
  b {
    color: var(--_ink);
    font-weight: 600;
  }
  .on-time {
    --_ink: var(--_good);
    --_sign: '✓';
  }
  .unavailable,
  [data-state='zero'],
  [data-state='blocked'] {
    --_ink: var(--_bad);
    --_sign: '✕';
  }
  .unknown,
  [data-state='unknown'] {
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
  label,
  summary,
  .compact,
  .cards p {
    font-size: 0.875em;
  }
  #region {
    flex: 0 1 12em;
    width: 0;
    background: var(--_surface);
    color: inherit;
    font: inherit;
  }

  .answer {
    position: relative;
    padding-inline-start: 1.75em;
  }
  .answer::before {
    content: var(--_sign, '…');
    position: absolute;
    inset-inline-start: 0;
    width: 1.35em;
    border-radius: 50%;
    color: var(--_ink, var(--_muted));
    background: color-mix(in srgb, currentColor 14%, transparent);
    text-align: center;
  }
  [part~='verdict'] {
    display: inline;
    outline: 0;
  }
  .compact small {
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
  .full .answer b {
    display: block;
    font-size: 1.125em;
    line-height: 1.2;
  }

  summary {
    color: var(--_muted);
    cursor: pointer;
  }
  .cards {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18em), 1fr));
    margin-top: 0.6em;
  }
  [data-tool] {
    display: grid;
    align-content: start;
    padding: 0.75em 1em;
    border-radius: calc(var(--_radius) * 0.7);
    background: var(--_wash);
  }
  [data-tool] > * {
    min-height: 1.35em;
  }
  [part='source'] {
    margin-top: 0.6em;
  }
`;
