/** What to show for a turn that is about one product. A table would mostly hold what nobody asked for. */
import type { Session, SessionTool } from '../session/types.js';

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
