import { css } from 'lit';

export const styles = css`
  .quiet {
    min-height: 2.75em;
    padding-inline: 0.7em;
    border: 0;
    white-space: nowrap;
  }
  .link {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 0.5em;
    small {
      width: 100%;
      color: var(--_warn);
    }
    label {
      display: flex;
      flex: 1;
      align-items: center;
      gap: 0.75em;
      padding-block: 0.5em;
      font-size: 0.875em;
    }
    input {
      flex: 1;
      width: 8em;
      padding: 0.45em 0.7em;
      border: 1px solid var(--_line);
      border-radius: calc(var(--_radius) * 0.7);
      background: var(--_wash);
      text-overflow: ellipsis;
    }
  }
  [part='shared'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em;
    padding: 0.6em 0.9em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_wash);
    p {
      flex: 99 1 16em;
    }
    .button {
      flex: auto;
      min-height: 2.5em;
      background: var(--_surface);
    }
  }
  .bar [part='share'] {
    margin-inline-start: auto;
  }
`;
