import { css } from 'lit';

export const styles = css`
  [part~='answer'] {
    display: grid;
    gap: 0.65em;
    padding: 1em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
  }
  [part~='accepted'] {
    --_ink: var(--_good);
    --_sign: '✓';
  }
  [part~='rejected'] {
    --_ink: var(--_bad);
    --_sign: '✕';
  }
  [part~='answer'] > * {
    margin: 0;
    margin-inline-start: 2em;
  }
  [part='status'] {
    position: relative;
    margin: 0;
    padding-inline-start: 2em;
  }
  b {
    display: block;
    color: var(--_ink, var(--_muted));
    font-weight: 600;
  }
  b::before {
    content: var(--_sign, '…');
    position: absolute;
    inset-inline-start: 0;
    width: 1.35em;
    border-radius: 50%;
    background: color-mix(in srgb, currentColor 14%, transparent);
    text-align: center;
  }
  ul {
    padding: 0;
    list-style: none;
  }
  li + li {
    margin-top: 0.5em;
  }
  li > span {
    margin-inline-end: 0.4em;
  }
  [part='show'] {
    color: var(--_accent);
    font-size: 0.8125em;
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
  figure {
    display: grid;
    gap: 0.2em;
    padding: 0.75em 1em;
    border-radius: calc(var(--_radius) * 0.7);
    background: var(--_wash);
  }
  @media print {
    [part='show'] {
      display: none;
    }
  }
`;
