import type { ComparisonInput } from '../../comparison/rules/types.js';
import type { DeliveryInput, DeliveryReason } from '../../delivery/rules/types.js';
import type { QueryOptions } from '../../core/query/run-query.js';
import type { RecordsInput } from '../../records/rules/types.js';
import type { ToolArgs } from '../../core/tools/types.js';

/** The questions to try: what the page gives each element, or a list of several. */
export interface ClientCheckOptions extends Omit<QueryOptions, 'client' | 'queryId'> {
  comparison?: Omit<ComparisonInput, 'plan'> | readonly Omit<ComparisonInput, 'plan'>[];
  delivery?: DeliveryInput | readonly DeliveryInput[];
  records?: RecordsInput | readonly RecordsInput[];
}

/** Something that the kit could not read. */
export interface Finding {
  /** An `error` keeps a value off the page. A `warning` may be what the tool meant, or costs only a detail. */
  readonly level: 'error' | 'warning';
  readonly tool: string;
  readonly args: Readonly<ToolArgs>;
  readonly recordId?: string;
  /** Absent where the call failed as a whole. */
  readonly field?: string;
  readonly reason: DeliveryReason;
  /** What came and what was expected. */
  readonly message: string;
  /** What to change. */
  readonly hint?: string;
}

export interface ClientReport {
  /** No finding is an error. */
  readonly ok: boolean;
  readonly findings: readonly Finding[];
  /** The findings for a terminal or an assertion's message, with repeats folded. */
  readonly text: string;
}

/** A finding before it is tied to its call. It is an error unless it says otherwise. */
export type Note = Omit<Finding, 'tool' | 'args' | 'level'> & { readonly level?: 'warning' };
