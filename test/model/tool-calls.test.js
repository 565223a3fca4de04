import { generateText, jsonSchema, stepCountIs, tool } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import { expect } from 'chai';
import fc from 'fast-check';
import { z } from 'zod';
import { readToolCalls, toolDefinitions } from '../../src/model/index.ts';
import { comparison, KETTLES } from '../checking/rules/answers/helpers.js';

const name = 'get_stock';
const args = { productId: 'a' };
const text = JSON.stringify(args);
const chatCall = (id, given) => ({ id, type: 'function', function: { name, arguments: given } });

/** The calls that a table lists for a plan. */
const trace = async (plan) =>
  (await comparison(KETTLES, { plan })).calls.map((call) => `${call.args.productId ?? '?'} ${call.state}`);

describe('readToolCalls', () => {
  // Each from the call itself outwards, to the whole response.
  const shapes = {
    'OpenAI Chat': [
      chatCall('c1', text),
      (call) => [call],
      (calls) => ({ role: 'assistant', content: 'One moment.', tool_calls: calls }),
      (message) => ({ index: 0, message }),
      (choice) => ({
        object: 'chat.completion',
        choices: [choice, { message: { tool_calls: [chatCall('c2', text)] } }],
      }),
    ],
    'OpenAI Responses': [
      { type: 'function_call', id: 'fc_1', call_id: 'c1', name, arguments: text },
      (call) => [{ type: 'reasoning' }, { type: 'message', content: [{ type: 'output_text', text }] }, call],
      (output) => ({ object: 'response', output, tools: [{ type: 'function', name }] }),
    ],
    Anthropic: [
      { type: 'tool_use', id: 'c1', name, input: args },
      (call) => [{ type: 'text', text }, { type: 'server_tool_use', id: 's', name: 'web_search', input: {} }, call],
      (content) => ({ type: 'message', role: 'assistant', content }),
    ],
    Gemini: [
      { functionCall: { id: 'c1', name, args } },
      (part) => [{ text }, part],
      (parts) => ({ role: 'model', parts }),
      (content) => ({ content, finishReason: 'STOP' }),
      (candidate) => ({ candidates: [candidate] }),
    ],
    ...Object.fromEntries(
      ['outputs', 'steps'].map((key) => [
        `Gemini’s Interactions, with ${key}`,
        [
          { type: 'function_call', id: 'c1', name, arguments: args },
          (call) => [{ type: 'thought' }, call],
          (items) => ({ id: 'interaction', status: 'requires_action', [key]: items }),
        ],
      ]),
    ),
    'Gemini’s SDK': [{ id: 'c1', name, args }, (call) => [call], (functionCalls) => ({ functionCalls })],
    'AI SDK': [{ toolCallId: 'c1', toolName: name, input: args }, (call) => [call], (toolCalls) => ({ toolCalls })],
  };
  for (const [source, [call, ...layers]] of Object.entries(shapes)) {
    it(`reads ${source} at every depth, and as JSON text`, () => {
      let response = call;
      for (const wrap of [(same) => same, ...layers, JSON.stringify]) {
        response = wrap(response);
        expect(readToolCalls(response)).to.eql([{ id: 'c1', name, args }]);
      }
    });
  }

  it('takes absent arguments for none', () => {
    expect(readToolCalls({ parts: [{ functionCall: { name } }] })).to.eql([{ name, args: {} }]);
    expect(readToolCalls([chatCall('c1', '')])).to.eql([{ id: 'c1', name, args: {} }]);
  });

  it('keeps each call with broken arguments, which a table lists as refused', async () => {
    const given = ['{"productId":"b"', '["b"]', JSON.stringify('{"productId":"c"}'), text];
    const plan = readToolCalls({ tool_calls: given.map((one, index) => chatCall(`c${index}`, one)) });
    expect(plan[0]).to.eql({ id: 'c0', name, args: { unreadable: given[0] }, invalid: true });
    expect(await trace(plan)).to.eql(['? blocked', '? blocked', '? blocked', 'a known']);
  });

  it('gives a plan that runs nothing where there is no call', async () => {
    const cyclic = {};
    cyclic.message = cyclic;
    for (const response of [
      null,
      undefined,
      'Hello',
      3,
      {},
      cyclic,
      { choices: [] },
      { content: 'Hi', tool_calls: null },
    ]) {
      expect(readToolCalls(response)).to.eql([]);
    }
    expect(await trace(readToolCalls({}))).to.eql([]);
  });

  it('throws on no JSON', () => {
    const key = fc.constantFrom('choices', 'content', 'function', 'functionCall', 'toolName', 'input', 'name', 'args');
    fc.assert(
      fc.property(fc.anything({ key }), (response) => {
        for (const call of readToolCalls(response))
          expect([typeof call.name, typeof call.args]).to.eql(['string', 'object']);
      }),
      { seed: 5, numRuns: 500 },
    );
  });
});

describe('readToolCalls, on results of the real AI SDK', () => {
  const call = (toolCallId, input, toolName = name) => ({ type: 'tool-call', toolCallId, toolName, input });

  function generate(steps, tools) {
    const doGenerate = async () => {
      const content = steps.shift();
      const finishReason = { unified: content[0].type === 'text' ? 'stop' : 'tool-calls' };
      return { content, finishReason, usage: { inputTokens: {}, outputTokens: {} }, warnings: [] };
    };
    return generateText({
      model: new MockLanguageModelV3({ doGenerate }),
      prompt: 'Compare',
      tools,
      stopWhen: stepCountIs(3),
    });
  }

  it('reads the result, a step, its content, its calls and its messages alike', async () => {
    const tools = Object.fromEntries(
      toolDefinitions.map((one) => [
        one.name,
        tool({ description: one.description, inputSchema: jsonSchema(one.parameters) }),
      ]),
    );
    const result = await generate([[call('c1', text)]], tools);
    for (const part of [result, result.steps[0], result.content, result.toolCalls, result.response.messages]) {
      expect(readToolCalls(part)).to.eql([{ id: 'c1', name, args }]);
    }
  });

  it('reads the calls of every step, and not their results', async () => {
    const tools = { [name]: tool({ inputSchema: z.object({ productId: z.string() }), execute: async () => ({}) }) };
    const steps = [[call('c1', text)], [call('c2', '{"productId":"c"}')], [{ type: 'text', text: 'Done.' }]];
    const result = await generate(steps, tools);
    expect(await trace(readToolCalls(result))).to.eql(['a known', 'c known']);
    expect(readToolCalls(result.steps[0].content)).to.have.length(1);
  });

  it('runs no call that the SDK found invalid, even one that names a chosen product', async () => {
    const tools = { [name]: tool({ inputSchema: z.strictObject({ productId: z.string() }) }) };
    const calls = [
      call('c1', '{"productId":'),
      call('c2', '{"productId":"b","all":true}'),
      call('c3', text, 'buy'),
      call('c4', text),
    ];
    const plan = readToolCalls(await generate([calls], tools));
    expect(plan.map(({ invalid }) => invalid)).to.eql([true, true, true, undefined]);
    expect(await trace(plan)).to.eql(['? blocked', '? blocked', '? blocked', 'a known']);
  });
});
