import { css } from 'lit';

export const styles = css`
  :host {
    position: relative;
  }
  span[role='button'] {
    outline-offset: 0;
    cursor: pointer;
  }
  [data-verdict='supported'],
  [role='button'] {
    border-radius: 0.15em;
    /* WebKit drops a shorthand that has more than the line. */
    text-decoration: underline;
    text-decoration-color: color-mix(in srgb, currentColor 45%, transparent);
    text-decoration-style: dotted;
    text-decoration-thickness: 1px;
    text-underline-offset: 0.25em;
  }
  [role='button']:is(:hover, [aria-expanded]) {
    text-decoration-color: var(--_accent);
    text-decoration-style: solid;
  }
  [part~='mark'] {
    position: relative;
    /* The full stop after it keeps its place. */
    margin-inline-end: -0.15em;
    padding: 0.1em 0.15em;
    border-radius: 0.3em;
    background: var(--_wash);
    color: var(--_muted);
    font-style: italic;
    font-synthesis-style: none;
    font-weight: 400;
    -webkit-box-decoration-break: clone;
    box-decoration-break: clone;
  }
  [data-verdict='contradicted'] {
    background: color-mix(in srgb, var(--_warn) 12%, transparent);
    color: inherit;
    font-style: normal;
  }
  [part='earlier'] {
    margin-bottom: 0.25em;
  }
  td [part~='mark'] {
    white-space: normal;
  }
  .capital {
    text-transform: uppercase;
  }
  @media (forced-colors: active) {
    [part~='mark'] {
      border: 1px solid;
    }
  }
  @media print {
    [data-verdict][part] {
      text-decoration: none;
    }
  }
`;
