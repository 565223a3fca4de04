import { css } from 'lit';

/** The looks of what `drawValue` and `drawNotes` make. */
export const valueStyles = css`
  [part~='tone-success'] {
    color: var(--_good);
  }
  [part~='tone-warning'] {
    color: var(--_warn);
  }
  [part~='tone-danger'] {
    color: var(--_bad);
  }
  [part~='tone-info'] {
    color: var(--_accent);
  }

  [part~='stock']::before {
    content: '';
    display: inline-block;
    margin-inline-end: 0.4em;
    border: 0.25em solid;
    border-radius: 50%;
    vertical-align: 0.1em;
  }
  [part~='choice'] {
    display: inline-block;
    margin-block: -0.2em;
    padding: 0.15em 0.65em;
    /* Forced colours drop the background, and show this. */
    border: 1px solid transparent;
    border-radius: 0.85em;
    background: color-mix(in srgb, currentColor 10%, transparent);
    font-size: 0.875em;
    font-weight: 600;
  }

  [part='stars'] {
    position: relative;
    display: inline-block;
    margin-inline-end: 0.4em;
    font-weight: 400;
    line-height: 1;
    white-space: nowrap;
  }
  [part='stars']::before {
    content: '★★★★★';
    color: var(--_line);
  }
  [part='stars']::after {
    content: '★★★★★';
    position: absolute;
    inset-inline-start: 0;
    width: var(--_share);
    overflow: clip;
    color: var(--ge-star, #d98a00);
  }
  @media (forced-colors: active) {
    [part='stars']::before {
      content: '☆☆☆☆☆';
    }
  }

  /* Each note wraps as a whole. */
  [part='note'] > * {
    display: inline-block;
  }
  [part='note'] > :not(:last-child) {
    margin-inline-end: 0.4em;
  }
`;
