import { css } from 'lit';

/** Groups, sources, highlights, and a long table. */
export const styles = css`
  [part='group'] {
    padding: 0;
    overflow-wrap: anywhere;
    background: var(--_wash);
  }
  [aria-expanded] {
    position: sticky;
    inset-inline-start: 0;
    padding: 0.7em calc(var(--_pad) / 0.875);
    font-size: 0.875em;
    font-weight: 650;
    text-align: start;
    outline-offset: -2px;
  }
  [aria-expanded]::after {
    content: '';
    display: inline-block;
    margin: 0 0.7em 0.2em;
    padding: 0.18em;
    border: solid;
    border-width: 0 1.5px 1.5px 0;
    rotate: 45deg;
  }
  [aria-expanded='false']::after {
    margin-bottom: -0.05em;
    rotate: 225deg;
  }

  [part='source'] {
    font-size: 0.75em;
    overflow-wrap: anywhere;
  }
  [part~='differs'] {
    background-image: linear-gradient(#f5b3011c 0 0);
  }
  [part~='label'][part~='differs'] {
    color: inherit;
    font-weight: 700;
  }

  /* A table's rows cannot skip rendering while off screen, but these can. Print keeps the table. */
  @media screen {
    .long,
    .long :where(thead, tbody, tr, th) {
      display: block;
    }
    .columns .long {
      width: calc(var(--_label) + var(--_count) * var(--_width));
      min-width: 100%;
      height: auto;
    }
    .long colgroup {
      display: none;
    }
    .long thead tr,
    .long [part='row'] {
      display: flex;
    }
    .long [part='row'] {
      min-height: 3em;
      content-visibility: auto;
      contain-intrinsic-height: auto 3em;
    }
    .long :is(td, [scope='col']) {
      /* A positioned cell's paint is reused while its neighbours change. */
      position: relative;
      flex: none;
      width: calc(var(--_values) / var(--_count));
      height: auto;
    }
    .long {
      --_values: calc(100% - var(--_label));
    }
    .long :is(.corner, [scope='row']) {
      position: sticky;
      flex: 1 1 0;
      min-width: 0;
    }
    /* A cell that has to be stretched is laid out twice. */
    .long :where([part='row']) > * {
      min-height: inherit;
      align-content: center;
    }
  }

  @container frame (max-width: 40em) {
    .columns [part='stars'] {
      display: block;
      width: fit-content;
      margin: 0;
      padding-block: 0.175em;
    }
  }
`;
