import { html, nothing } from 'lit';
import type { Block, Passage, Run, Table } from '../rules/types.js';
import { liveHref } from './links.js';

type PassageView = (passage: Passage) => unknown;

function runView({ text, strong, em, del, code, href }: Run, origins?: string): unknown {
  let view: unknown = text;
  if (code) view = html`<code>${view}</code>`;
  if (del) view = html`<del>${view}</del>`;
  if (em) view = html`<em>${view}</em>`;
  if (strong) view = html`<strong>${view}</strong>`;
  const address = liveHref(href, origins);
  return address ? html`<a part="link" href=${address} rel="noreferrer">${view}</a>` : view;
}

/** The runs of a stretch of a passage, cut to it. */
export function runsBetween({ runs }: Passage, start: number, end: number): Run[] {
  let next = 0;
  return runs.flatMap((run) => {
    const offset = next;
    next += run.text.length;
    const text = run.text.slice(Math.max(start - offset, 0), Math.max(end - offset, 0));
    return text ? { ...run, text } : [];
  });
}

export const runsView = (runs: readonly Run[], origins?: string): unknown => runs.map((run) => runView(run, origins));

function tableView({ align, rows: [header = [], ...rows] }: Table, view: PassageView): unknown {
  const headCell = (cell: Passage, index: number): unknown =>
    cell.text ? html`<th scope="col" class=${align[index] ?? nothing}>${view(cell)}</th>` : html`<td></td>`;
  const bodyCell = (cell: Passage, index: number): unknown =>
    html`<td class=${align[index] ?? nothing}>${view(cell)}</td>`;
  return html`<div class="scrolls" tabindex="0">
    <table>
      <thead>
        <tr>
          ${header.map(headCell)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          (cells) =>
            html`<tr>
              ${cells.map(bodyCell)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

function blockView(block: Block, view: PassageView): unknown {
  switch (block.type) {
    case 'paragraph':
      return html`<p dir="auto">${view(block.passage)}</p>`;
    case 'heading':
      // A message's headings rank below the page's own.
      return html`<p dir="auto" role="heading" aria-level=${Math.max(block.depth, 3)}>${view(block.passage)}</p>`;
    case 'code':
      return html`<pre>${view(block.passage)}</pre>`;
    case 'quote':
      return html`<blockquote>${blocksView(block.blocks, view)}</blockquote>`;
    case 'list': {
      const items = block.items.map((item) => html`<li>${blocksView(item, view)}</li>`);
      return block.first === undefined
        ? html`<ul>
            ${items}
          </ul>`
        : html`<ol start=${block.first}>
            ${items}
          </ol>`;
    }
    case 'table':
      return tableView(block, view);
    case 'rule':
      return html`<hr />`;
  }
}

/** Draws blocks as nodes, for a parent with the class `markdown`. `view` draws the text of each. */
export const blocksView = (blocks: readonly Block[], view: PassageView): unknown =>
  blocks.map((block) => blockView(block, view));
