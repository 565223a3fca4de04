import { css } from 'lit';

/** The looks of a choice and a rating, beside `valueStyles`. */
export const rareValueStyles = css`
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

  /* Where there is no room beside the stars, the words go under them as a whole. */
  [part='rating'] {
    display: inline-flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.4em;
  }
  [part='stars'] {
    position: relative;
    font-weight: 400;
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
`;
