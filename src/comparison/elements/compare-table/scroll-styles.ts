import { css } from 'lit';

/** The box that the table scrolls in, its hints, and the header that sticks. `Scrolling` sets the attributes. */
export const scrollStyles = css`
  .window {
    position: relative;
    isolation: isolate;
  }
  [part='scroller'] {
    position: relative;
    isolation: isolate;
    overflow: auto;
    max-height: var(--ge-max-height, 85vh);
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
    /* The header keeps the rows in place itself. */
    overflow-anchor: none;
    overscroll-behavior-x: contain;
    scroll-snap-type: x proximity;
    scroll-padding-inline-start: var(--_label);
    scroll-margin-top: var(--ge-sticky-top, 0px);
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

  thead {
    position: sticky;
    top: calc(var(--_line-at, 0px) - var(--_lift, 0px));
    z-index: 2;
    background: var(--_surface);
    box-shadow: 0 1px var(--_line);
  }
  @media screen {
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
  .page:not([more-before], [more-after]) [part='scroller'] {
    --_line-at: var(--ge-sticky-top, 0px);
    overflow: clip;
  }
  .page:is([more-before], [more-after]) thead {
    translate: 0 var(--_travel);
  }
`;
