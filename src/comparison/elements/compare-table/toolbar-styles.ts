import { css } from 'lit';

/** The toolbar above the table and the summary below it. */
export const toolbarStyles = css`
  [part='toolbar'],
  .footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25em 1.25em;
  }
  .footer {
    min-height: 2em;
  }
  [part='caption'],
  [part='summary'] {
    flex: auto;
  }
  [part='caption'] {
    font-size: 1.125em;
    font-weight: 650;
  }
  [part='summary'] {
    color: var(--_muted);
    font-size: 0.875em;
  }
  @container frame (max-width: 40em) {
    [part='toolbar'] {
      gap: 0 0.9em;
    }
    [part='caption'] {
      width: 100%;
    }
  }

  [role='switch'] {
    display: flex;
    align-items: center;
    gap: 0.5em;
    min-height: 2.3em;
    font-size: 0.875em;
    text-align: start;
  }
  [role='switch']::before {
    content: '';
    flex: none;
    box-sizing: border-box;
    width: 2.2em;
    height: 1.25em;
    border: 1px solid;
    border-radius: 1em;
    color: var(--_muted);
    background: radial-gradient(closest-side, currentColor 64%, transparent 72%) 0 / 50% 100% no-repeat;
    forced-color-adjust: none;
  }
  [aria-checked='true']::before {
    color: var(--_fill);
    background: radial-gradient(closest-side, var(--_surface) 64%, transparent 72%) 100% / 50% 100% no-repeat
      currentColor;
  }
  [role='switch']:dir(rtl)::before {
    scale: -1 1;
  }
  .footer [role='switch'] {
    color: var(--_muted);
    font-size: 0.8125em;
    text-decoration: underline dotted;
    text-underline-offset: 0.25em;
  }
  .footer [aria-checked='true'] {
    color: inherit;
    text-decoration-style: solid;
  }
  .arrows,
  .footer [role='switch']::before {
    display: none;
  }
`;
