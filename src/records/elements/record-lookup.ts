import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { CellRenderer } from '../../base/cell-renderer.js';
import { filledSlots, whileConnected } from '../../base/connection.js';
import { coreTheme } from '../../base/core-theme.js';
import type { Listen, QueryEventMap } from '../../base/event-map.js';
import { emit, reportProblem } from '../../base/events.js';
import { fieldTheme } from '../../base/field-theme.js';
import { Localizer } from '../../base/localizer.js';
import { type Properties, toText } from '../../base/properties.js';
import { QueryElement } from '../../base/query-element.js';
import { rareValueStyles } from '../../base/rare-value-styles.js';
import { developerNote } from '../../base/state-view.js';
import { valueStyles } from '../../base/value-styles.js';
import { MAX_RECORDS } from '../../core/limits.js';
import type { Query } from '../../core/query/types.js';
import type { Call, ToolArgs } from '../../core/tools/types.js';
import type { FieldInput } from '../../core/values/fields.js';
import { readInteger } from '../../core/values/scalars.js';
import { applyResult, waitForAgent } from '../rules/agent.js';
import { RecordsBrowser } from '../rules/browser.js';
import { type Asking, recordsQuery } from '../rules/query.js';
import type { RecordsSnapshot } from '../rules/types.js';
import { recordsMessages } from '../texts/record-lookup.js';
import { styles } from './styles.js';
import { headView, pagerView, rowView, type Scene, statusWords } from './views.js';

const PAGE_SIZE = 50;

/** A very wide list gets its cells this many columns at a time, as the reader scrolls towards them. */
const COLUMNS_AT_A_TIME = 100;

/** What keeps its height while the reader turns pages, and what keeps its width until the next page's rows are here. */
const [FRAME, HEADERS] = ['.frame, [part~=status]', 'thead th'];

/** The row that an event is in. One from a slotted action is the host's own. */
const rowOf = (event: Event): HTMLElement | null =>
  (event.currentTarget as Element).contains(event.target as Node) ? (event.target as Element).closest('tr') : null;

export interface RecordLookupEventMap extends QueryEventMap<RecordsSnapshot> {
  'record-open': CustomEvent<{ recordId: string; queryId: string }>;
}

/**
 * The records that a business tool found, with the time of its snapshot. The element calls the tool itself, or waits
 * for an agent's result. A reply to an earlier question is never shown.
 *
 * @tag record-lookup
 *
 * @fires {CustomEvent<{ recordId: string; queryId: string }>} record-open - The user opened a row. An id is no proof of access.
 *
 * @slot actions:<recordId> - Buttons or links at the end of that record's row.
 *
 * @csspart status - The list's state in words, with `data-state` and `data-reason`. Its state is a part name too.
 * @csspart scroller - The box that the table scrolls in.
 * @csspart label - A column's header.
 * @csspart sort - The button in the header of a `sortable` field. The header has `aria-sort`.
 * @csspart actions - The cell that holds a row's actions.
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
 * @csspart page - The field with the page's number, in a whole list.
 * @csspart range - Which records are on show, such as "26–50", in a list that the tool pages.
 * @csspart next - The button for the page after.
 *
 * @cssprop --ge-star - The colour of a rating's stars.
 * @cssprop --ge-max-height - The height at which the table starts to scroll. Defaults to `85vh`.
 */
export class RecordLookup extends QueryElement<RecordsSnapshot> {
  static override styles = [coreTheme, fieldTheme, valueStyles, rareValueStyles, styles];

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
  /** Rows on a page, unless the tool does the paging. Defaults to 50. */
  declare pageSize: number;
  /** Draws a known cell: returns text, a node or a Lit template, or `undefined` for the kit's own. */
  declare renderCell: CellRenderer<{ readonly recordId: string }> | null | undefined;

  /** @ignore */
  declare addEventListener: Listen<RecordLookupEventMap>;
  /** @ignore */
  declare removeEventListener: Listen<RecordLookupEventMap>;

