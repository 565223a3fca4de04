import { css } from 'lit';

export const styles = css`
  ol {
    margin: 0;
    padding: 0;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
    font-size: 0.875em;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.15em 1em;
    padding: 0.65em 1.1em;
  }
  li + li {
    border-top: 1px solid var(--_line);
  }
  li > small {
    width: 100%;
    font-size: 0.875em;
  }
  .request {
    font-family: ui-monospace, monospace;
    font-size: 0.9375em;
  }
  .outcome {
    color: var(--_muted);
    font-weight: 600;
  }
  .outcome small {
    display: inline;
    margin-inline-start: 0.4em;
  }
  [data-state='known'] .outcome {
    color: var(--_good);
  }
  [data-state='unknown'] .outcome {
    color: var(--_warn);
  }
  [data-state='blocked'] .outcome {
    color: var(--_bad);
  }
`;
