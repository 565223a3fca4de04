import { json } from 'node:stream/consumers';
import { RunAgentInputSchema } from '@ag-ui/core/schemas';
import { EventEncoder } from '@ag-ui/encoder';
import { z } from 'zod';
import { serve } from './pages.js';

/**
 * What both agents do: "refund" calls a tool that needs approval, once for each time that the word occurs, and "stock"
 * one that does not. After a tool's result, and for anything else, they talk.
 */
function callsFor(question) {
  const names = question.match(/refund|stock/gi) ?? [];
  return names.map((name, index) =>
    /refund/i.test(name) ? ['refund', { order: index }] : ['get_stock', { productId: 'a' }],
  );
}

const WORDS = ['All ', 'done.'];
let count = 0;

/** The real `streamText` on a mock model. It throws on a conversation that the SDK would not take. */
async function* aiSdkAgent(body, run, sdk) {
  const {
    convertToModelMessages,
    simulateReadableStream,
    stepCountIs,
    streamText,
    tool,
    validateUIMessages,
    MockLanguageModelV3,
  } = sdk;
  const messages = await validateUIMessages({ messages: body.messages });
  const model = new MockLanguageModelV3({
    async doStream({ prompt }) {
      const { role, content } = prompt.at(-1);
      if (role === 'assistant') throw new Error('The prompt ends in the model’s own words');
      const calls = role === 'user' ? callsFor(content.at(-1).text) : [];
      const parts = calls.flatMap(([toolName, input]) => [
        { type: 'tool-input-start', id: `call-${++count}`, toolName },
        { type: 'tool-call', toolCallId: `call-${count}`, toolName, input: JSON.stringify(input) },
      ]);
      const text = [
        { type: 'text-start', id: '0' },
        ...WORDS.map((delta) => ({ type: 'text-delta', id: '0', delta })),
        { type: 'text-end', id: '0' },
      ];
      const finishReason = { unified: calls.length ? 'tool-calls' : 'stop' };
      const finish = { type: 'finish', finishReason, usage: { inputTokens: {}, outputTokens: {} } };
      const chunks = [...(calls.length ? parts : text), finish];
      return { stream: simulateReadableStream({ chunks, initialDelayInMs: null, chunkDelayInMs: null }) };
    },
  });
  const execute =
    (name) =>
    (_, { toolCallId }) =>
      run(name, toolCallId);
  let failure;
  const result = streamText({
    model,
    messages: await convertToModelMessages(messages),
    tools: {
      refund: tool({ inputSchema: z.object({ order: z.number() }), needsApproval: true, execute: execute('refund') }),
      get_stock: tool({ inputSchema: z.object({ productId: z.string() }), execute: execute('get_stock') }),
    },
    stopWhen: stepCountIs(5),
    onError: ({ error }) => (failure = error),
  });
  yield* result.toUIMessageStreamResponse({ originalMessages: messages }).body.pipeThrough(new TextDecoderStream());
  if (failure) throw failure;
}

async function* agUiEvents({ threadId, runId, messages, resume = [] }, run) {
  const results = messages.map(({ toolCallId }) => toolCallId);
  const resumed = resume.map(({ interruptId }) => interruptId.replace('ask-', ''));
  for (const { id } of messages.flatMap(({ toolCalls = [] }) => toolCalls)) {
    if (results.includes(id) === resumed.includes(id)) throw new Error(`${id} needs either a result or an answer`);
  }
  const result = async (name, toolCallId) => {
    const content = JSON.stringify(await run(name, toolCallId));
    return { type: 'TOOL_CALL_RESULT', messageId: `result-${toolCallId}`, toolCallId, content };
  };

  yield { type: 'RUN_STARTED', threadId, runId };
  for (const [index, { payload }] of resume.entries())
    if (payload?.approved) yield await result('refund', resumed[index]);
  const { role, content } = messages.at(-1);
  const interrupts = [];
  for (const [toolCallName, args] of role === 'user' ? callsFor(content) : []) {
    const toolCallId = `call-${++count}`;
    yield { type: 'TOOL_CALL_START', toolCallId, toolCallName };
    yield { type: 'TOOL_CALL_ARGS', toolCallId, delta: JSON.stringify(args) };
    yield { type: 'TOOL_CALL_END', toolCallId };
    if (toolCallName === 'refund') interrupts.push({ id: `ask-${toolCallId}`, reason: 'tool_call', toolCallId });
    else yield await result(toolCallName, toolCallId);
  }
  if (interrupts.length)
    return yield { type: 'RUN_FINISHED', threadId, runId, outcome: { type: 'interrupt', interrupts } };
  const messageId = `message-${++count}`;
  yield { type: 'TEXT_MESSAGE_START', messageId, role: 'assistant' };
  for (const delta of WORDS) yield { type: 'TEXT_MESSAGE_CONTENT', messageId, delta };
  yield { type: 'TEXT_MESSAGE_END', messageId };
  yield { type: 'RUN_FINISHED', threadId, runId };
}

async function* agUiAgent(body, run) {
  const encoder = new EventEncoder();
  for await (const event of agUiEvents(RunAgentInputSchema.parse(body), run)) yield encoder.encodeSSE(event);
}

/**
 * Serves an agent at /chat, and the repository's files. Set `cutAfter` to end the next reply after that many events, while
 * the agent works on, or `reply` to answer the next request some other way. `hold` is awaited before a tool returns.
 */
export async function serveAgent(protocol, aiPackage = 'ai') {
  const sdk = protocol === 'ai-sdk' && { ...(await import(aiPackage)), ...(await import(`${aiPackage}/test`)) };
  const agent = await serve((request, response, next) =>
    request.url === '/chat' ? handle(request, response) : next(),
  );

  async function handle(request, response) {
    const body = await json(request);
    const { reply, cutAfter = Infinity } = agent;
    agent.reply = agent.cutAfter = undefined;
    agent.requests.push({ body, headers: request.headers });
    if (reply) return reply(response);
    agent.working = answer(body, response, cutAfter).catch((error) => agent.errors.push(error.message));
    await agent.working;
    response.end();
  }

  async function run(name, id) {
    agent.ran.push({ name, id });
    await agent.hold?.();
    return name === 'refund' ? { refunded: true } : { quantity: 3 };
  }

  async function answer(body, response, cutAfter) {
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    let sent = 0;
    for await (const text of (protocol === 'ai-sdk' ? aiSdkAgent : agUiAgent)(body, run, sdk)) {
      if (sent++ < cutAfter) response.write(text);
    }
  }

  const reset = () => Object.assign(agent, { requests: [], ran: [], errors: [], hold: undefined });
  return Object.assign(reset(), { reset, handle });
}
