import { css } from 'lit';

export const styles = css`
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
  [data-tool] p {
    font-size: 0.875em;
  }
  [data-tool] b::first-letter {
    text-transform: uppercase;
  }
  details:not(.sources) [part='source'] {
    display: none;
  }
`;
