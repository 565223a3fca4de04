import { dig, memo } from '../../core/data.js';
import { isInOrder, sortRows } from './sort.js';
import type { RecordRow, RecordSort, RecordsSnapshot } from './types.js';

/** A page of the tool's: the cursor that asks for it, and how many records come before it. */
interface Stop {
  readonly cursor?: unknown;
  readonly offset: number;
  /** The last row of the page before. */
  readonly after?: RecordRow;
}

/** What is on show of a list. */
export interface ListPage {
  readonly rows: readonly RecordRow[];
  /** How many records come before `rows`. */
  readonly offset: number;
  /** Counts from 1. */
  readonly number: number;
  /** How many pages there are. It is known only where the whole list is here. */
  readonly count?: number;
  readonly hasNext: boolean;
  readonly sort?: RecordSort;
  /** The tool was asked for `sort`, and its rows are in another order. */
  readonly isUnsorted?: boolean;
  /** The reader turned or sorted to get here, as opposed to the host asking. */
  readonly wasBrowsedTo: boolean;
}

const FIRST: Stop = { offset: 0 };

/**
 * The reader's way through a list. A whole list is paged and sorted here. Of one that the tool pages, each page and
 * each sort is a new query. A query that anyone else starts is on the first page, so no cursor outlives its account.
 */
export class RecordsBrowser {
  /** The sort to send to the tool, once it has shown that it pages. */
  sentSort?: RecordSort;

  /** Starts a query for the current inputs at `cursor`, and returns its id. */
  readonly #ask: (cursor: unknown) => string;
  /** An agent chose the arguments of its call, so no other page of it can be asked for. */
  readonly #isByAgent: () => boolean;
  #sort?: RecordSort;
  /** Where the reader has gone. `stops` are the tool's pages up to this one, and `number` is a page of a whole list. */
  #place?: { readonly queryId: string | null; readonly stops?: readonly Stop[]; readonly number?: number };
  readonly #lastSorted = memo<readonly RecordRow[]>();

  constructor(ask: (cursor: unknown) => string, isByAgent: () => boolean) {
    this.#ask = ask;
    this.#isByAgent = isByAgent;
  }

  pageOf(snapshot: RecordsSnapshot, pageSize: number, locale?: string): ListPage {
    const { rows, fields, nextCursor, queryId } = snapshot;
    const wasBrowsedTo = this.#place?.queryId === queryId;
    const stops = this.#stopsTo(snapshot);
    if (stops) {
      const { offset, after = [] } = stops.at(-1)!;
      const sort = sortOf(snapshot);
      const field = fields.find(({ key }) => key === sort?.key);
      const isUnsorted = field && !isInOrder([after, rows].flat(), field, sort!.direction, locale);
      return { rows, offset, number: stops.length, hasNext: nextCursor != null, sort, isUnsorted, wasBrowsedTo };
    }
    const count = Math.ceil(rows.length / pageSize);
    const number = Math.max(1, Math.min((wasBrowsedTo && this.#place!.number) || 1, count));
    const offset = (number - 1) * pageSize;
    const shown = this.#sortedRows(snapshot, locale).slice(offset, offset + pageSize);
    return { rows: shown, offset, number, count, hasNext: number < count, sort: this.#sort, wasBrowsedTo };
  }

  /** Goes to a page. Of the tool's pages, only the next and the earlier ones have a cursor. */
  turn(snapshot: RecordsSnapshot, number: number): void {
    const { queryId, nextCursor, rows } = snapshot;
    const stops = this.#stopsTo(snapshot);
    if (!stops) this.#place = { queryId, number };
    else if (number >= 1 && number < stops.length) this.#goTo(stops.slice(0, number));
    else if (number > stops.length && nextCursor != null) {
      this.#goTo([...stops, { cursor: nextCursor, offset: stops.at(-1)!.offset + rows.length, after: rows.at(-1) }]);
    }
  }

  /** Sorts by a field, or the other way round if it is sorted by that one, and goes to the first page. */
  toggleSort(snapshot: RecordsSnapshot, key: string): void {
    const isPaged = !!this.#stopsTo(snapshot);
    const current = isPaged ? sortOf(snapshot) : this.#sort;
    this.#sort = { key, direction: current?.key === key && current.direction === 'asc' ? 'desc' : 'asc' };
    if (!isPaged) return this.turn(snapshot, 1);
    this.sentSort = this.#sort;
    this.#goTo([FIRST]);
  }

  #goTo(stops: readonly Stop[]): void {
    this.#place = { queryId: this.#ask(stops.at(-1)!.cursor), stops };
  }

  /** The tool's pages up to this one, or nothing for a whole list. */
  #stopsTo({ queryId, nextCursor }: RecordsSnapshot): readonly Stop[] | undefined {
    if (this.#isByAgent()) return;
    return (this.#place?.queryId === queryId && this.#place.stops) || (nextCursor === undefined ? undefined : [FIRST]);
  }

  #sortedRows({ rows, fields }: RecordsSnapshot, locale?: string): readonly RecordRow[] {
    const sort = this.#sort;
    const field = fields.find(({ key, sortable }) => sortable && key === sort?.key);
    if (!sort || !field) return rows;
    return this.#lastSorted(rows, [sort, locale], () => sortRows(rows, field, sort.direction, locale));
  }
}

/** The sort that the tool was asked for, by the reader or in the host's own `args`. */
function sortOf({ calls }: RecordsSnapshot): RecordSort | undefined {
  const [key, direction] = ['key', 'direction'].map((name) => dig(calls[0]?.args, 'sort', name));
  return typeof key === 'string' && (direction === 'asc' || direction === 'desc') ? { key, direction } : undefined;
}
