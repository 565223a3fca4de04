import type { ToolClient } from '../tools/types.js';
import type { AnySnapshot, Query } from './types.js';

/** Where a tool is expected to come from. */
export interface Supplier {
  /** Whoever holds the client, such as an element or a provider. */
  readonly owner: unknown;
  readonly client: ToolClient;
  /** The client's key when it was found, as a host may change it in place. */
  readonly key?: string;
}

/** What a host wants shown, and from where. */
export interface Setup<Reading, Snapshot extends AnySnapshot> {
  readonly query: Query<Reading, Snapshot>;
  /** By tool name. A tool that only a listener could answer has none. */
  readonly suppliers: ReadonlyMap<string, Supplier | undefined>;
}

export interface SupplierChanges {
  /** A tool's answers may be other than they were. */
  readonly hasNewSupplier: boolean;
  /** Clients that were swapped for others with the same key. */
  readonly swaps: ReadonlyMap<ToolClient, ToolClient>;
}

/** A new client is another supplier only if its key or its owner differs. */
export function compareSuppliers(
  before: ReadonlyMap<string, Supplier | undefined> | undefined,
  after: ReadonlyMap<string, Supplier | undefined>,
): SupplierChanges {
  let hasNewSupplier = false;
  const swaps = new Map<ToolClient, ToolClient>();
  for (const [tool, next] of after) {
    if (!before?.has(tool)) continue;
    const earlier = before.get(tool);
    if (earlier?.owner !== next?.owner || earlier?.key !== next?.key) hasNewSupplier = true;
    else if (earlier && next && earlier.client !== next.client) swaps.set(earlier.client, next.client);
  }
  return { hasNewSupplier, swaps };
}
