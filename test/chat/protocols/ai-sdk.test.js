import { convertToModelMessages, readUIMessageStream, simulateReadableStream, stepCountIs, streamText, tool } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import { expect } from 'chai';
import { z } from 'zod';
import { aiSdk, toolClientFromMessage } from '../../../src/chat/protocols/ai-sdk/index.ts';
import { ask, NOW, statuses, storeWith, texts } from '../rules/session/helpers.js';

const USER = { id: 'u', role: 'user', parts: [{ type: 'text', text: 'Any stock?' }] };
const say = (delta) => [
  { type: 'text-start', id: '0' },
  { type: 'text-delta', id: '0', delta },
  { type: 'text-end', id: '0' },
];
const call = (productId) => [
  { type: 'tool-input-start', id: 'call_0', toolName: 'get_stock' },
  { type: 'tool-call', toolCallId: 'call_0', toolName: 'get_stock', input: JSON.stringify({ productId }) },
];
let count = 0;

/** The chunks, and each state of the message, that the real SDK makes of a model's steps. */
async function stream(steps, options, { messages = [USER], abortSignal } = {}) {
  const model = new MockLanguageModelV3({
    doStream: async () => {
      const parts = steps.shift();
      const unified = parts.some(({ type }) => type === 'tool-call') ? 'tool-calls' : 'stop';
      const finish = { type: 'finish', finishReason: { unified }, usage: { inputTokens: {}, outputTokens: {} } };
      const chunks = [...parts, finish];
      return { stream: simulateReadableStream({ chunks, initialDelayInMs: null, chunkDelayInMs: null }) };
    },
  });
  const chunks = [];
  for await (const chunk of streamText({
    model,
    abortSignal,
    messages: await convertToModelMessages(messages),
    tools: { get_stock: tool({ inputSchema: z.object({ productId: z.string() }), ...options }) },
    stopWhen: stepCountIs(5),
    onError() {},
  }).toUIMessageStream({
    originalMessages: messages,
    generateMessageId: () => `m${++count}`,
    onError: (error) => error.message ?? error,
  })) {
    chunks.push(chunk);
  }
  const states = [];
  const message = structuredClone(messages[1]);
  for await (const state of readUIMessageStream({ message, stream: ReadableStream.from(chunks) })) states.push(state);
  return { chunks, states, message: states.at(-1), ...storeWith(chunks, aiSdk()) };
}

const execute = async ({ productId }) => ({ quantity: productId.length });
const twoSteps = () => stream([[...say('One.'), ...call('a')], call('bb'), say('Two.')], { execute });

