import { css } from 'lit';

export const styles = css`
  @media screen {
    .scroller {
      /* The header keeps the rows in place itself. */
      overflow-anchor: none;
      overscroll-behavior-x: contain;
      scroll-snap-type: x proximity;
      scroll-padding-inline-start: var(--_label);
      scroll-margin-top: var(--ge-sticky-top, 0px);
      @container frame (width <= 40em) {
        .columns & {
          scroll-snap-type: x mandatory;
        }
      }
    }
    [scope='col']:not(.corner) {
      scroll-snap-align: none start;
    }
    /* What gets the focus must not end up under the header. */
    tbody :is(a, button, select, [tabindex]) {
      scroll-margin-top: calc(7em + var(--ge-sticky-top, 0px));
    }
    /* A shade on each side that has more. */
    :is([more-before], [more-after], [more-below]) .window::after {
      content: '';
      position: absolute;
      inset: 1px;
      padding-left: var(--_label);
      border-radius: var(--_radius);
      background: linear-gradient(to right, var(--_before, #0000), #0000 0.8em calc(100% - 0.8em), var(--_after, #0000))
        content-box;
      pointer-events: none;
    }

    .window:dir(rtl)::after,
    .previous:dir(ltr),
    .next:dir(rtl) {
      scale: -1 1;
    }
    [more-before] .window::after {
      --_before: #7c828e40;
    }
    [more-after] .window::after {
      --_after: #7c828e40;
    }
    [more-below] .window::after {
      box-shadow: inset 0 -1em 1em -1em #7c828e80;
    }
    :is([more-before], [more-after]) .arrows {
      display: flex;
      gap: 0.4em;
      margin-inline-start: auto;
    }
    .arrows button {
      display: grid;
      place-content: center;
      width: 2.3em;
      height: 2.3em;
      border: 1px solid var(--_line);
      border-radius: 50%;
      opacity: 0.35;
      &::before {
        content: '';
        padding: 0.23em;
        border: solid;
        border-width: 2px 2px 0 0;
        transform: translateX(-15%) rotate(45deg);
      }
    }
    /* Classes, because with a part selector each change of these attributes would restyle every cell. */
    [more-before] .previous,
    [more-after] .next {
      background: var(--_wash);
      opacity: 1;
    }

    thead {
      top: calc(var(--_line-at, 0px) - var(--_slack, 0px));
    }
    .frame thead[stuck] {
      top: var(--_line-at, 0);
      margin-top: var(--_slack);
      box-shadow: 0 0.25em 0.75em #0000001a;
      [part='product'] {
        padding-block: 0.5em;
      }
      .product {
        flex-wrap: nowrap;
        align-self: start;
        gap: 0;
        min-height: 0;
        padding: 0;
      }
      .picture {
        /* Nothing, in a column of less than 12em. */
        width: clamp(0px, (100% - 12em) * 1000, 2.5em);
        margin-inline-end: clamp(0px, (100% - 12em) * 1000, 0.65em);
        aspect-ratio: 1;
      }
      [part='name'] {
        -webkit-line-clamp: 2;
        min-height: 0;
        padding: 0;
      }
      /* These stay in reach of the keyboard, which brings the full header back. */
      .icon,
      select,
      .no-picker,
      slot {
        position: absolute;
        display: block;
        width: 1px;
        overflow: hidden;
        clip-path: inset(50%);
      }
      /* A phone on its side has room for little more than the names. */
      @media (height < 30em) {
        [part='buy'] {
          display: none;
        }
      }
    }

    .page {
      .pin {
        position: sticky;
        top: var(--ge-sticky-top, 0px);
      }
      .scroller {
        max-height: none;
        overflow-y: hidden;
      }
      &:not([more-before], [more-after]) .scroller {
        --_line-at: var(--ge-sticky-top, 0px);
        overflow: clip;
      }
      &:is([more-before], [more-after]) thead {
        translate: 0 var(--_travel);
      }
    }
  }
`;
