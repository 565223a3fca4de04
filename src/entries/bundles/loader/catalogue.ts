import type { SourceFactory } from '../../../core/registry.js';

/** The elements, by their tags. */
export const ELEMENTS: Readonly<Record<string, () => Promise<CustomElementConstructor>>> = {
  'agent-session': async () => (await import('../../../chat/elements/agent-session.js')).AgentSession,
  'checked-answer': async () =>
    (await import('../../../checking/elements/checked-answer/checked-answer.js')).CheckedAnswer,
  'checked-text': async () => (await import('../../../checking/elements/checked-text/checked-text.js')).CheckedText,
  'compare-table': async () =>
    (await import('../../../comparison/elements/compare-table/compare-table.js')).CompareTable,
  'compare-toggle': async () =>
    (await import('../../../comparison/elements/compare-toggle/compare-toggle.js')).CompareToggle,
  'compare-tray': async () => (await import('../../../comparison/elements/compare-tray/compare-tray.js')).CompareTray,
  'delivery-check': async () => (await import('../../../delivery/elements/delivery-check.js')).DeliveryCheck,
  'record-lookup': async () => (await import('../../../records/elements/record-lookup.js')).RecordLookup,
  'tool-activity': async () => (await import('../../../base/tool-activity/tool-activity.js')).ToolActivity,
  'tool-provider': async () => (await import('./provider.js')).LazyProvider,
};

/** The sources that markup can name. */
export const SOURCES: Readonly<Record<string, () => Promise<SourceFactory>>> = {
  'json-ld': async () => (await import('../../../sources/json-ld/index.js')).createJsonLdClient,
  'shipping-rules': async () => (await import('../../../sources/shipping-rules/index.js')).createShippingRulesClient,
  shopify: async () => (await import('../../../sources/shopify/index.js')).createShopifyClient,
  vendure: async () => (await import('../../../sources/vendure/index.js')).createVendureClient,
  woocommerce: async () => (await import('../../../sources/woocommerce/index.js')).createWooCommerceClient,
};

/** The languages in `locales/`, the more specific first. English comes with the elements. */
export const LANGUAGES = ['de', 'es', 'fr', 'ja', 'zh-Hant', 'zh'];
