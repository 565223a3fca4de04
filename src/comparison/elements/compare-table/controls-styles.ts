import { css } from 'lit';

export const styles = css`
  [part='remove'] {
    position: absolute;
    top: -0.45em;
    inset-inline-end: -0.35em;
    background: var(--_surface);
    color: var(--_muted);
    box-shadow: 0 0 0 1px var(--_line);
    .rows & {
      top: calc(50% - 12px);
    }
  }
  .product:has(> button) {
    padding-inline-end: 1.25em;
  }
  select,
  .no-picker,
  [part='buy'] {
    min-height: 2.6em;
    border-radius: calc(var(--_radius) * 0.7);
    font-size: 0.875em;
    font-weight: 400;
  }
  select {
    width: 100%;
    padding-inline: calc(var(--_pad) * 0.6) calc(var(--_pad) * 0.6 + 0.6em);
    border: 1px solid var(--_line);
    /* The arrow. A strict CSP would refuse a picture. */
    background: conic-gradient(from -45deg at bottom, currentColor 25%, #0000 0) right calc(var(--_pad) * 0.6) center /
      0.6em 0.3em no-repeat var(--_surface);
    text-overflow: ellipsis;
    appearance: none;
    cursor: pointer;
    &:dir(rtl) {
      background-position-x: calc(var(--_pad) * 0.6);
    }
    /* Also after a tap on the buy button. */
    &:focus {
      outline: 2px solid var(--_accent);
    }
    @media (forced-colors: active) {
      appearance: auto;
    }
  }
  .rows .no-picker {
    display: none;
  }
  [part='buy'] {
    --_letter: 0.71;
    display: grid;
    place-content: center;
    padding: 0.3em 0.15em;
    color: inherit;
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
    text-decoration: none;
    &:disabled {
      background: var(--_wash);
      color: var(--_muted);
      cursor: not-allowed;
    }
    &[data-state='adding'] {
      opacity: 0.75;
      cursor: progress;
    }
    &[data-state='added'] > ::before {
      content: '✓ ' / '';
    }
  }
  [part='buy-status'] {
    color: var(--_bad);
    &[data-state^='un'] {
      color: var(--_warn);
    }
    b {
      display: block;
    }
  }
  /* A table that sells has larger pictures, and its buttons line up. */
  .showcase {
    .window {
      --_image: var(--ge-image-size, 14em);
    }
    [part='product'] {
      grid-template: 1fr / minmax(0, max(14em, var(--_image)));
    }
    .product {
      align-content: start;
      min-height: 0;
      &:has(> .picture) {
        padding: 0;
      }
    }
    .picture {
      aspect-ratio: 4 / 3;
      border-radius: 0;
      ~ button {
        margin: calc(1.6 * var(--_pad) - 0.8em);
      }
    }
    img {
      object-position: 0;
    }
    img:dir(rtl) {
      object-position: 100%;
    }
    /* A phone on its side needs the room for values. */
    @media (height < 30em) {
      .picture {
        display: none;
      }
      .product [part='name'] {
        --_letter: 0.95;
        padding-inline-end: 2em;
        -webkit-line-clamp: 2;
      }
    }
  }
  @container frame (width <= 40em) {
    .columns .product:has(> button) {
      padding: 0;
      > a:first-child {
        padding-top: 1.25em;
      }
    }
    select,
    .no-picker {
      min-height: 2.3em;
      letter-spacing: -0.03em;
    }
  }
  @media print {
    [part^='buy'] {
      display: none;
    }
  }
`;