describe('AI SDK reader, on streams of the real package', () => {
  it('keeps steps apart that use the same ids, under the id of the message', async () => {
    const { store, message } = await twoSteps();
    expect(store.snapshot).to.include({ status: 'completed', runId: message.id });
    expect(texts(store)).to.eql(['One.', 'Two.']);
    expect(store.snapshot.tools.map(({ result }) => result.quantity)).to.eql([1, 2]);
  });

  it('completes on an output of 0, false, "" or null', async () => {
    for (const result of [0, false, '', null]) {
      const { store } = await stream([call('a'), say('Done')], { execute: async () => result });
      expect(store.snapshot.tools[0]).to.include({ status: 'completed', result });
    }
  });

  it('fails on bad arguments, a throw, and an error inside an output', async () => {
    for (const [productId, execute, reason] of [
      [7, async () => 1, 'invalid-arguments'],
      ['a', () => Promise.reject(new Error('Down')), 'failed'],
      ['a', async () => ({ error: 'Down' }), 'failed'],
      ['a', async () => ({ isError: true, content: [{ type: 'text', text: 'Down' }] }), 'failed'],
    ]) {
      const { store, message } = await stream([call(productId), say('Done')], { execute });
      expect(store.snapshot.tools.map((tool) => [tool.status, tool.reason])).to.eql([['failed', reason]]);
      expect(await ask(toolClientFromMessage(message), 'get_stock', { productId })).to.equal('failed');
    }
  });

  it('takes the result out of an MCP reply, and leaves other outputs whole', async () => {
    const content = (value) => [{ type: 'text', text: JSON.stringify(value) }];
    const own = { quantity: 3, content: content('note') };
    for (const [output, status, result] of [
      [{ content: [], structuredContent: { quantity: 3 }, isError: false }, 'completed', { quantity: 3 }],
      [{ content: content({ quantity: 3 }) }, 'completed', { quantity: 3 }],
      [{ content: content({ ok: false, reason: 'denied' }) }, 'denied', { ok: false, reason: 'denied' }],
      [own, 'completed', own],
    ]) {
      const { store } = await stream([call('a'), say('Done')], { execute: async () => output });
      expect(store.snapshot.tools.map((tool) => [tool.status, tool.result])).to.eql([[status, result]]);
    }
  });

  it('takes no preliminary output for a result', async () => {
    const { store, states } = await stream([call('a'), say('Done')], {
      async *execute() {
        yield { quantity: 0 };
        yield { quantity: 5 };
      },
    });
    expect(store.snapshot.tools.map(({ result }) => result)).to.eql([{ quantity: 5 }]);
    const early = states.find(({ parts }) => parts.some((part) => part.preliminary));
    expect(await ask(toolClientFromMessage(early))).to.equal('waiting');
  });

  for (const [approved, status] of [
    [true, 'completed'],
    [false, 'denied'],
  ]) {
    it(`waits for approval, and is ${status} by the next stream`, async () => {
      const options = { execute, needsApproval: true };
      const { store, push, message } = await stream([call('a')], options);
      const part = message.parts.at(-1);
      expect(store.snapshot.tools[0]).to.include({ status: 'awaiting-approval', approvalId: part.approval.id });
      expect(await ask(toolClientFromMessage(message))).to.equal('waiting');

      Object.assign(part, { state: 'approval-responded', approval: { ...part.approval, approved } });
      const next = await stream([say('Right.')], options, { messages: [USER, message] });
      push(next.chunks);
      expect([statuses(store), texts(store)]).to.eql([[status], ['Right.']]);
      for (const client of [store.toolClient(), toolClientFromMessage(next.message)]) {
        const answer = await ask(client);
        expect(answer.quantity ?? answer).to.equal(approved ? 1 : 'denied');
      }
    });
  }

  it('hands a tool with no execute to the host', async () => {
    const { store } = await stream([call('a')], {});
    expect(statuses(store)).to.eql(['proposed']);
    store.push({ type: 'tool-output-available', toolCallId: 'call_0', output: 1 });
    expect(statuses(store)).to.eql(['completed']);
  });

  it('leaves nothing running after an abort or an error', async () => {
    const controller = new AbortController();
    const abortSignal = controller.signal;
    const abort = () => new Promise((resolve) => setImmediate(() => resolve(controller.abort())));
    const stopped = await stream([call('a')], { execute: abort }, { abortSignal });
    expect([stopped.store.snapshot.status, ...statuses(stopped.store)]).to.eql(['cancelled', 'cancelled']);
    const { store } = await stream([[call('a')[0], { type: 'error', error: new Error('Overloaded') }]], {});
    expect([store.snapshot.status, ...statuses(store)]).to.eql(['failed', 'cancelled']);
    expect(store.snapshot.errors[0]).to.include({ message: 'Overloaded', recoverable: false });
  });
});

