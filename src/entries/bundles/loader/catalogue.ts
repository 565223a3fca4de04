/** The elements. Each has its module in `src/entries/define`. */
export const TAGS = [
  'agent-session',
  'checked-answer',
  'checked-text',
  'compare-table',
  'compare-toggle',
  'compare-tray',
  'delivery-check',
  'record-lookup',
  'tool-activity',
  'tool-provider',
];

/** The sources that markup can name, and the export that makes each. */
export const SOURCES = new Map([
  ['json-ld', 'createJsonLdClient'],
  ['shipping-rules', 'createShippingRulesClient'],
  ['shopify', 'createShopifyClient'],
  ['vendure', 'createVendureClient'],
  ['woocommerce', 'createWooCommerceClient'],
]);

/** The languages, each with what the loader says when a file fails. These words cannot wait for a file of their own. */
export const LANGUAGES = {
  en: ['This could not be loaded.', 'Try again'],
  de: ['Laden fehlgeschlagen.', 'Erneut versuchen'],
  es: ['No se pudo cargar.', 'Reintentar'],
  fr: ['Échec du chargement.', 'Réessayer'],
  ja: ['読み込めませんでした。', '再試行'],
  zh: ['加载失败。', '重试'],
  'zh-Hant': ['載入失敗。', '重試'],
} as const;

export type Language = keyof typeof LANGUAGES;
