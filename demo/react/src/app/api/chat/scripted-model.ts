import { generateId, simulateReadableStream } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import { BAGS } from '../../../bags';

type Model = MockLanguageModelV3;
type Prompt = Parameters<Model['doStream']>[0]['prompt'];
type Part = Awaited<ReturnType<Model['doStream']>>['stream'] extends ReadableStream<infer Chunk> ? Chunk : never;

const HELP = 'I follow a script, and all I can do is compare the bags. Ask me to.';

// The last figure is wrong on purpose, to show what the page does about it.
const ANSWER = `The **Featherlight** is the lightest, and weighs 450 g.

- For every day, the City Commuter costs {{price of bag-01}}.
- The Overnight Pro weighs 700 g.`;

const NO_USAGE = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

const finish = (reason: 'stop' | 'tool-calls'): Part => ({
  type: 'finish',
  finishReason: { unified: reason, raw: reason },
  usage: NO_USAGE,
});

const say = (text: string): Part[] => [
  { type: 'text-start', id: 'text' },
  ...text.split(/(?<= )/).map((delta): Part => ({ type: 'text-delta', id: 'text', delta })),
  { type: 'text-end', id: 'text' },
  finish('stop'),
];

const call = (toolName: string, productId: string): Part => ({
  type: 'tool-call',
  toolCallId: generateId(),
  toolName,
  input: JSON.stringify({ productId }),
});

function replyTo(prompt: Prompt): Part[] {
  const { role, content } = prompt.at(-1)!;
  if (role === 'tool') return say(ANSWER);
  if (!/compare/i.test(JSON.stringify(content))) return say(HELP);
  return [...BAGS.flatMap(({ id }) => [call('get_product_specs', id), call('get_stock', id)]), finish('tool-calls')];
}

/** Stands in for a model, so that the example needs no key. */
export const createScriptedModel = () =>
  new MockLanguageModelV3({
    doStream: async ({ prompt }) => ({
      stream: simulateReadableStream({ chunks: replyTo(prompt), chunkDelayInMs: 30 }),
    }),
  });
