import { registerLocale, registerSource, registry } from '../../core/registry.js';
import { ToolError } from '../../core/tools/tool-error.js';
import { createJsonLdClient } from '../../sources/json-ld/index.js';
import { createMcpClient } from '../../sources/mcp/index.js';
import { createShippingRulesClient } from '../../sources/shipping-rules/index.js';
import { createShopifyClient } from '../../sources/shopify/index.js';
import { createUcpClient } from '../../sources/ucp/index.js';
import { createVendureClient } from '../../sources/vendure/index.js';
import { createWooCommerceClient } from '../../sources/woocommerce/index.js';

/** What every script bundle exports. */
const common = {
  registerLocale,
  registerSource,
  ToolError,
  createJsonLdClient,
  createMcpClient,
  createShippingRulesClient,
  createShopifyClient,
  createUcpClient,
  createVendureClient,
  createWooCommerceClient,
};

/** The sources that need no MCP client, by their name in markup. */
export const markupSources = {
  'json-ld': createJsonLdClient,
  'shipping-rules': createShippingRulesClient,
  shopify: createShopifyClient,
  vendure: createVendureClient,
  woocommerce: createWooCommerceClient,
};

/**
 * Registers the sources, and puts them and a script bundle's exports on the `GroundedElements` global.
 * What an earlier copy of the kit put there stays.
 */
export function expose(exports: object): void {
  const scope = globalThis as { GroundedElements?: object };
  const earlier = { ...scope.GroundedElements };
  scope.GroundedElements = Object.assign(scope.GroundedElements ?? {}, common, exports, earlier);
  for (const [name, factory] of Object.entries(markupSources)) {
    if (!registry().sources.has(name)) registerSource(name, factory);
  }
}
