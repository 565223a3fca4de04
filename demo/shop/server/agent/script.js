// No AI: keywords choose the tools, and the answer is worked out from the evidence.

const TICKETS = /ticket|工单|\b[a-z]-\d{4}\b/i;
const DELIVERY = /deliver|arriv|ship|tomorrow|送|到货|发货|能到|明天/i;
const COMPARISON = /compar|which|differ|best|stock|对比|比较|哪|区别|库存|有货/i;
const MISTAKE = /wrong|mistake|答错|错误/i;

const RANKINGS = [
  { words: /cheap|price|cost|expensive|便宜|价|贵|多少钱/i, field: 'price', opposite: /expensive|贵/i, kind: 'lowest' },
  { words: /light|weigh|heav|轻|重/i, field: 'weightGrams', opposite: /heav|最重|更重/i, kind: 'lowest' },
  {
    words: /big|large|small|hold|capacity|大|小|容量|能装/i,
    field: 'capacityLiters',
    opposite: /small|小/i,
    kind: 'highest',
  },
];
const OPPOSITE = { lowest: 'highest', highest: 'lowest' };

/** The calls to make, as `[name, args]`. */
export function scriptedCalls({ question, selection: { products, productId, region } }) {
  if (TICKETS.test(question)) {
    const status = /closed|已关闭/i.test(question)
      ? 'closed'
      : /\bopen tickets?|still open|未|处理中/i.test(question) && 'open';
    const recordIds = question.match(/\b[a-z]-\d{4}\b/gi);
    return [['lookup_records', recordIds ? { recordIds } : status ? { status } : {}]];
  }
  if (DELIVERY.test(question)) {
    return productId && region ? ['get_stock', 'get_delivery'].map((name) => [name, { productId, region }]) : [];
  }
  if (![COMPARISON, MISTAKE, ...RANKINGS.map(({ words }) => words)].some((words) => words.test(question))) return [];
  return products.flatMap((productId) => ['get_product_specs', 'get_stock'].map((name) => [name, { productId }]));
}

const claim = (kind, { id }, field) => ({ kind, productId: id, field, otherProductId: null });

/** Each product's value, or the fact that it is not known. */
const listing = (products, field) =>
  products.map((product) => claim(product.values[field].state ? 'unknown' : 'value', product, field));

function ranking(products, field, kind) {
  const figures = products.map(({ values }) => parseFloat(values[field]));
  if (products.length < 2 || figures.some(Number.isNaN)) return listing(products, field);
  const best = Math[kind === 'lowest' ? 'min' : 'max'](...figures);
  return products.filter((_, index) => figures[index] === best).map((product) => claim(kind, product, field));
}

function claimsFor(question, products) {
  // Asked to get it wrong, it says that the shop does not know a price that it does.
  if (MISTAKE.test(question)) return [claim('unknown', products[0], 'price')];
  const stock = /stock|库存|有货/i.test(question) ? listing(products, 'stock') : [];
  const asked = RANKINGS.filter(({ words }) => words.test(question));
  return (asked.length || stock.length ? asked : RANKINGS)
    .flatMap(({ field, kind, opposite }) => ranking(products, field, opposite.test(question) ? OPPOSITE[kind] : kind))
    .concat(stock);
}

export function scriptedAnswer({ question, evidence: { kind, queryId, products, verdict, evidence } }) {
  return kind === 'delivery'
    ? { version: 1, queryId, verdict, evidence: evidence.map(({ sourceId }) => sourceId), text: null }
    : { version: 1, queryId, claims: claimsFor(question, products), text: null };
}
