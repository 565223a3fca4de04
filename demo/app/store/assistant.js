import { createSessionStore } from 'grounded-elements';
import { say } from '../language.js';
import { listedIds } from './catalogue.js';

/** Milliseconds between the pieces of a streamed answer. */
const PACE = 30;

const topics = () => [
  {
    asked: /light|weigh|轻|重/i,
    answer: say('The lightest is {{lowest weightGrams}}.', '最轻的是{{lowest weightGrams}}。'),
  },
  {
    asked: /cheap|price|cost|便宜|价/i,
    answer: say('The cheapest is {{lowest price}}.', '最便宜的是{{lowest price}}。'),
  },
  {
    asked: /big|large|room|most|大|装/i,
    answer: say('The roomiest is {{highest capacityLiters}}.', '容量最大的是{{highest capacityLiters}}。'),
  },
];

export const suggestions = () =>
  say(
    ['Which is lightest?', 'Which is cheapest?', 'Which holds the most?'],
    ['哪款最轻？', '哪款最便宜？', '哪款最能装？'],
  );

/** The session events of a scripted answer. Its figures are references, which the page fills from the evidence. */
async function* reply(question, client) {
  const answers = topics().flatMap(({ asked, answer }) => (asked.test(question) ? answer : []));
  yield { type: 'run-start' };
  for (const productId of answers.length ? listedIds() : []) {
    const calls = ['get_product_specs', 'get_stock'].map((name) => ({
      id: `${name} ${productId}`,
      name,
      args: { productId },
    }));
    for (const call of calls) yield { type: 'tool-start', ...call };
    for (const { id, name, args } of calls)
      yield { type: 'tool-result', id, result: await client.call(name, args, {}) };
  }
  const text =
    answers.join(' ') ||
    say('I can compare the bags by price, weight or capacity.', '我可以按价格、重量或容量比较这些包。');
  for (const piece of text.match(/.{1,4}/gu)) yield { type: 'message-text', text: piece };
  yield { type: 'run-end' };
}

/** A scripted shop assistant, in place of a model behind an `endpoint`. */
export function createAssistant(client) {
  const store = createSessionStore();
  let current;

  function stop() {
    current = undefined;
    store.stop();
  }

  async function ask(question) {
    stop();
    store.addUserMessage(question);
    const events = (current = reply(question, client));
    for await (const event of events) {
      if (current !== events) return;
      store.push(event);
      await new Promise((resolve) => setTimeout(resolve, PACE));
    }
  }

  return { store, ask, stop };
}
