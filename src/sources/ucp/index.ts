import { identity, readText } from '../../core/adapting.js';
import type { ClientSettings, ToolClient } from '../../core/index.js';
import { connectionKey, type McpConnection } from '../shared/mcp.js';
import { need, OBJECT, readOptions } from '../shared/options.js';
import { shareRequests } from '../shared/requests.js';
import { createShopClient } from '../shared/shop.js';
import { createLookup } from './lookup.js';
import { readProduct } from './product.js';

export type { McpConnection };

export interface UcpOptions extends ClientSettings {
  /** The URL of the agent's UCP profile, which is sent with every lookup. */
  profile: string;
  /** What the catalogue may know of the shopper, such as `{ address_country: 'DE', currency: 'EUR' }`. */
  context?: Record<string, unknown>;
}

/** Reads a Universal Commerce Protocol catalogue over MCP. A product id is the id of a product or of a variant. */
export function createUcpClient(client: McpConnection, options: UcpOptions): ToolClient {
  const { settings, context } = readOptions(options ?? {}, { profile: [readText, 'a URL'], context: OBJECT });
  const profile = need('profile', options?.profile, (url) => readText(url) || undefined, 'the URL of a UCP profile');
  const key = identity(['ucp', connectionKey(client), options]);
  const lookUp = createLookup(client, profile, context);
  const get = shareRequests(settings, async (id, signal) => ({ value: await lookUp(id, signal) }));
  return createShopClient(
    // Calls that waited in the queue would miss the batch.
    { key, concurrency: Infinity, ...settings },
    {
      product: (id, caller) =>
        get(id, caller).then(({ reply, checkedAt }) => ({ ...readProduct(reply, id), checkedAt })),
    },
  );
}
