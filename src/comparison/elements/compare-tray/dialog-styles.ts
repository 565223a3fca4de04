import { css } from 'lit';

export const dialogStyles = css`
  dialog {
    flex-direction: column;
    width: min(72em, 100% - 3em);
    max-width: none;
    max-height: calc(100dvh - 3em);
    padding: 0;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
    color: inherit;
    box-shadow: 0 1.5em 5em #0005;
  }
  dialog[open] {
    display: flex;
  }
  ::backdrop {
    background: #0009;
  }
  .top {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-block: 0.75em 0.25em;
    padding-inline: 1.5em 0.75em;
  }
  h2 {
    margin: 0;
    font-size: 1.25em;
  }
  [part='close'] {
    width: 2.5em;
    font-size: 1.15em;
  }
  .body {
    /* The table scrolls in its own box, so that its header sticks. The rest is for the title and the table's controls. */
    --ge-max-height: max(16em, 100dvh - 15em);
    padding: 0.25em 1.5em 1.25em;
    overflow: auto;
    overscroll-behavior: contain;
  }
  @media (width < 44em) or (height < 30em) {
    dialog {
      width: 100%;
      height: 100%;
      max-height: none;
      border: 0;
      border-radius: 0;
    }
    .top {
      padding-block: 0.25em 0;
      padding-inline: 0.75em 0.25em;
    }
    .body {
      --ge-max-height: max(16em, 100dvh - 10em);
      padding-inline: 0.75em;
    }
  }
`;
