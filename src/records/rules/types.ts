import type { BaseSnapshot } from '../../core/query/types.js';
import type { Reason, State } from '../../core/states.js';
import type { ToolArgs } from '../../core/tools/types.js';
import type { Cell } from '../../core/values/cell.js';
import type { Field, FieldInput } from '../../core/values/fields.js';

/** `args` and `fields` may also be given in their attribute forms. */
export interface RecordsInput {
  /** Defaults to `lookup_records`. */
  tool?: string | null;
  /** `{}` is a question too. With none, nothing is asked. */
  args?: Readonly<ToolArgs> | string | null;
  fields?: readonly FieldInput[] | string | null;
}

/** What a tool that pages is sent as `sort`. */
export interface RecordSort {
  readonly key: string;
  readonly direction: 'asc' | 'desc';
}

export interface RecordRow {
  readonly id: string;
  readonly cells: Readonly<Record<string, Cell>>;
}

export interface RecordsSnapshot extends BaseSnapshot {
  readonly kind: 'records';
  /** The state of the list. It is `zero` only where the tool said that there are no records. */
  readonly state: State;
  readonly reason?: Reason;
  /** The fields with their defaults filled in. */
  readonly fields: readonly Field[];
  readonly recordIds: readonly string[];
  /** One for each of `recordIds`, in that order. */
  readonly rows: readonly RecordRow[];
  /** When the tool took its snapshot, if it said so readably. */
  readonly snapshotAt?: string;
  /** Only where the result is one page: the `cursor` that asks for the next, or `null` on the last. */
  readonly nextCursor?: unknown;
  /** How many records match in all, if the tool said so. */
  readonly total?: number;
}
