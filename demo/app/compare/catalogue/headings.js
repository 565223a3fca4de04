/** The headings under which shops export a product's name, and those for its id. The likeliest come first. */
const NAMES = [
  /^((product|item|post)[ _.-]?)?(name|title)$|^(商品|产品|宝贝)?(名称|标题)$|^(商品名|品名)$/i,
  /^(product|item|model|produkt(name)?|artikel(name)?|bezeichnung|titel|nom|produit|nombre|producto|商品|产品|型号)$/i,
];
const ID = /^((product|item|variant)[ _.-]?)?(id|sku|code|handle|barcode|ean|gtin)$|^(商品)?(编号|编码|货号)$/i;
/** What a shop keeps for itself, and a shopper does not compare. */
const BOOKKEEPING =
  /^(published\b|cost per item$|(image )?position$|is featured|allow customer reviews|sold individually)/i;
/** The rest of a Shopify export but for the vendor, type, options, weight, stock and price. */
const SHOPIFY_DETAIL =
  /^(body|description|tags|status|gift card|seo |google shopping|included |unit price|continue selling)|\b(image|category|tracker|policy|fulfillment|shipping|tax(able)?|compare.at|weight unit|metafields|linked to)\b| \/ /i;

export const isBookkeeping = (heading) => BOOKKEEPING.test(heading);
export const isShopifyDetail = (heading) => SHOPIFY_DETAIL.test(heading);
export const isShopifyExport = (headings) =>
  [/^(URL h|H)andle$/, /^Title$/].every((name) => headings.some((each) => name.test(each)));
export const isId = (heading) => ID.test(heading);
export const namesProduct = (heading) => [...NAMES, ID].some((pattern) => pattern.test(heading.trim()));

/** The heading that names a product best. */
export const nameAmong = (headings) =>
  [...NAMES, /[._](name|title)$/i, ID].map((pattern) => headings.find((each) => pattern.test(each))).find(Boolean);
