import { readQuestion } from '../../shop/server/scripted/question.js';
import { language, say } from '../language.js';
import { getProductSpecs, getStock, listedIds } from './catalogue.js';

/** Milliseconds between the pieces of a streamed answer. */
const PACE = 30;

const TOOLS = { get_product_specs: getProductSpecs, get_stock: getStock };

const rankWords = () => ({
  'lowest price': say('cheapest', '最便宜'),
  'highest price': say('most expensive', '最贵'),
  'lowest weightGrams': say('lightest', '最轻'),
  'highest weightGrams': say('heaviest', '最重'),
  'lowest capacityLiters': say('smallest', '容量最小'),
  'highest capacityLiters': say('roomiest', '容量最大'),
});

export const suggestions = () =>
  say(
    ['Which is lightest?', 'Which is cheapest?', 'Which holds the most?'],
    ['哪款最轻？', '哪款最便宜？', '哪款最能装？'],
  );

/** The shop has other names and prices in each language, so each has a conversation of its own. */
export const chatEndpoint = () => `/scripted-assistant/${language()}`;

/** The bags to look up, and the answer. Its figures are references, which the page fills from the evidence. */
function answerTo(text) {
  const catalogue = listedIds().map((id) => ({ id, words: [getProductSpecs({ productId: id }).name] }));
  const { asks, bags, saysIt } = readQuestion(text, catalogue) ?? {};
  const isUnderstood = asks?.length && asks.every(({ topic }) => topic === 'rank' || (topic === 'value' && !saysIt));
  if (!isUnderstood) {
    return [[], say('I can compare the bags by price, weight or capacity.', '我可以按价格、重量或容量比较这些包。')];
  }
  // One bag is ranked among them all.
  const fewest = asks.some(({ topic }) => topic === 'rank') ? 2 : 1;
  const meant = bags.length < fewest ? catalogue : catalogue.filter(({ id }) => bags.includes(id));
  const sentences = asks.map(({ topic, kind, field }) => {
    if (topic === 'value') return meant.map(({ id, words }) => `- **${words[0]}**: {{${field} of ${id}}}`).join('\n');
    const rank = `${kind} ${field}`;
    return say(`The ${rankWords()[rank]} is {{${rank}}}.`, `${rankWords()[rank]}的是{{${rank}}}。`);
  });
  return [meant.map(({ id }) => id), sentences.join('\n\n')];
}

/** The chunks of an AI SDK UI message stream. */
function* reply(question) {
  const [productIds, text] = answerTo(question.parts[0].text);
  yield { type: 'start' };
  for (const productId of productIds) {
    for (const [toolName, run] of Object.entries(TOOLS)) {
      const toolCallId = `${question.id} ${toolName} ${productId}`;
      yield { type: 'tool-input-available', toolCallId, toolName, input: { productId } };
      yield { type: 'tool-output-available', toolCallId, output: run({ productId }) };
    }
  }
  yield { type: 'text-start', id: '0' };
  for (const delta of text.match(/.{1,4}/gsu)) yield { type: 'text-delta', id: '0', delta };
  yield { type: 'text-end', id: '0' };
  yield { type: 'finish' };
}

function respond({ body }) {
  const chunks = reply(JSON.parse(body).messages.findLast(({ role }) => role === 'user'));
  const events = new ReadableStream({
    async pull(stream) {
      await new Promise((resolve) => setTimeout(resolve, PACE));
      const { done, value } = chunks.next();
      if (done) stream.close();
      else stream.enqueue(`data: ${JSON.stringify(value)}\n\n`);
    },
  });
  return new Response(events.pipeThrough(new TextEncoderStream()), {
    headers: { 'content-type': 'text/event-stream' },
  });
}

// The demo has no server, so the page answers the chat's requests itself.
const { fetch } = window;
window.fetch = async (url, request) => (String(url).endsWith(chatEndpoint()) ? respond(request) : fetch(url, request));
