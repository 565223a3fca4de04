import type { Supplier } from '../core/query/setup.js';
import type { ToolClient } from '../core/tools/types.js';
import { composedPath } from './dom.js';

/** What the elements inside a `<tool-provider>` may know of it, whatever its tag and whichever copy of the kit asks. */
export interface Provider extends Element {
  readonly currentClient: ToolClient | undefined;
  readonly refreshCount: number;
}

/** Sent by a provider when its client has changed, or it was refreshed. */
export const PROVIDER_CHANGE = 'provider-change';

export interface ProviderChange {
  readonly provider: Provider;
  /** Each element that asks afresh adds the promise of its query. */
  readonly settling: Promise<unknown>[];
}

/** The providers around an element, the nearest first. */
export const providersAround = (element: Element): Provider[] =>
  [...composedPath(element)].filter((ancestor): ancestor is Provider => 'currentClient' in ancestor);

/** Whether a client is the one to ask. One whose `has` throws is, so that the call fails and names the error. */
export function takesCall(client: ToolClient | null | undefined, name: string): client is ToolClient {
  try {
    return !!client && (client.has?.(name) ?? true);
  } catch {
    return true;
  }
}

/**
 * The element's own client if it has the tool, else the nearest provider's that does. It tells when to ask anew, not
 * whom to ask: that is settled by the `tool-call` event, which a listener may answer first.
 */
export function expectedSupplier(
  host: Element & { toolClient?: ToolClient | null },
  name: string,
): Supplier | undefined {
  const holders = [
    { owner: host, client: host.toolClient },
    ...providersAround(host).map((owner) => ({ owner, client: owner.currentClient })),
  ];
  const { owner, client } = holders.find((holder) => takesCall(holder.client, name)) ?? {};
  return client ? { owner, client, key: client.key } : undefined;
}
