import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Query } from '../../core/query/types.js';
import { recordsQuery } from '../../core/records/query.js';
import type { RecordsReading } from '../../core/records/read.js';
import type { RecordsSnapshot } from '../../core/records/types.js';
import type { ToolArgs } from '../../core/tools/types.js';
import type { FieldInput } from '../../core/values/fields.js';
import { readInteger } from '../../core/values/scalars.js';
import { recordsMessages } from '../../locales/record-lookup.js';
import type { CellRenderer } from '../shared/cell-renderer.js';
import { emit, reportProblem } from '../shared/events.js';
import { Localizer } from '../shared/localizer.js';
import { type Properties, toText } from '../shared/properties.js';
import { QueryElement } from '../shared/query-element.js';
import { theme } from '../shared/theme.js';
import { valueStyles } from '../shared/value-styles.js';
import { styles } from './styles.js';
import { headView, pagerView, rowView, statusWords } from './views.js';

const PAGE_SIZE = 50;

const rowOf = ({ target }: Event): HTMLElement | null => (target as Element).closest('tr');

/**
 * The records that a business tool found, with the time of its snapshot. The element calls the tool itself, or waits
 * for an agent's result. A reply to an earlier question is never shown.
 *
 * @tag record-lookup
 *
 * @fires {CustomEvent<{ recordId: string; queryId: string }>} record-open - The user opened a row. An id is no proof of access.
 *
 * @csspart status - The list's state in words, with `data-state` and `data-reason`. Its state is a part name too.
 * @csspart scroller - The box that the table scrolls in.
 * @csspart label - A column's header.
 * @csspart row - A record, with `data-record`. `selected` is a part name too.
 * @csspart open - A record's id, which is the button that opens it.
 * @csspart cell - A value, with `data-record`, `data-field`, `data-state` and `data-reason`. Its state and `field-<key>` are part names too.
 * @csspart note - The reason, count or was-price under a value.
 * @csspart price - A price. `was`, `was-price` and `tax` are in its note.
 * @csspart stock - The words for stock. Its tone, such as `tone-success`, is a part name too.
 * @csspart choice - A choice's badge. Its tone is a part name too.
 * @csspart rating - A rating, which holds `stars`.
 * @csspart retry - The button that asks again after the element's own call has failed.
 * @csspart pager - The controls under a list of several pages.
 * @csspart previous - The button for the page before.
 * @csspart page - The field with the page's number.
 * @csspart next - The button for the page after.
 *
 * @cssprop --ge-star - The colour of a rating's stars.
 * @cssprop --ge-max-height - The height at which the table starts to scroll. Defaults to `85vh`.
 */
export class RecordLookup extends QueryElement<RecordsSnapshot, RecordsReading> {
  static override styles = [theme, valueStyles, styles];

  static override properties: Properties = {
    tool: {},
    args: {},
    fields: {},
    caption: { read: toText },
    selected: { read: toText },
    renderCell: { attribute: false },
    pageSize: { attribute: 'page-size', read: (value) => Math.max(readInteger(value) ?? 0, 0) || PAGE_SIZE },
  };

  /** The tool to call. Defaults to `lookup_records`. */
  declare tool: string | null | undefined;
  /** The tool's arguments, compared by value. The attribute is JSON. With none, nothing is asked. */
  declare args: Readonly<ToolArgs> | string | null | undefined;
  /** The columns after the id. The attribute is JSON. */
  declare fields: readonly FieldInput[] | string | null | undefined;
  /** The table's name, for screen readers. */
  declare caption: string | null | undefined;
  /** The id of the record that the host has open, whose row is marked. */
  declare selected: string | null | undefined;
  /** Rows on a page. Defaults to 50. */
  declare pageSize: number;
  /** Draws a known cell: returns text, a node or a Lit template, or `undefined` for the kit's own. */
  declare renderCell: CellRenderer<{ readonly recordId: string }> | null | undefined;

  readonly #localizer = new Localizer(this, recordsMessages);
  /** The page on show, and the query that it was chosen for. */
  #place = { page: 1, queryId: null as string | null };

