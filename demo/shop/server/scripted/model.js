import { randomUUID } from 'node:crypto';
import { simulateReadableStream } from 'ai';
import { script } from './script.js';

const partsOf = (messages, wanted) => messages.flatMap(({ content }) => content).filter(({ type }) => type === wanted);

const textOf = (message) =>
  partsOf([message], 'text')
    .map(({ text }) => text)
    .join('');

/** A call that gave no result reads as an empty one. */
function resultOf({ type, value }) {
  if (type === 'json') return value;
  const wasRefused = type === 'execution-denied' || (type === 'error-text' && /denied/i.test(value));
  return wasRefused ? { ok: false } : {};
}

/** A model keeps no state. So the script is played from its start, with the results that the prompt has so far. */
function nextStep(prompt) {
  const start = prompt.findLastIndex(({ role }) => role === 'user');
  const results = new Map(partsOf(prompt.slice(start), 'tool-result').map((part) => [part.toolCallId, part.output]));
  const made = partsOf(prompt.slice(start), 'tool-call').map(({ toolCallId }) => resultOf(results.get(toolCallId)));
  const play = script(prompt.filter(({ role }) => role === 'user').map(textOf), {
    ...JSON.parse(prompt[0].content.split('\n').at(-1)),
    earlierAnswers: prompt
      .filter(({ role }, index) => role === 'assistant' && index < start)
      .map(textOf)
      .filter(Boolean),
    earlierCalls: partsOf(prompt, 'tool-call').map(({ toolName, input }) => [toolName, input]),
  });
  let step = play.next();
  while (!step.done && made.length) step = play.next(made.splice(0, step.value.length));
  return step;
}

const callChunks = (calls) =>
  calls.map(([toolName, args]) => ({
    type: 'tool-call',
    toolCallId: randomUUID(),
    toolName,
    input: JSON.stringify(args),
  }));

const textChunks = (delta) => [
  { type: 'text-start', id: '0' },
  { type: 'text-delta', id: '0', delta },
  { type: 'text-end', id: '0' },
];

/** Puts the script behind the AI SDK's model interface, so that it takes the same path as a real model. */
export const scriptedModel = {
  specificationVersion: 'v3',
  provider: 'example-shop',
  modelId: 'scripted',
  scripted: true,
  supportedUrls: {},

  async doStream({ prompt }) {
    const { done, value } = nextStep(prompt);
    const finishReason = { unified: done ? 'stop' : 'tool-calls' };
    const finish = { type: 'finish', finishReason, usage: { inputTokens: {}, outputTokens: {} } };
    const chunks = [...(done ? textChunks(value) : callChunks(value)), finish];
    // Slow enough to watch.
    return { stream: simulateReadableStream({ chunks, chunkDelayInMs: 60 }) };
  },
};
