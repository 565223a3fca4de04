import { css } from 'grounded-elements/authoring';

export const styles = css`
  :host {
    gap: 0.4em;
  }
  [part='outlook'] {
    font-size: 1.125em;
    font-weight: 600;
  }
  [data-outlook='overdue'] {
    color: var(--_warn);
  }
  ol {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 0.3em;
    margin: 0.6em 0 0;
    padding: 0;
    list-style: none;
    font-size: 0.875em;
  }
  li {
    padding-top: 0.4em;
    border-top: 0.3em solid var(--_good);
  }
  [aria-current='step'] {
    font-weight: 600;
  }
  [aria-current='step'] ~ li {
    border-color: var(--_line);
    color: var(--_muted);
  }
`;
