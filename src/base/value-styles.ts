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

  /* Each note wraps as a whole. */
  [part='note'] > * {
    display: inline-block;
  }
  [part='note'] > :not(:last-child) {
    margin-inline-end: 0.4em;
  }
`;
