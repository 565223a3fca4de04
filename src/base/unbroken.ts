import { css, html } from 'lit';

/** A number with the sign or prefix before it, as in "A-20417", and the unit after it. */
const FIGURE = /((?:[A-Z]{1,4}-|[A-Z]{0,3}\p{Sc}?)\d[\d.,]{0,20}(?:\s?(?:\p{sc=Han}{1,2}|[^\s(（\p{sc=Han}]{1,12}))?)/u;

export const unbrokenStyles = css`
  .unbroken {
    white-space: nowrap;
  }
`;

/** A text in which no figure parts from its unit at a line's end. */
export const unbroken = (text: string): unknown[] =>
  text.split(FIGURE).map((part, index) => (index % 2 ? html`<span class="unbroken">${part}</span>` : part));
