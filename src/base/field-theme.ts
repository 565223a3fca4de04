import { css } from 'lit';

/** The part of `theme` for fields. */
export const fieldTheme = css`
  /* iOS zooms in on a field with smaller text. */
  @media (pointer: coarse), (width < 44em) {
    select,
    textarea,
    input:not([type='checkbox'], [type='radio']) {
      font-size: max(1em, 16px) !important;
    }
  }
`;