  constructor() {
    super();
    this.pageSize = PAGE_SIZE;
  }

  /** Clears what is shown and waits for an agent's result. Returns a fresh query id, to be sent along. */
  beginQuery(): string {
    const { queryController } = this;
    return queryController.observer.beginQuery(queryController.takeSetup(), recordsQuery(this, true), this.timeout);
  }

  /**
   * Shows an agent's result or failure if it is for the current query, and returns whether it was.
   * `queryId` defaults to the result's own.
   */
  applyResult(result: unknown, queryId?: string | null): boolean {
    // The inputs may have changed since the last update, in place too.
    this.queryController.invalidate();
    this.queryController.sync();
    try {
      return this.isConnected && this.queryController.observer.applyResult(result, queryId);
    } catch (error) {
      reportProblem(this, `applyResult: ${error}`);
      return false;
    }
  }

  protected override createQuery(): Query<RecordsReading, RecordsSnapshot> {
    return recordsQuery(this);
  }

  protected override render(): unknown {
    const { wording } = this.#localizer;
    const { state, reason, rows, queryId, problem } = this.snapshot;
    if (!rows.length || queryId !== this.#place.queryId) this.#place = { page: 1, queryId };
    const [main, note] = statusWords(this.snapshot, wording);
    const mayRetry = state === 'unknown' && !problem && !this.queryController.observer.isByAgent;
    return html`<div
        part="status ${state}"
        role="status"
        tabindex="-1"
        data-state=${state}
        data-reason=${reason ?? nothing}
      >
        <b>${main}</b> <small>${note}</small>
        ${mayRetry ? html`<button class="button" part="retry" @click=${this.#retry}>${wording.t('retry')}</button>` : nothing}
      </div>
      ${rows.length ? this.#tableView() : nothing}`;
  }

  #tableView(): TemplateResult {
    const { wording } = this.#localizer;
    const { rows, fields, queryId, status } = this.snapshot;
    const pages = Math.ceil(rows.length / this.pageSize);
    const page = (this.#place.page = Math.max(1, Math.min(this.#place.page, pages)));
    const shown = rows.slice((page - 1) * this.pageSize, page * this.pageSize);
    const open = (event: UIEvent): void => {
      // Dragging over a value selects it, and ends in a click.
      const isSelecting = event.detail && this.ownerDocument.getSelection()?.type === 'Range';
      if (isSelecting && !(event.target as Element).closest('button')) return;
      // A press in one row that ends in another is a click on neither.
      const recordId = rowOf(event)?.dataset.record;
      if (recordId) emit(this, 'record-open', { recordId, queryId });
    };
    return html`<div part="scroller">
        <table aria-busy=${status === 'loading'}>
          <caption class="visually-hidden">
            ${this.caption ?? wording.t('records.caption')}
          </caption>
          <thead>
            ${headView(fields, wording)}
          </thead>
          <tbody @click=${open} @keydown=${this.#onKey}>
            ${shown.map((row) => keyed(row.id, rowView(row, fields, row.id === this.selected, this, wording)))}
          </tbody>
        </table>
      </div>
      ${pages > 1 ? pagerView(page, pages, this.#turn, wording) : nothing}`;
  }

  #onKey(event: KeyboardEvent): void {
    const row = rowOf(event)!;
    const { key } = event;
    const next = key === 'ArrowDown' ? row.nextElementSibling : key === 'ArrowUp' && row.previousElementSibling;
    if (next) next.querySelector('button')!.focus();
    else if (event.target === row && (key === 'Enter' || key === ' ')) row.click();
    else return;
    event.preventDefault();
  }

  #retry(): void {
    // The button is about to go, and the keyboard's place must not go with it.
    this.renderRoot.querySelector<HTMLElement>('[part~=status]')!.focus();
    this.retry();
  }

  readonly #turn = (page: number): void => {
    this.#place.page = page;
    this.renderRoot.querySelector('[part=scroller]')!.scrollTop = 0;
    this.requestUpdate();
  };
}