describe('AI SDK reader, on chunks of version 7', () => {
  const begun = [{ type: 'start' }, { type: 'start-step' }, ...say('Draft')];
  const input = { type: 'tool-input-available', toolCallId: 'c', toolName: 'get_stock', input: {} };

  it('takes a step back on reset-step', () => {
    const { store } = storeWith([...begun, input, { type: 'reset-step' }, ...say('Final')], aiSdk());
    expect([texts(store), statuses(store)]).to.eql([['Final'], []]);
  });

  it('drops a result with its step', async () => {
    const output = { type: 'tool-output-available', toolCallId: 'c', output: { quantity: 1 } };
    const { store } = storeWith([...begun, input, output, { type: 'reset-step' }, { type: 'finish' }], aiSdk());
    expect([statuses(store), await ask(store.toolClient(), 'get_stock', {})]).to.eql([[], 'not-planned']);
  });

  it('keeps the text after an error, which was then a notice unless the stream ends on it', () => {
    for (const [finishReason, status, recoverable] of [
      ['stop', 'completed', true],
      ['error', 'failed', false],
    ]) {
      const chunks = [...begun, { type: 'error', errorText: 'Busy' }, ...say('More'), { type: 'finish', finishReason }];
      const { store } = storeWith(chunks, aiSdk());
      expect([texts(store), store.snapshot.status]).to.eql([['Draft', 'More'], status]);
      expect(store.snapshot.errors.at(-1)).to.include({ message: 'Busy', recoverable });
    }
  });

  it('gives the reasons of an approval, and does not take a policy for the user', () => {
    for (const isAutomatic of [false, true]) {
      const { store, push } = storeWith([...begun, input], aiSdk());
      push({ type: 'tool-approval-request', toolCallId: 'c', approvalId: 'p', reason: 'Over 100', isAutomatic });
      if (!isAutomatic)
        expect(store.snapshot.tools[0]).to.include({ status: 'awaiting-approval', message: 'Over 100' });
      push({ type: 'tool-approval-response', approvalId: 'p', approved: false, reason: 'Too much' });
      const { status, message, declined = false } = store.snapshot.tools[0];
      expect([status, message, declined]).to.eql(['denied', 'Too much', !isAutomatic]);
    }
  });

  it('hands a call to the host also where the stream finishes with stop', () => {
    const { store } = storeWith([...begun, input, { type: 'finish', finishReason: 'stop' }], aiSdk());
    expect(statuses(store)).to.eql(['proposed']);
  });

  it('reads an approval response', () => {
    const { store, push } = storeWith([...begun, input], aiSdk());
    push({ type: 'tool-approval-request', toolCallId: 'c', approvalId: 'p' });
    push({ type: 'tool-approval-response', approvalId: 'p', approved: false });
    expect(statuses(store)).to.eql(['denied']);
  });
});

describe('toolClientFromMessage', () => {
  it('changes its key whenever an answer changes, and not for more text', async () => {
    const { states } = await twoSteps();
    const answers = new Map();
    for (const message of states) {
      const client = toolClientFromMessage(message);
      const answer = await ask(client, 'get_stock', { productId: 'bb' });
      expect(answer).to.eql(answers.get(client.key) ?? answer);
      answers.set(client.key, answer);
    }
    expect([...answers.values()].at(-1)).to.include({ quantity: 2 });
    expect(new Set(states.slice(-4).map((message) => toolClientFromMessage(message).key)).size).to.equal(1);
  });

  it('is frozen, with a key of its own for each message', async () => {
    const { message } = await twoSteps();
    expect(toolClientFromMessage(message)).to.be.frozen;
    expect(toolClientFromMessage({ ...message, id: 'other' }).key).not.to.equal(toolClientFromMessage(message).key);
  });

  it('dates a result when it first sees it, and calls restored ones stale', async () => {
    const { message } = await twoSteps();
    const first = await ask(toolClientFromMessage(message, { clock: () => NOW }));
    expect(first.checkedAt).to.equal(new Date(NOW).toISOString());
    expect(await ask(toolClientFromMessage(structuredClone(message), { clock: () => NOW + 9e6 }))).to.eql(first);
    expect(await ask(toolClientFromMessage(message, { replay: true }))).to.equal('stale');
  });

  it('waits for a missing call only while the message streams', async () => {
    const { message, states } = await twoSteps();
    expect(await ask(toolClientFromMessage(message), 'other')).to.equal('not-planned');
    expect(await ask(toolClientFromMessage(message, { streaming: true }), 'other')).to.equal('waiting');
    const open = states.find(({ parts }) => parts.at(-1)?.state === 'input-available');
    expect(await ask(toolClientFromMessage(open))).to.equal('waiting');
    expect(await ask(toolClientFromMessage(open, { streaming: false }))).to.equal('outcome-unknown');
  });

  it('reads dynamic tools, and skips what is no part', async () => {
    const part = { type: 'dynamic-tool', toolName: 'find', state: 'output-available', input: {}, output: '{"n":1}' };
    expect(await ask(toolClientFromMessage({ parts: [null, 7, { type: 3 }, part] }), 'find', {})).to.include({ n: 1 });
  });
});
