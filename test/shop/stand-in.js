import { json } from 'node:stream/consumers';
import { serve } from '../helpers/pages.js';

const event = (delta, finish_reason) =>
  `data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }] })}\n\n`;

const callEvents = (list) =>
  list
    .map(([name, args], index) => {
      const call = {
        index,
        id: `call_${index}`,
        type: 'function',
        function: { name, arguments: JSON.stringify(args) },
      };
      return event({ tool_calls: [call] });
    })
    .join('');

const stream = (response) => response.writeHead(200, { 'content-type': 'text/event-stream' });

/** A reply that calls tools, each given as `[name, args]`. Like some real models, it reuses its ids in every reply. */
export const calls =
  (...list) =>
  (response) =>
    stream(response).end(`${callEvents(list)}${event({}, 'tool_calls')}data: [DONE]\n\n`);

/** The same, but it never ends, so the calls are announced and never run. */
export const stalls =
  (...list) =>
  (response) =>
    stream(response).write(callEvents(list));

export const says = (content) => (response) =>
  stream(response).end(`${event({ content })}${event({}, 'stop')}data: [DONE]\n\n`);

export const lookUp = (...products) =>
  calls(...products.flatMap((productId) => ['get_product_specs', 'get_stock'].map((name) => [name, { productId }])));

/** Stands in for an OpenAI-compatible API on loopback. `will(...replies)` sets what it says next, in order. */
export async function startStandIn() {
  let replies = [];
  const model = await serve(async (request, response) => {
    const body = await json(request);
    model.requests.push({ url: request.url, headers: request.headers, body });
    const reply = replies.shift() ?? (() => response.writeHead(400).end('The test gave no reply'));
    reply(response, body);
  });
  return Object.assign(model, {
    env: { SHOP_MODEL: 'stand-in-1', SHOP_MODEL_URL: `${model.url}/v1`, SHOP_MODEL_KEY: 'test-key' },
    requests: [],
    will(...next) {
      replies = next;
      model.requests = [];
    },
  });
}
