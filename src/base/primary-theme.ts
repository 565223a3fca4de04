import { css } from 'lit';

/** The part of `theme` for a filled button. */
export const primaryTheme = css`
  /* It keeps the text colour, from which the fill may come. */
  .primary {
    border: 1px solid transparent;
    border-radius: calc(var(--_radius) * 0.7);
    background: var(--_fill);
    color: inherit;
    -webkit-text-fill-color: var(--_on-fill);
    font-weight: 600;
    text-decoration: none;
  }
  .primary > * {
    color: var(--_on-fill);
    -webkit-text-fill-color: currentColor;
  }
  .primary:hover {
    background: var(--_fill);
    filter: brightness(1.1);
  }
  @media (forced-colors: active) {
    .primary {
      -webkit-text-fill-color: currentColor;
    }
  }
`;
