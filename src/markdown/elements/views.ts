import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Block, ListItem, Passage, Run, Table } from '../rules/types.js';
import { liveHref } from './links.js';

/** How the text in some blocks is drawn. */
export interface Painter {
  /** A block, item or row that stays the same is drawn again only when this changes. */
  readonly version: unknown;
  paint(passage: Passage): unknown;
}

/** Among right-to-left words, the parts of 138****5678 would change places. */
const STARRED_FIGURE = /((?:\d\w{0,20})?(?:\*{1,20}\d\w{0,20})+)/;

function runView({ text, strong, em, del, code, href }: Run, origins?: string): unknown {
  let view: unknown = text.includes('*')
    ? text.split(STARRED_FIGURE).map((part, index) => (index % 2 ? html`<bdi dir="ltr">${part}</bdi>` : part))
    : text;
  if (code) view = html`<code part="code">${view}</code>`;
  if (del) view = html`<del>${view}</del>`;
  if (em) view = html`<em>${view}</em>`;
  if (strong) view = html`<strong>${view}</strong>`;
  const address = liveHref(href, origins);
  return address ? html`<a part="link" href=${address} rel="noreferrer">${view}</a>` : view;
}

export const runsView = (runs: readonly Run[], origins?: string): unknown => runs.map((run) => runView(run, origins));

const each = <Item>(items: readonly Item[], { version }: Painter, view: (item: Item) => unknown): unknown =>
  items.map((item) => guard([item, version], () => view(item)));

function tableView({ align, dir, rows: [header = [], ...rows] }: Block & Table, painter: Painter): unknown {
  const cell = (passage: Passage, index: number): unknown =>
    html`<td part="table-cell" class=${align[index] ?? nothing}>${painter.paint(passage)}</td>`;
  const heading = (passage: Passage, index: number): unknown =>
    passage.length
      ? html`<th part="table-heading" scope="col" class=${align[index] ?? nothing}>${painter.paint(passage)}</th>`
      : cell(passage, index);
  // prettier-ignore
  return html`<div class="scrolls" tabindex="0" dir=${dir ?? nothing}><table part="table">
    <thead><tr>${header.map(heading)}</tr></thead>
    <tbody>${each(rows, painter, (cells) => html`<tr>${cells.map(cell)}</tr>`)}</tbody>
  </table></div>`;
}

// prettier-ignore
function blockView(block: Block, painter: Painter): unknown {
  const dir = block.dir ?? nothing;
  switch (block.type) {
    case 'paragraph':
      return html`<p dir=${dir}>${painter.paint(block.passage)}</p>`;
    case 'heading':
      // A message's headings rank below the page's own.
      return html`<p dir=${dir} role="heading" aria-level=${Math.max(block.depth, 3)}>${painter.paint(block.passage)}</p>`;
    case 'code':
      return html`<pre part="code code-block" dir="ltr">${painter.paint(block.passage)}</pre>`;
    case 'quote':
      return html`<blockquote dir=${dir}>${blocksView(block.blocks, painter)}</blockquote>`;
    case 'list': {
      const first = block.items[0]!.number;
      const items = each(block.items, painter, ({ number, blocks }: ListItem) =>
        html`<li value=${number ?? nothing}>${blocksView(blocks, painter)}</li>`);
      return first === undefined
        ? html`<ul part="list" dir=${dir}>${items}</ul>`
        : html`<ol part="list" dir=${dir} start=${first}>${items}</ol>`;
    }
    case 'table':
      return tableView(block, painter);
    case 'rule':
      return html`<hr />`;
  }
}

/** Draws blocks as nodes, for a parent with the class `markdown`. */
export const blocksView = (blocks: readonly Block[], painter: Painter): unknown =>
  each(blocks, painter, (block) => blockView(block, painter));
