import { css } from 'lit';

export const styles = css`
  [colspan] {
    flex: var(--_span) 1 calc(var(--_span) * 50% / var(--_count));
  }
  .groups {
    min-height: 0;
  }
  [part='group'] {
    padding: 0;
    background: var(--_wash);
    button {
      position: sticky;
      inset-inline-start: 0;
      padding: 0.7em calc(var(--_pad) / 0.875);
      font-size: 0.875em;
      font-weight: 650;
      text-align: start;
      outline-offset: -2px;
      &::after {
        content: '';
        display: inline-block;
        margin: 0 0.7em 0.2em;
        padding: 0.18em;
        border: solid;
        border-width: 0 1.5px 1.5px 0;
        rotate: 45deg;
      }
      &[aria-expanded='false']::after {
        margin-bottom: -0.05em;
        rotate: 225deg;
      }
    }
  }
  [part='source'] {
    font-size: 0.75em;
    overflow-wrap: anywhere;
  }
  [part~='choice'] {
    --_largest: 0.875em;
  }
  .frame [part~='differs'] {
    background-image: linear-gradient(#f5b3011c 0 0);
    &[scope] {
      color: inherit;
      font-weight: 700;
    }
  }
  @media screen {
    .columns .long [part='row'] {
      content-visibility: auto;
      contain-intrinsic-height: auto 3em;
    }
    .rows .window {
      --_label: max(var(--ge-label-width, clamp(15em, 28cqi, 22em)), var(--_header));
      --_column: var(--ge-column-width, 8.75em);
      --_image: var(--ge-image-size, 2.5em);
    }
    .rows [scope='row'] {
      --_room: var(--_label) - 2 * var(--_pad) - 1em;
    }
    .rows [aria-expanded] {
      inset-inline-start: calc(var(--_label) / 0.875);
    }
  }
  .rows tbody :is(th, td) {
    padding-block: 0.55em;
    align-content: center;
  }
  @container frame (width <= 40em) {
    .rows .window {
      --_label: max(var(--ge-label-width, 9.5em), var(--_header));
      --_column: var(--ge-column-width, 7.75em);
    }
    .rows .picture {
      display: none;
    }
  }
`;
