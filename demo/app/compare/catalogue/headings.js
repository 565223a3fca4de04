/** The headings under which shops export a product's name, and those for its id. The likeliest come first. */
const NAMES = [
  /^((product|item|post)[ _.-]?)?(name|title)$|^(商品|产品|宝贝)?(名称|标题)$|^(商品名|品名)$/i,
  /^(product|item|model|produkt(name)?|artikel(name)?|bezeichnung|titel|nom|produit|nombre|producto|商品|产品|型号)$/i,
];
const ID = /^((product|item|variant)[ _.-]?)?(id|sku|code|handle|barcode|ean|gtin)$|^(商品)?(编号|编码|货号)$/i;

export const isId = (heading) => ID.test(heading);
export const namesProduct = (heading) => [...NAMES, ID].some((pattern) => pattern.test(heading.trim()));

/** The heading that names a product best. */
export const nameAmong = (headings) =>
  [...NAMES, /[._](name|title)$/i, ID].map((pattern) => headings.find((each) => pattern.test(each))).find(Boolean);
