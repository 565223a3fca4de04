import { css } from 'lit';

/** The controls in a product's header, and the larger header of a table that sells (`showcase`). */
export const styles = css`
  [part='remove'] {
    position: absolute;
    width: 24px;
    height: 24px;
    border-radius: 50%;
    font: 16px/1 system-ui;
    top: -0.5em;
    inset-inline-end: -0.75em;
    background: var(--_surface);
    color: var(--_muted);
  }
  [part='name']:where(:not(:last-child)) {
    padding-inline-end: 0.75em;
  }
  .rows [part='remove'] {
    top: calc(50% - 12px);
  }
  [part='remove']:hover {
    color: inherit;
    box-shadow: 0 0 0 1px;
  }
  [part='remove']::before {
    content: '×';
  }

  [part='picker'],
  .no-picker,
  [part='buy'] {
    flex: none;
    min-height: 2.6em;
    border-radius: calc(var(--_radius) * 0.7);
    font: inherit;
    font-size: 0.875em;
    font-weight: 400;
  }
  [part='picker'] {
    --_arrow: 0.7em;
    width: 100%;
    height: 2.6em;
    padding-inline: 0.7em 1.7em;
    border: 1px solid var(--_line);
    /* Two halves of an arrow. A strict CSP would refuse a picture. */
    background:
      linear-gradient(45deg, transparent 50%, currentColor 0) right calc(var(--_arrow) + 0.3em) center / 0.32em 0.32em
        no-repeat,
      linear-gradient(135deg, currentColor 50%, transparent 0) right var(--_arrow) center / 0.32em 0.32em no-repeat
        var(--_surface);
    color: inherit;
    text-overflow: ellipsis;
    appearance: none;
    cursor: pointer;
  }
  /* Also after a tap on the buy button. */
  [part='picker']:focus {
    outline: 2px solid var(--_accent);
  }
  [part='picker']:dir(rtl) {
    background-position:
      left var(--_arrow) center,
      left calc(var(--_arrow) + 0.3em) center;
  }
  [part='buy'] {
    display: grid;
    place-content: center;
    padding: 0.3em 0.5em;
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
  }
  a[part='buy'] {
    color: inherit;
    text-decoration: none;
  }
  [part='buy']:disabled {
    background: var(--_wash);
    color: var(--_muted);
    cursor: not-allowed;
  }
  [part='buy'][data-state='adding'] {
    opacity: 0.75;
    cursor: progress;
  }
  [part='buy'][data-state='added'] span::before {
    content: '✓ ' / '';
  }
  [part='buy-status'] {
    color: var(--_bad);
    font-size: 0.8125em;
    font-weight: 400;
    overflow-wrap: anywhere;
  }
  [part='buy-status'][data-state='unknown'] {
    color: var(--_warn);
  }
  [part='buy-status'] b {
    display: block;
  }

  /* With a height of their own, the headers can be as tall as the tallest, and their buttons line up. */
  .showcase .header {
    height: 100%;
  }
  @container frame (width > 40em) {
    .showcase table:not(.long) thead [part='product'] {
      height: 100%;
    }
    .columns.showcase table:not(.long) {
      height: 1px;
    }
  }
  .columns.showcase .window {
    --_image: var(--ge-image-size, 14em);
  }
  .columns.showcase .header {
    max-width: max(14em, var(--_image));
  }
  .columns.showcase .picture {
    aspect-ratio: 4 / 3;
  }
  .columns.showcase [part='name'] {
    flex-basis: 100%;
  }
  .columns.showcase .picture ~ [part='remove'] {
    top: 0.35em;
    inset-inline-end: 0.35em;
  }
  .columns.showcase [part='remove']:not(:hover) {
    box-shadow: 0 0 0 1px var(--_line);
  }
  .columns.showcase .picture ~ [part='name'] {
    padding: 0;
  }
  .rows .no-picker {
    display: none;
  }

  @container frame (max-width: 40em) {
    [part='buy'] {
      padding-inline: 0.15em;
    }
    .columns [part='name']:first-child:not(:last-child) {
      padding-top: 1.25em;
    }
    .frame .product [part='remove'],
    .columns.showcase .picture ~ [part='remove'] {
      top: -0.4em;
      inset-inline-end: -0.35em;
    }
    [part='picker'] {
      --_arrow: 0.35em;
      height: auto;
      min-height: 2.2em;
      padding-inline: 0.35em 1em;
    }
    .rows [part='name']:not(:last-child) {
      padding-inline-end: 1.25em;
    }
  }
  @media (forced-colors: active) {
    [part='picker'] {
      appearance: auto;
    }
  }
  @media print {
    .header :is([part='buy'], [part='buy-status'], [part='remove']) {
      display: none;
    }
  }
`;
