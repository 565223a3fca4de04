/** What an agent's calls amount to, in the questions that the kit's elements ask. */
import { dig, isData, toId } from '../../../core/data.js';
import { requestKey } from '../../../core/tools/request-key.js';
import { requestOf } from '../session/match.js';
import type { Session, SessionTool } from '../session/types.js';

/** A turn with more deliveries or lists than this shows the last ones. */
const MAX_OF_A_KIND = 10;

interface Asks {
  /** The products that it looked up for their own sake, and not only for a delivery. */
  readonly products: readonly string[];
  readonly deliveries: readonly Record<string, string | undefined>[];
  /** The calls for record lists. */
  readonly lists: readonly SessionTool[];
}

const argOf = ({ args }: SessionTool, key: string): string | undefined => toId(dig(args, key));

/** One call for each question, in the order first asked. */
const distinct = (tools: readonly SessionTool[]): SessionTool[] =>
  [...new Map(tools.map((tool) => [requestKey(requestOf(tool)), tool])).values()].slice(-MAX_OF_A_KIND);

export function asksOf(tools: readonly SessionTool[]): Asks {
  const named = (wanted: string): SessionTool[] => tools.filter(({ name, args }) => name === wanted && isData(args));
  const deliveries = named('get_delivery').filter((tool) => argOf(tool, 'productId') && argOf(tool, 'region'));
  const delivered = deliveries.map((tool) => argOf(tool, 'productId'));
  const isOwnStock = (tool: SessionTool): boolean =>
    tool.name === 'get_stock' && !delivered.includes(argOf(tool, 'productId'));
  const lookups = tools.filter((tool) => tool.name === 'get_product_specs' || isOwnStock(tool));
  return {
    products: [...new Set(lookups.flatMap((tool) => argOf(tool, 'productId') ?? []))],
    deliveries: distinct(deliveries).map((tool) => ({
      ...Object.fromEntries(['productId', 'region', 'quantity'].map((key) => [key, argOf(tool, key)])),
      ...(argOf(tool, 'country') && { country: argOf(tool, 'country') }),
    })),
    // Until a call is under way, its arguments may be yet to come.
    lists: distinct(named('lookup_records').filter((tool) => tool.status !== 'proposed' || tool.neededApproval)),
  };
}

/** How people ask for each default field, in the kit's languages. "How much does it weigh?" is not about a price. */
const ASKED: Readonly<Record<string, RegExp>> = {
  price:
    /pric|cost|how much (is|are|for)|how much\W*$|expensive|preis|kost|teuer|prix|co[uû]t|precio|cuesta|[价價]|多少[钱錢]|値段|価格|いくら/i,
  weightGrams: /weigh|heavy|gewicht|wiegt|schwer|poids|p[eè]s[aeo]\b|多重|重[量さ]/i,
  capacityLiters: /capaci|volum|lit(er|re|ro)|\bholds?\b|容量|多大/i,
  stock: /stock|availab|sold out|lager|verfügbar|vorrätig|disponib|[有现現缺][货貨]|[库庫]存|在庫/i,
};

/** The default fields that a turn's question names, and whether its reply gives a figure itself. */
export function readExchange({ messages }: Session, first: SessionTool): { asked: string[]; isAnswered: boolean } {
  const place = messages.findLastIndex(({ id }) => id === first.after);
  const question = messages.findLast(({ role }, index) => role === 'user' && index <= place)?.text ?? '';
  const next = messages.findIndex(({ role }, index) => role === 'user' && index > place);
  const reply = messages.slice(place + 1, next < 0 ? undefined : next);
  return {
    asked: Object.keys(ASKED).filter((key) => ASKED[key]!.test(question)),
    isAnswered: reply.some(({ text }) => /\d|\{\{/.test(text)),
  };
}
