import { css } from 'grounded-elements/authoring';

export const styles = css`
  :host {
    gap: 0.9em;
  }
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.75em, 1fr));
    gap: 0.4em;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 0.4em;
    padding: 0;
    color: var(--_muted);
    font-size: 0.875em;
    font-weight: 600;
  }
  [part='slot'] {
    padding: 0.6em 0.25em;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.7);
    font-size: 0.9375em;
    font-variant-numeric: tabular-nums;
  }
  [part='slot']:hover {
    border-color: var(--_accent);
  }
  [part='slot'][aria-pressed='true'] {
    border-color: var(--_accent);
    background: color-mix(in srgb, currentColor 10%, transparent);
    color: var(--_accent);
    font-weight: 700;
  }
  [part='choice'] {
    min-height: 1.35em;
  }
`;
