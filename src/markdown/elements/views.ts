import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Block } from '../rules/parse.js';
import type { Run } from '../rules/runs.js';

/** How the text in some blocks is drawn. */
export interface Painter {
  /** A block that stays the same is drawn again only when this changes. */
  readonly version: unknown;
  paint(runs: readonly Run[]): unknown;
}

/** What becomes of links. */
export interface Links {
  readonly origins?: string;
  /** What is said after the words of a link that is not followed. */
  readonly removed?: string;
}

/** Reads origins from a list, or from a text that parts them by spaces or commas. */
export const toOrigins = (value: unknown): string | undefined =>
  value == null ? undefined : [value].flat().join(' ').replaceAll(',', ' ').trim();

const urlOf = (address: string, base?: string): URL | undefined =>
  URL.canParse(address, base) ? new URL(address, base) : undefined;

/** The address to link to: a web page of this origin or of one in `origins`, or a mailbox or phone that they list. */
export function liveHref(href: string | undefined, origins = ''): string | undefined {
  const url = href ? urlOf(href, document.baseURI) : undefined;
  if (!url || !/^(https?|mailto|tel):$/.test(url.protocol) || url.username || url.password) return;
  const part = url.protocol.startsWith('http') ? 'origin' : 'href';
  const allowed = [location.origin, ...origins.split(/\s+/)].map((origin) => urlOf(origin)?.[part]);
  return allowed.includes(url[part]) ? url.href : undefined;
}

/** Among right-to-left words, the parts of 138****5678 would change places. */
const STARRED_FIGURE = /((?:\d\w{0,20})?(?:\*{1,20}\d\w{0,20})+)/;

function runView({ text, from, strong, em, del, code, href, labelEnd }: Run, { origins, removed }: Links): unknown {
  let view: unknown = text.includes('*')
    ? text.split(STARRED_FIGURE).map((part, index) => (index % 2 ? html`<bdi dir="ltr">${part}</bdi>` : part))
    : text;
  if (code) view = html`<code part="code">${view}</code>`;
  if (del) view = html`<del>${view}</del>`;
  if (em) view = html`<em>${view}</em>`;
  if (strong) view = html`<strong>${view}</strong>`;
  const address = liveHref(href, origins);
  if (address) return html`<a part="link" href=${address} rel="noreferrer">${view}</a>`;
  return from + text.length === labelEnd ? html`${view}<span data-note=${removed}></span>` : view;
}

export const runsView = (runs: readonly Run[], links: Links): unknown => runs.map((run) => runView(run, links));

/** A cell of a word or two stays on one line, and one of prose is not squeezed to a word a line. */
function lengthOf(runs: readonly Run[]): string {
  const text = runs.map(({ text }) => text).join('');
  return /^(.{0,6}|[ -ÿ]{0,12})$/.test(text) ? 'short' : text.length > 30 ? 'long' : '';
}

const isTask = ([first]: readonly Block[]): boolean => /^[☐☑]/.test(first?.runs[0]?.text ?? '');

function blockView({ type, blocks, runs, number, align, ...block }: Block, painter: Painter): unknown {
  const dir = block.dir ?? nothing;
  const inside = runs.length ? painter.paint(runs) : blocksView(blocks, painter);
  switch (type) {
    case 'paragraph':
      return html`<p dir=${dir}>${inside}</p>`;
    case 'heading':
      // A message's headings rank below the page's own.
      return html`<p dir=${dir} role="heading" aria-level=${Math.max(number!, 3)}>${inside}</p>`;
    case 'code':
      return html`<pre part="code code-block" dir="ltr">${inside}</pre>`;
    case 'quote':
      return html`<blockquote dir=${dir}>${inside}</blockquote>`;
    case 'list':
      return blocks[0]!.number === undefined
        ? html`<ul part="list" dir=${dir}>
            ${inside}
          </ul>`
        : html`<ol part="list" dir=${dir} start=${blocks[0]!.number}>
            ${inside}
          </ol>`;
    case 'item':
      return html`<li value=${number ?? nothing} ?data-task=${isTask(blocks)}>${inside}</li>`;
    case 'table':
      return html`<div class="scrolls" tabindex="0" dir=${dir}>
        <table part="table">
          <thead>
            ${blocksView(blocks.slice(0, 1), painter)}
          </thead>
          <tbody>
            ${blocksView(blocks.slice(1), painter)}
          </tbody>
        </table>
      </div>`;
    case 'row':
      return html`<tr>
        ${inside}
      </tr>`;
    case 'rule':
      return html`<hr />`;
    default:
      return type === 'title' && runs.length
        ? html`<th part="table-heading" scope="col" class=${align || nothing}>${inside}</th>`
        : html`<td part="table-cell" class="${align} ${lengthOf(runs)}">${inside}</td>`;
  }
}

/** Draws blocks as nodes, for a parent with the class `markdown`. */
export const blocksView = (blocks: readonly Block[], painter: Painter): unknown =>
  blocks.map((block) => guard([block, painter.version], () => blockView(block, painter)));
