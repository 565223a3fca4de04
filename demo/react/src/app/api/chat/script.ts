// What the stand-in for a model says. It answers a message only if it knows every word of it.
import { BAGS } from '../../../bags';

export type Call = [name: string, args: object];
type Reply = { calls?: Call[]; text: string };

/** Phrases, by their meaning: a reference that the page fills in, a topic, or a bag's id. */
const PHRASES: Record<string, RegExp> = {
  'highest price': /most expensive|costs? (the )?most|highest price|dearest|priciest|最贵/g,
  'lowest price': /least expensive|costs? (the )?least|lowest price|cheapest|最便宜/g,
  'highest weightGrams': /heaviest|weighs? (the )?most|最重/g,
  'lowest weightGrams': /lightest|weighs? (the )?least|最轻/g,
  'highest capacityLiters': /largest|biggest|holds? (the )?most|(容量)?最大/g,
  'lowest capacityLiters': /smallest|holds? (the )?least|(容量)?最小/g,
  compare: /compare|对比|比较/g,
  delivery: /arrive|deliver(y|ed)?|get here|ship|送达|送到|到货|能到/g,
  ...Object.fromEntries(BAGS.map(({ id, name }) => [id, new RegExp(name.toLowerCase(), 'g')])),
};
const NAMES = BAGS.map(({ name }) => name).join(', ');
const POSTCODE = /\b\d{6}\b/g;
const FILLER =
  /\b(which|what|when|is|s|will|would|can|does|do|you|it|the|of|these|them|one|bags?|be|for|me|my|to|in|postcode|please|about|and)\b|哪一?[款个]|什么时候|多久|一下|邮编|背包|[包是的吗呢请能寄到]|[\p{P}\s]/gu;

// The last figure is wrong on purpose, to show what the page does about it.
const COMPARISON = `The **Featherlight** is the lightest, and weighs 450 g.

- For every day, the City Commuter costs {{price of bag-01}}.
- The Overnight Pro weighs 700 g.`;

/** What a message asks. It asks nothing if it has a word that is not known, or two topics or postcodes. */
function read(message: string): { topic?: string; bags?: string[]; region?: string } {
  const text = message.normalize('NFKC').toLowerCase();
  const rest = [...Object.values(PHRASES), POSTCODE, FILLER].reduce((left, words) => left.replace(words, ' '), text);
  const meanings = Object.keys(PHRASES).filter((meaning) => text.match(PHRASES[meaning]));
  const bags = meanings.filter((meaning) => BAGS.some(({ id }) => id === meaning));
  const topics = meanings.filter((meaning) => !bags.includes(meaning));
  const regions = text.match(POSTCODE) ?? [];
  return rest.trim() || topics.length > 1 || regions.length > 1 ? {} : { topic: topics[0], bags, region: regions[0] };
}

/** Answers the last of the user's messages. */
export function replyTo(messages: string[]): Reply {
  const said = messages.map(read);
  const { topic, bags = [], region } = said.at(-1) ?? {};
  // A bag or a postcode alone continues the last question, in that question's language.
  const isFollowUp = !topic && (bags.length > 0 || !!region);
  const question = isFollowUp ? said.map((one) => !!one.topic).lastIndexOf(true) : said.length - 1;
  const say = (en: string, zh: string) => (/\p{sc=Han}/u.test(messages[question] ?? '') ? zh : en);

  if (said[question]?.topic === 'delivery') {
    const [productId, another] = said.filter((one) => one.bags?.length).at(-1)?.bags ?? [];
    const place = said.flatMap((one) => one.region ?? []).at(-1);
    if (!productId || another) return { text: say(`Which bag: ${NAMES}?`, `请问是哪款：${NAMES}？`) };
    if (!place) return { text: say('Where to? Please give a postcode.', '寄到哪里？请告诉我邮编。') };
    const calls: Call[] = [
      ['get_stock', { productId }],
      ['get_delivery', { productId, region: place, quantity: 1 }],
    ];
    const { name } = BAGS.find(({ id }) => id === productId)!;
    return { calls, text: `**${name}**\n\n{{delivery}}` };
  }
  if (topic && !bags.length && !region) {
    const calls = BAGS.flatMap(({ id }) =>
      ['get_product_specs', 'get_stock'].map((name): Call => [name, { productId: id }]),
    );
    if (topic === 'compare') return { calls, text: say(COMPARISON, '最轻：{{lowest weightGrams}}。') };
    return { calls, text: say(`That is {{${topic}}}.`, `是 {{${topic}}}。`) };
  }
  return {
    text: say(
      'I follow a script, and did not understand that. I can compare the bags, rank them by price, weight or size, and check delivery.',
      '我按脚本回答，没有听懂这句话。我可以对比背包，按价格、重量或容量排序，也可以查询送达时间。',
    ),
  };
}
