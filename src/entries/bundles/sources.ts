import { createJsonLdClient } from '../../sources/json-ld/index.js';
import { createMcpClient } from '../../sources/mcp/index.js';
import { createShippingRulesClient } from '../../sources/shipping-rules/index.js';
import { createShopifyClient } from '../../sources/shopify/index.js';
import { createUcpClient } from '../../sources/ucp/index.js';
import { createVendureClient } from '../../sources/vendure/index.js';
import { createWooCommerceClient } from '../../sources/woocommerce/index.js';

export const factories = {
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
