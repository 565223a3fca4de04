import { css } from 'lit';

/** A table that scrolls: its hints and arrows, and the header that sticks. `addScrolling` sets the attributes. */
export const styles = css`
  [part='scroller'] {
    /* The header keeps the rows in place itself. */
    overflow-anchor: none;
    scroll-snap-type: x proximity;
    scroll-padding-inline-start: var(--_label);
    scroll-margin-top: var(--ge-sticky-top, 0px);
  }
  @container frame (max-width: 40em) {
    .columns [part='scroller'] {
      scroll-snap-type: x mandatory;
    }
  }
  thead [scope='col']:not(.corner) {
    scroll-snap-align: none start;
  }
  /* What gets the focus must not end up under the header. */
  tbody :is(button, a, select, [tabindex]) {
    scroll-margin-top: calc(7em + var(--ge-sticky-top, 0px));
  }

  /* A shade on each side that has more. */
  .window::before,
  .window::after {
    content: '';
    position: absolute;
    z-index: 1;
    inset-block: 1px;
    width: 0.8em;
    background: linear-gradient(to right, #7c828e40, transparent);
    opacity: 0;
    pointer-events: none;
    transition: opacity 0.15s;
  }
  .window::before {
    inset-inline-start: calc(var(--_label) + 1px);
  }
  .window::after {
    inset-inline-end: 1px;
    border-radius: var(--_radius) 0 0 var(--_radius);
  }
  .window:dir(rtl)::before,
  .window:dir(ltr)::after {
    scale: -1 1;
  }
  [more-before] .window::before,
  [more-after] .window::after {
    opacity: 1;
  }

  .arrows {
    gap: 0.35em;
    margin-inline-start: auto;
  }
  :is([more-before], [more-after]) .arrows {
    display: flex;
  }
  .arrows button {
    display: grid;
    place-content: center;
    width: 2em;
    height: 2em;
    border: 1px solid var(--_line);
    border-radius: 50%;
    opacity: 0.35;
    cursor: default;
  }
  /* Classes, because with a part selector each change of these attributes would restyle every cell. */
  [more-before] .previous,
  [more-after] .next {
    background: var(--_wash);
    opacity: 1;
    cursor: pointer;
  }
  .arrows button::before {
    content: '';
    padding: 0.2em;
    border: solid;
    border-width: 2px 2px 0 0;
    transform: translateX(-15%) rotate(45deg);
  }
  [part='previous']:dir(ltr),
  [part='next']:dir(rtl) {
    scale: -1 1;
  }

  thead {
    top: calc(var(--_line-at, 0px) - var(--_lift, 0px));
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
    [stuck] thead {
      box-shadow:
        0 1px var(--_line),
        0 0.25em 0.75em #0000001a;
    }
    [stuck] thead + tbody::before {
      content: '';
      display: block;
      height: var(--_slack);
    }
  }

  .page .pin {
    position: sticky;
    top: var(--ge-sticky-top, 0px);
  }
  .page [part='scroller'] {
    max-height: none;
    overflow-y: hidden;
  }
  .page:not([more-before], [more-after]) .scroller {
    --_line-at: var(--ge-sticky-top, 0px);
    overflow: clip;
  }
  .page:is([more-before], [more-after]) thead {
    translate: 0 var(--_travel);
  }
  @media print {
    .window::before,
    .window::after {
      display: none;
    }
  }
`;
