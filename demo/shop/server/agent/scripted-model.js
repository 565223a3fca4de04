import { randomUUID } from 'node:crypto';
import { simulateReadableStream } from 'ai';
import { scriptedAnswer, scriptedCalls } from './script.js';

const usage = { inputTokens: {}, outputTokens: {} };

const requestIn = (prompt) => JSON.parse(prompt.find(({ role }) => role === 'user').content[0].text);

/** Puts the script behind the AI SDK's model interface, so that it takes the same path as a real model. */
export const scriptedModel = {
  specificationVersion: 'v3',
  provider: 'example-shop',
  modelId: 'scripted',
  scripted: true,
  supportedUrls: {},

  async doStream({ prompt }) {
    const calls = prompt.some(({ role }) => role === 'tool') ? [] : scriptedCalls(requestIn(prompt));
    const chunks = [
      ...calls.map(([toolName, args]) => ({
        type: 'tool-call',
        toolCallId: randomUUID(),
        toolName,
        input: JSON.stringify(args),
      })),
      { type: 'finish', finishReason: { unified: calls.length ? 'tool-calls' : 'stop' }, usage },
    ];
    // Slow enough to watch.
    return { stream: simulateReadableStream({ chunks, chunkDelayInMs: 120 }) };
  },

  async doGenerate({ prompt }) {
    const text = JSON.stringify(scriptedAnswer(requestIn(prompt)));
    return { content: [{ type: 'text', text }], finishReason: { unified: 'stop' }, usage, warnings: [] };
  },
};
