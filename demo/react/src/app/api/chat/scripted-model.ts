import { generateId, simulateReadableStream } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import { type Call, replyTo } from './script';

type Model = MockLanguageModelV3;
type Prompt = Parameters<Model['doStream']>[0]['prompt'];
type Part = Awaited<ReturnType<Model['doStream']>>['stream'] extends ReadableStream<infer Chunk> ? Chunk : never;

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

const call = ([toolName, args]: Call): Part => ({
  type: 'tool-call',
  toolCallId: generateId(),
  toolName,
  input: JSON.stringify(args),
});

/** A turn has up to two steps: the script's calls, and then its text. */
function nextStep(prompt: Prompt): Part[] {
  const said = prompt.flatMap(({ role, content }) =>
    role === 'user' ? content.map((part) => (part.type === 'text' ? part.text : '')).join(' ') : [],
  );
  const { calls, text } = replyTo(said);
  return calls && prompt.at(-1)!.role !== 'tool' ? [...calls.map(call), finish('tool-calls')] : say(text);
}

/** Stands in for a model, so that the example needs no key. */
export const createScriptedModel = () =>
  new MockLanguageModelV3({
    doStream: async ({ prompt }) => ({
      stream: simulateReadableStream({ chunks: nextStep(prompt), chunkDelayInMs: 30 }),
    }),
  });
