import { css, html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Call } from '../../../core/tools/types.js';
import type { DeliveryLine, DeliverySnapshot } from '../../rules/types.js';
import { daysView } from '../days-view.js';
import type { cardsView } from '../evidence/view.js';
import type { DeliveryWording } from '../time-words.js';
import { itemWords, lineWords } from './words.js';

/** Each line with its verdict, and with its two cards where `cards` can draw them. */
export function linesView(
  snapshot: DeliverySnapshot,
  wording: DeliveryWording,
  cards?: typeof cardsView,
): TemplateResult {
  const { items = [], calls, status, method } = snapshot;
  const callsOf = new Map(items.map(({ productId }): [unknown, Call[]] => [productId, []]));
  for (const call of calls) callsOf.get(call.args.productId)?.push(call);
  const lineView = (line: DeliveryLine): TemplateResult =>
    html`<li
      part="item"
      data-product=${line.productId}
      data-verdict=${line.verdict ?? (status === 'loading' && !line.reason ? status : 'idle')}
      data-reason=${line.reason ?? nothing}
    >
      <p>
        <b>${itemWords(line, snapshot, wording)}</b>
        <span>${daysView(lineWords(line, snapshot, wording), [line], line, wording)}</span>
      </p>
      ${line.reason === 'nothing-to-ship' ? nothing : cards?.(line, callsOf.get(line.productId)!, wording)}
    </li>`;
  const drawnOnce = (line: DeliveryLine): unknown =>
    guard([line, line.verdict ?? status, method, wording, cards, ...callsOf.get(line.productId)!], () =>
      lineView(line),
    );
  return html`<ul>
    ${items.map(drawnOnce)}
  </ul>`;
}

export const styles = css`
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    margin-top: 0.75em;
    padding-top: 0.75em;
    border-top: 1px solid var(--_line);
  }
  li > p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 1em;
  }
  li > p > span {
    font-size: 0.875em;
  }
  li .cards {
    margin-top: 0.5em;
    font-size: 0.875em;
  }
`;