  readonly #localizer = new Localizer(this, recordsMessages);
  readonly #actionSlots = filledSlots(this, 'actions:');
  readonly #browser: RecordsBrowser = new RecordsBrowser(
    (cursor) => this.#ask({ cursor, sort: this.#browser.sentSort }),
    () => this.queryController.observer.watches.some(({ isByAgent }) => isByAgent),
  );
  #drawnColumns = COLUMNS_AT_A_TIME;
  #hasActions = false;
  #hasPager = false;
  #isPrinting = false;

  constructor() {
    super();
    this.pageSize = PAGE_SIZE;
    whileConnected(this, (signal) => {
      for (const name of ['beforeprint', 'afterprint']) addEventListener(name, this.#onPrint, { signal });
    });
  }

  /** Clears what is shown and waits for an agent's result. Returns a fresh query id, to be sent along. */
  beginQuery(): string {
    return this.#ask({ byAgent: true }, waitForAgent);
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
      return this.isConnected && applyResult(this.queryController.observer.watches[0], result, queryId);
    } catch (error) {
      reportProblem(this, `applyResult: ${error}`);
      return false;
    }
  }

  /** Asks again for just the calls that failed, or for those that `picks`, under the same `queryId`. */
  override retry(picks?: (call: Call) => boolean): void {
    // The rows go while they are asked for, and with them an action that has the focus.
    if (this.querySelector(':focus-within')) this.#all('[part~=status]')[0]!.focus({ preventScroll: true });
    this.#hold(HEADERS);
    super.retry(picks);
  }

  protected override createQuery(): Query<RecordsSnapshot> {
    return recordsQuery(this, { sort: this.#browser.sentSort });
  }

  protected override firstUpdated(): void {
    // A page's first formatter takes long to make, so it is made while the tool is at work.
    setTimeout(() => this.#localizer.wording.date(0));
  }

  protected override render(): unknown {
    const { snapshot } = this;
    const { state, reason, problem, fields, calls } = snapshot;
    const { wording } = this.#localizer;
    const page = this.#browser.pageOf(snapshot, this.#isPrinting ? MAX_RECORDS : this.pageSize, wording.locale);
    // Between the tool's pages, the header, the pager and the column for actions stay.
    const isBetweenPages = page.count === undefined && page.wasBrowsedTo && state !== 'zero';
    const hasTable = page.rows.length > 0 || page.hasNext || isBetweenPages;
    this.#hasPager = page.number > 1 || page.hasNext || (isBetweenPages && this.#hasPager);
    if (page.rows.length) this.#hasActions = this.#actionSlots().size > 0;
    if (!page.wasBrowsedTo || !(hasTable || this.#hasPager)) this.#release(FRAME);
    if (!page.wasBrowsedTo || page.rows.length) this.#release(HEADERS);

    const drawn = this.#isPrinting ? fields : fields.slice(0, this.#drawnColumns);
    const scene = { host: this, snapshot, page, wording, drawn, hasActions: this.#hasActions };
    const [main, note] = statusWords(scene);
    const mayRetry = state === 'unknown' && !problem && !this.queryController.observer.isAnsweredElsewhere;
    return html`<div class="frame ${hasTable ? '' : 'alone'}">
      <div
        part="status ${state}"
        class=${calls[0]?.declined ? 'declined' : nothing}
        role="status"
        tabindex="-1"
        data-state=${state}
        data-reason=${reason ?? nothing}
      >
        <b>${main}</b> ${problem ? developerNote(problem.message) : html`<small>${note}</small>`}
        ${mayRetry ? html`<button class="button" part="retry" @click=${this.retry}>${wording.t('retry')}</button>` : nothing}
      </div>
      ${hasTable ? this.#tableView(scene) : nothing} ${this.#hasPager ? pagerView(scene, this.#turn) : nothing}
    </div>`;
  }

  #tableView(scene: Scene): TemplateResult {
    const { snapshot, page, wording } = scene;
    const open = (event: UIEvent): void => {
      // Dragging over a value selects it, and ends in a click.
      const isSelecting = event.detail && this.ownerDocument.getSelection()?.type === 'Range';
      if (isSelecting && !(event.target as Element).closest('button')) return;
      // A press in one row that ends in another is a click on neither.
      const recordId = rowOf(event)?.dataset.record;
      if (recordId) emit(this, 'record-open', { recordId, queryId: snapshot.queryId });
    };
    return html`<div part="scroller" @scroll=${this.#onScroll}>
      <table aria-busy=${snapshot.status === 'loading'}>
        <caption class="visually-hidden">
          ${this.caption ?? wording.t('records.caption')}
        </caption>
        <thead>
          ${headView(scene, this.#sortBy)}
        </thead>
        <tbody @click=${open} @keydown=${this.#onKey}>
          ${page.rows.map((row) => keyed(row.id, rowView(row, row.id === this.selected, scene)))}
        </tbody>
      </table>
    </div>`;
  }

  /** Paper has no pager, so it gets all the records that are here. The browser waits for no later update. */
  readonly #onPrint = ({ type }: Event): void => {
    this.#isPrinting = type === 'beforeprint';
    this.requestUpdate();
    this.performUpdate();
  };

  /** Draws the columns up to a screen beyond the one in view. */
  #onScroll({ target }: { target: HTMLElement }): void {
    if (this.#drawnColumns >= this.snapshot.fields.length) return;
    const headers = this.#all(HEADERS);
    let remaining = Math.abs(target.scrollLeft) + 2 * target.clientWidth;
    const reached = headers.filter((header) => (remaining -= header.offsetWidth) >= 0).length;
    if (reached <= this.#drawnColumns) return;
    this.#drawnColumns = COLUMNS_AT_A_TIME * Math.ceil(reached / COLUMNS_AT_A_TIME);
    this.requestUpdate();
  }

  #onKey(event: KeyboardEvent): void {
    const row = rowOf(event);
    if (!row) return;
    const { key } = event;
    const next = key === 'ArrowDown' ? row.nextElementSibling : key === 'ArrowUp' && row.previousElementSibling;
    if (next) next.querySelector('button')!.focus();
    else if (event.target === row && (key === 'Enter' || key === ' ')) row.click();
    else return;
    event.preventDefault();
  }

  readonly #turn = (number: number): void => this.#browse(() => this.#browser.turn(this.snapshot, number));

  readonly #sortBy = (key: string): void => this.#browse(() => this.#browser.toggleSort(this.snapshot, key));

  #browse(move: () => void): void {
    // A cursor must not be sent with inputs that have changed since the last update.
    this.queryController.sync();
    this.#hold(`${FRAME}, ${HEADERS}`);
    move();
    for (const scroller of this.#all('[part=scroller]')) scroller.scrollTop = 0;
    this.requestUpdate();
  }

  #hold(selector: string): void {
    // All are measured before any is set, which takes one layout.
    const held = this.#all(selector).map((element) => {
      const { width, height } = getComputedStyle(element);
      return [element.style, element.matches('th') ? { width, minWidth: width } : { minHeight: height }] as const;
    });
    for (const [style, size] of held) Object.assign(style, size);
  }

  #release(selector: string): void {
    for (const element of this.#all(selector)) element.removeAttribute('style');
  }

  #all(selector: string): HTMLElement[] {
    return [...(this.shadowRoot?.querySelectorAll<HTMLElement>(selector) ?? [])];
  }

  /** Asks a question that follows from the host's, and returns its id. */
  #ask(asking: Asking, find?: typeof waitForAgent): string {
    const hosts = this.queryController.takeQuery();
    return this.queryController.observer.follow(hosts, recordsQuery(this, asking), find);
  }
}
