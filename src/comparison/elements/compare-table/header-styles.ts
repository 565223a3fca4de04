import { css } from 'lit';

/** A product's header: at rest, in a table that sells (`showcase`), on a phone, and while it sticks. */
export const headerStyles = css`
  /* With a height of their own, the headers can be as tall as the tallest, and their buttons line up. */
  .columns:where(.showcase) table {
    height: 1px;
  }
  thead [part='product'] {
    height: 100%;
    vertical-align: top;
  }
  .header {
    position: relative;
    display: flex;
    flex-flow: column;
    gap: 0.5em;
    height: 100%;
  }
  .product {
    position: relative;
    display: flex;
    flex: auto;
    flex-wrap: wrap;
    align-content: start;
    align-items: center;
    gap: 0.5em 0.65em;
  }
  /* The rows stay where they are if it turns out that no product has a picture. */
  .columns:where(:not(.showcase, [stuck])) .product {
    min-height: min(var(--_image), 4em);
    align-content: center;
  }
  .picture {
    flex: none;
    width: min(var(--_image), 100%);
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: calc(var(--_radius) * 0.7);
    background: var(--_wash);
  }
  img {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  [part='name'] {
    /* Beside the picture only with room for a long word, so that a name that arrives seldom moves the rows. */
    flex: 1 1 max(8.25em, var(--_letters) * 0.62em + 0.75em);
    min-width: 0;
    color: inherit;
    font-weight: 600;
    line-height: 1.25;
    text-decoration: none;
  }
  [part='name'][href]:hover {
    text-decoration: underline;
  }
  /* The picture is part of the link. */
  [part='name'][href]::before {
    content: '';
    position: absolute;
    inset: 0;
  }
  [part='remove'] {
    position: absolute;
    top: -0.5em;
    inset-inline-end: -0.75em;
    background: var(--_surface);
    color: var(--_muted);
  }
  [part='name']:not(:last-child) {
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
  .header ::slotted(*) {
    align-self: start;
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
    width: 100%;
    height: 2.6em;
    padding-inline: 0.7em 1.7em;
    border: 1px solid var(--_line);
    /* Two halves of an arrow. A strict CSP would refuse a picture. */
    background:
      linear-gradient(45deg, transparent 50%, currentColor 0) right 1em center / 0.32em 0.32em no-repeat,
      linear-gradient(135deg, currentColor 50%, transparent 0) right 0.7em center / 0.32em 0.32em no-repeat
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
      left 0.7em center,
      left 1em center;
  }
  [part='buy'] {
    padding: 0.3em 0.5em;
    border: 1px solid transparent;
    background: var(--_accent);
    font-weight: 600;
    line-height: 1.15;
  }
  /* Black or white, whichever reads on the accent. The button keeps the text colour, from which the accent comes. */
  [part='buy']:enabled span {
    color: oklch(from var(--_accent) clamp(0, (0.6 - l) * 1000, 1) 0 0);
  }
  [part='buy']:enabled:hover {
    filter: brightness(1.1);
  }
  [part='buy']:disabled {
    background: var(--_wash);
    cursor: not-allowed;
  }
  [part='buy']:disabled span {
    color: var(--_muted);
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
    .window {
      --_image: var(--ge-image-size, 4em);
    }
    .columns .header {
      gap: 0.4em;
    }
    .columns .product {
      min-height: 0;
      align-content: start;
    }
    [part='buy'] {
      padding-inline: 0.15em;
    }
    .columns .product [part='name'] {
      --_largest: 0.9em;
      flex-basis: 100%;
      padding: 0;
    }
    .columns .picture ~ [part='name'] {
      min-height: 2.5em;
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
      padding-inline-start: 0.5em;
    }
    .rows [part='name']:not(:last-child) {
      padding-inline-end: 1.25em;
    }
    .rows .picture {
      display: none;
    }
  }

  @media screen {
    [stuck].frame thead [part='product'] {
      padding-block: 0.5em;
    }
    [stuck].frame thead .product {
      flex-wrap: nowrap;
      gap: 0;
    }
    [stuck].frame thead .picture {
      /* Nothing, in a column of less than 12em. */
      width: clamp(0px, (100% - 12em) * 1000, 2.5em);
      margin-inline-end: clamp(0px, (100% - 12em) * 1000, 0.65em);
      aspect-ratio: 1;
    }
    [stuck].frame thead .product [part='name'] {
      display: -webkit-box;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 2;
      min-height: 0;
      padding: 0;
      overflow: hidden;
    }
    [stuck].frame thead [part='buy'] {
      min-height: 2.1em;
    }
    /* These stay in reach of the keyboard, which brings the full header back. */
    [stuck].frame thead .header :is([part='remove'], [part='picker'], .no-picker, slot) {
      position: absolute;
      display: block;
      width: 1px;
      height: 1px;
      min-height: 0;
      padding: 0;
      overflow: hidden;
      clip-path: inset(50%);
    }
    /* A phone on its side has room for little more than the names. */
    @media (max-height: 30em) {
      [stuck].frame thead :is(.picture, [part='buy']) {
        display: none;
      }
    }
  }
`;
