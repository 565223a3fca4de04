import { css } from 'lit';

/** The part of `theme` for what `stateView` draws. */
export const noticeTheme = css`
  .notice {
    display: grid;
    justify-items: start;
    gap: 0.35em;
    padding: 1.25em;
    border: 1px dashed var(--_line);
    border-radius: var(--_radius);
    color: var(--_muted);
  }
  .notice b {
    font-weight: inherit;
  }
  .notice details {
    color: var(--_muted);
    font-size: 0.875em;
    font-weight: 400;
  }
  .notice[data-reason] {
    border: 1px solid;
    color: var(--_warn);
    font-weight: 600;
  }
  .notice[data-state='blocked'] {
    color: var(--_bad);
  }
`;
