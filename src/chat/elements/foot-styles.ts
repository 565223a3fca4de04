import { css } from 'lit';

/** The banner, the composer and the buttons that show an icon. */
export const footStyles = css`
  .foot {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    padding: 0 1em 1em;
  }
  .foot > div {
    width: 100%;
  }
  .icon {
    flex: none;
    display: grid;
    place-content: center;
    width: 2.75em;
    height: 2.75em;
    border-radius: calc(var(--_radius) * 0.7);
    color: var(--_muted);
    outline-offset: -2px;
  }
  .icon:hover {
    background: var(--_wash);
  }
  .foot > .icon {
    margin-block: 0.15em;
    margin-inline: -0.6em 0.25em;
  }
  .latest,
  .latest:hover {
    position: absolute;
    bottom: calc(100% + 0.6em);
    left: 50%;
    translate: -50%;
    background: var(--_surface);
    box-shadow: 0 2px 8px #0003;
  }
  .banner,
  .foot [data-load-error] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em;
    margin-bottom: 0.75em;
    padding: 0.7em 1em;
    border: 1px solid var(--_bad);
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_bad) 7%, transparent);
  }
  .banner p {
    flex: 1 1 16em;
  }
  .banner .button {
    background: var(--_surface);
    font-size: 1em;
  }
  .banner b {
    display: block;
    color: var(--_bad);
  }
  form {
    flex: 1 1 0;
    min-width: 0;
    display: flex;
    align-items: end;
    gap: 0.4em;
    padding: 0.4em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_wash);
  }
  form:has(textarea:focus) {
    outline: 2px solid var(--_accent);
    outline-offset: -1px;
  }
  textarea {
    flex: 1;
    min-width: 0;
    max-height: 9em;
    padding: 0.375em 0.5em;
    border: 0;
    outline: 0 !important;
    background: none;
    color: inherit;
    font: inherit;
    /* iOS zooms in on a smaller field. */
    font-size: max(1em, 16px);
    resize: none;
    field-sizing: content;
  }
  ::placeholder {
    color: var(--_muted);
  }
  :disabled {
    opacity: 0.55;
    cursor: not-allowed;
  }
`;
