import { css } from 'lit';

export const styles = css`
  [role='button'] {
    border-radius: 0.15em;
    cursor: pointer;
    text-decoration: underline dotted color-mix(in srgb, currentColor 45%, transparent) 1px;
    text-underline-offset: 0.25em;
  }
  [role='button']:hover {
    text-decoration: underline solid var(--_accent) 1px;
  }
  [part~='mark'],
  [aria-expanded='true']::after {
    position: relative;
    display: inline-block;
    padding: 0.1em 0.45em;
    border-radius: 0.4em;
    background: var(--_wash);
    box-shadow: inset 0 0 0 1px var(--_line);
    color: var(--_muted);
    font-size: 0.875em;
    font-weight: 400;
    line-height: 1.35;
  }
  td [part~='mark'] {
    vertical-align: top;
  }
  [data-verdict='contradicted'] {
    color: inherit;
    background: color-mix(in srgb, var(--_warn) 12%, transparent);
    box-shadow: none;
  }
  [aria-expanded='true']::after {
    content: attr(title);
    margin-inline-start: 0.35em;
    padding-block: 0;
    white-space: normal;
  }
  @media (forced-colors: active) {
    [part~='mark'] {
      border: 1px solid;
    }
  }
  @media print {
    [role='button'] {
      text-decoration: none;
    }
  }
`;
