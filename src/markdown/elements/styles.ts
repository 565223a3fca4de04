import { css } from 'lit';

export const markdownStyles = css`
  .markdown {
    line-height: 1.55;
    overflow-wrap: break-word;
  }
  .markdown :where(p, pre, blockquote, ul, ol, hr, .scrolls) {
    margin: 0.7em 0 0;
  }
  .markdown :is(li > *, li + li) {
    margin-top: 0.3em;
  }
  .markdown p {
    white-space: pre-line;
    /* The block's direction counts, and not that of a paragraph's first letter. */
    unicode-bidi: isolate;
    text-align: start;
  }
  .markdown :is(strong, th, [role='heading']) {
    font-weight: 600;
  }
  .markdown [role='heading'] {
    margin-top: 1em;
    font-size: 1.0625em;
  }
  :is(.markdown, .markdown li, .markdown blockquote) > :first-child {
    margin-top: 0;
  }
  .markdown :is(ul, ol) {
    padding-inline-start: 1.6em;
  }
  .markdown ul > [data-task] {
    margin-inline-start: -1.2em;
    list-style: none;
  }
  .markdown [data-note]::after {
    content: ' ' attr(data-note);
    color: var(--_muted);
    font-size: 0.8125em;
  }
  .markdown a {
    color: var(--_accent);
    text-underline-offset: 0.2em;
  }
  .markdown :is(code, pre) {
    padding: 0.1em 0.3em;
    border-radius: 0.3em;
    background: var(--_wash);
    font-family: ui-monospace, monospace;
    font-size: 0.875em;
    unicode-bidi: plaintext;
  }
  .markdown pre {
    padding: 0.75em 1em;
    white-space: pre-wrap;
  }
  .markdown blockquote {
    padding-inline-start: 0.9em;
    border-inline-start: 3px solid var(--_line);
  }
  .markdown hr {
    border: 0;
    border-top: 1px solid var(--_line);
  }
  .markdown .scrolls {
    --_end: right;
    overflow-x: auto;
    animation-timeline: scroll(self inline);
  }
  .markdown .scrolls:dir(rtl) {
    --_end: left;
  }
  /* A table fades out at its edge for as long as there is more to scroll to. The mask would hide a focus ring. */
  .markdown .scrolls:not(:focus-visible) {
    animation-name: more;
  }
  @keyframes more {
    0%,
    99% {
      mask: linear-gradient(to var(--_end), #000 calc(100% - 4em), #0000);
    }
  }
  .markdown table {
    border-collapse: collapse;
    font-size: 0.9375em;
  }
  .markdown :is(th, td) {
    min-width: 3.4em;
    padding: 0.4em 0.6em;
    border-bottom: 1px solid var(--_line);
    text-align: start;
    vertical-align: baseline;
    white-space: pre-line;
  }
  .markdown td + .short {
    white-space: nowrap;
  }
  .markdown .long {
    min-width: 11em;
  }
  .markdown :is(th, td):first-child {
    padding-inline-start: 0;
  }
  .markdown .center {
    text-align: center;
  }
  .markdown .right {
    text-align: end;
  }
`;
