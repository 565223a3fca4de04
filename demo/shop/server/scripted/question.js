// Reads a question by its phrases. One word that is not listed here, such as "not" or "except", could turn the meaning
// round, so such a question is not understood at all.

const rank = (field, kind) => ({ topic: 'rank', field, kind });
const value = (field) => ({ topic: 'value', field });

/** Of two phrases that overlap, the first wins. */
const PHRASES = [
  [
    'costs? (?:the )?least|costs? less|least expensive|less expensive|cheapest|cheaper|lowest price|最便宜|更便宜|最不贵',
    rank('price', 'lowest'),
  ],
  [
    'costs? (?:the )?most|costs? more|priciest|most expensive|more expensive|highest price|最贵|更贵',
    rank('price', 'highest'),
  ],
  ['weighs? (?:the )?least|weighs? less|lightest|lighter|最轻|更轻', rank('weightGrams', 'lowest')],
  ['weighs? (?:the )?most|weighs? more|heaviest|heavier|最重|更重', rank('weightGrams', 'highest')],
  ['holds? (?:the )?least|holds? less|smallest|smaller|容量最小|最小|更小', rank('capacityLiters', 'lowest')],
  [
    'biggest|bigger|largest|larger|roomiest|holds? (?:the )?most|holds? more|容量最大|最大|更大|最能装',
    rank('capacityLiters', 'highest'),
  ],
  ['how much is|how much are|prices?|costs?|多少钱|价格', value('price')],
  ['how heavy|weighs?|weights?|多重|重量', value('weightGrams')],
  ['how big|holds?|capacity|多大|容量', value('capacityLiters')],
  ['in stock|stock|有没有货|有货|库存', value('stock')],
  ['compare|对比|比较', { topic: 'compare' }],
  ['arrives?|deliver|delivered|delivery|tomorrow|送到|送达|到货|能到|配送|明天', { topic: 'delivery' }],
  ['wrong answer|故意答错一次|答错', { topic: 'mistake' }],
  ['not closed|未关闭', { topic: 'tickets', status: 'open' }],
  ['not open|closed|已关闭', { topic: 'tickets', status: 'closed' }],
  ['open|处理中', { topic: 'tickets', status: 'open' }],
  ['tickets?|工单', { topic: 'tickets' }],
  ['chase|催办|催', { topic: 'chase' }],
];

const FILLER =
  'a|an|all|are|bags?|be|by|can|do|does|give|has|have|how much|i|is|it|list|me|my|of|one|our|please|postcode|show|still|than|that|the|them|these|they|to|we|what|when|which|will|you|s|' +
  '什么时候|邮编|一下|我们|它们|这些|查看|显示|哪个|哪款|可以|请|我|它|的|是|有|能|到|包|吗|呢';

const BREAKS = /[,.;?!，。；？！、]|\b(?:and|or)\b|还是|和/;

/** English phrases are whole words. Chinese has no spaces to go by. */
const phrase = (source) => new RegExp(`(?<![a-z])(?:${source})(?![a-z])`, 'g');

const literal = (name) => name.toLowerCase().replace(/[^\p{L}\p{N} ]/gu, '.');

/** `{ asks, bags, tickets, region, saysIt }`, or `undefined` if it is not understood. A postcode alone has no `asks`. */
export function readQuestion(question, catalogue) {
  let rest = question.normalize('NFKC').toLowerCase();
  function take(pattern) {
    const found = rest.match(pattern) ?? [];
    rest = rest.replace(pattern, ' ');
    return found;
  }
  const tickets = take(/\b[a-z]-\d{4}\b/g).map((id) => id.toUpperCase());
  const [region, otherRegion] = take(/\b\d{6}\b/g);
  const bags = catalogue.filter(({ words }) => words.flatMap((word) => take(phrase(literal(word)))).length);

  const saysIt = /\bit\b|它(?!们)/.test(rest);

  const asks = [];
  for (const clause of rest.split(BREAKS)) {
    rest = clause;
    const found = PHRASES.filter(([source]) => take(phrase(source)).length).map(([, ask]) => ask);
    take(phrase(FILLER));
    // "The cheapest in stock" is more than its two halves.
    const subjects = new Set(found.map(({ topic, field }) => field ?? topic));
    // In "compare the prices", the verb asks for nothing of its own.
    if (subjects.size > 1) subjects.delete('compare');
    if (subjects.has('chase')) subjects.delete('tickets');
    if (/[\p{L}\p{N}]/u.test(rest) || subjects.size > 1) return;
    asks.push(...found.filter(({ topic }) => topic !== 'compare' || subjects.has(topic)));
  }
  if (tickets.length) asks.push({ topic: 'tickets' });
  if ((asks.length || region || bags.length) && !otherRegion)
    return { asks: [...new Set(asks)], bags: bags.map(({ id }) => id), tickets, region, saysIt };
}
