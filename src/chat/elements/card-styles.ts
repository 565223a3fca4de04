import { css } from 'lit';

/** Cards and questions. */
export const cardStyles = css`
  /* What an assistant says on its way to a call is not worth a button of its own. */
  .message:has(+ :is(.calls, .tool)) .copy,
  .args:not(:has(*)) {
    display: none;
  }
  .calls > .tool {
    margin-top: 0.5em;
  }
  summary {
    width: fit-content;
    padding-block: 0.3em;
    color: var(--_muted);
    font-size: 0.8125em;
    cursor: pointer;
  }
  .question {
    padding-inline-start: 0.8em;
    border-inline-start: 3px solid var(--_accent);
  }
  .tool {
    padding: 0.65em 0.9em;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
  }
  .tool > p + :is(p, div),
  .tool ::slotted(*) {
    margin-top: 0.3em;
  }
  .head,
  .args,
  .actions {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0.15em 1em;
  }
  .head {
    justify-content: space-between;
    font-size: 0.875em;
  }
  .badge {
    color: var(--_status, var(--_muted));
    font-weight: 600;
  }
  [data-reason] .badge::before,
  [data-status='completed'] .badge::before {
    background: currentColor;
  }
  [data-status='completed'] {
    --_status: var(--_good);
  }
  [data-status='failed'],
  .in-doubt {
    --_status: var(--_warn);
  }
  [data-status='denied']:not(.declined) {
    --_status: var(--_bad);
  }
  [data-status='awaiting-approval'] {
    --_status: var(--_accent);
    border-color: var(--_accent);
  }
  .args {
    color: var(--_muted);
    font-size: 0.8125em;
  }
  .tool > .actions {
    gap: 0.5em;
    margin-top: 0.7em;
  }
`;
