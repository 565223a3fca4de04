import { expect } from 'chai';
import fc from 'fast-check';
import { agUi } from '../../../src/chat/protocols/ag-ui/index.ts';
import { aiSdk, toolClientFromMessage } from '../../../src/chat/protocols/ai-sdk/index.ts';
import { tansr } from '../../../src/chat/protocols/tansr/index.ts';
import { createMcpClient } from '../../../src/sources/mcp/index.ts';
import { ask, storeWith } from '../rules/session/helpers.js';

const RUNS = ['r0', 'r1', 'r2'];
const args = { productId: 'a' };

/** In each protocol, a run that asks the same as every other run and gets an answer that names the run. */
const PROTOCOLS = {
  own: {
    namesRuns: true,
    run: (runId, id) =>
      [
        { type: 'run-start' },
        { type: 'message-text', id: 'm', text: runId },
        { type: 'tool-start', id, name: 'get_stock', args },
        { type: 'tool-result', id, result: { from: runId } },
        { type: 'tool-start', id: `${id}-open`, name: 'slow', args },
        { type: 'run-end' },
      ].map((event) => ({ ...event, runId })),
  },
  tansr: {
    reader: tansr(),
    namesRuns: true,
    run: (turnId, toolCallId) =>
      [
        { type: 'turn.started' },
        { type: 'msg.text.delta', index: 0, text: turnId },
        { type: 'tool.proposed', toolCallId, name: 'get_stock', args },
        { type: 'tool.started', toolCallId },
        { type: 'tool.completed', toolCallId, data: { from: turnId } },
        { type: 'tool.started', toolCallId: `${toolCallId}-open` },
        { type: 'turn.completed' },
      ].map((event, index) => ({ ...event, sessionId: 's', turnId, seq: RUNS.indexOf(turnId) * 10 + index })),
  },
  'ag-ui': {
    reader: agUi(),
    run: (runId, toolCallId) => [
      { type: 'RUN_STARTED', runId },
      { type: 'TEXT_MESSAGE_CHUNK', messageId: runId, delta: runId },
      { type: 'TOOL_CALL_START', toolCallId, toolCallName: 'get_stock' },
      { type: 'TOOL_CALL_ARGS', toolCallId, delta: JSON.stringify(args) },
      { type: 'TOOL_CALL_END', toolCallId },
      { type: 'TOOL_CALL_RESULT', toolCallId, content: JSON.stringify({ from: runId }) },
      { type: 'TOOL_CALL_CHUNK', toolCallId: `${toolCallId}-open`, toolCallName: 'slow', delta: '{}' },
      { type: 'RUN_FINISHED', runId, outcome: { type: 'success', pendingToolCallIds: [] } },
    ],
  },
  'ai-sdk': {
    reader: aiSdk(),
    run: (messageId, toolCallId) => [
      { type: 'start', messageId },
      { type: 'text-delta', id: '0', delta: messageId },
      { type: 'tool-input-available', toolCallId, toolName: 'get_stock', input: args, providerExecuted: true },
      { type: 'tool-output-available', toolCallId, output: { from: messageId } },
      {
        type: 'tool-input-available',
        toolCallId: `${toolCallId}-open`,
        toolName: 'slow',
        input: args,
        providerExecuted: true,
      },
      { type: 'finish', finishReason: 'stop' },
    ],
  },
};

/** Some of the events, some of them twice, in any order. */
const mangled = (events) => fc.shuffledSubarray([...events, ...events]);

/**
 * Events that name their run may come in any order at all. The others belong to the run that started last, so they are
 * mangled within their run, and each run's result also comes again at the end of the next.
 */
function streams({ run, namesRuns }) {
  if (namesRuns) return mangled(RUNS.flatMap((runId) => run(runId, 'call_0')));
  return fc.boolean().chain((reuseIds) => {
    const runs = RUNS.map((runId) => run(runId, reuseIds ? 'call_0' : `call-${runId}`));
    const lateResult = (events = []) => events.filter((event) => !reuseIds && (event.content || event.output));
    const parts = runs.map(([start, ...rest], index) =>
      mangled([...rest, ...lateResult(runs[index - 1])]).map((events) => [start, ...events]),
    );
    return fc.tuple(...parts).map((list) => list.flat());
  });
}

describe('shuffled, repeated and cut-off streams', () => {
  for (const [name, protocol] of Object.entries(PROTOCOLS)) {
    it(`${name}: never answer from another run, or leave a tool open after its run`, async () => {
      let answered = 0;
      await fc.assert(
        fc.asyncProperty(streams(protocol), async (events) => {
          const { store, push } = storeWith([], protocol.reader);
          store.subscribe(({ status, runId, tools }) => {
            for (const tool of tools.filter(({ status }) => status === 'running' || status === 'proposed')) {
              expect([status, runId]).to.eql(['running', tool.runId]);
            }
          });
          push(events);
          store.stop();
          for (const runId of RUNS) {
            const { from } = await ask(store.toolClient(runId));
            expect(from).to.be.oneOf([runId, undefined]);
            if (from) answered++;
          }
          const { tools, messages } = store.snapshot;
          expect(new Set(tools.map(({ key }) => key)).size).to.equal(tools.length);
          expect(new Set(messages.map(({ id }) => id)).size).to.equal(messages.length);
        }),
        { seed: 4, numRuns: 1000 },
      );
      expect(answered).to.be.above(100);
    });
  }
});

describe('a result in the form of MCP', () => {
  const text = (value) => ({ type: 'text', text: typeof value === 'string' ? value : JSON.stringify(value) });
  const stock = { quantity: 3 };
  const carriers = [
    [aiSdk, (output) => ({ type: 'tool-output-available', toolCallId: 'c', output })],
    [agUi, (content) => ({ type: 'TOOL_CALL_RESULT', toolCallId: 'c', content })],
    [tansr, (content) => ({ type: 'tool.completed', toolCallId: 'c', content })],
  ];

  for (const [name, reply, expected] of [
    ['prose, then JSON', { content: [text('Here you are:'), text(stock)] }, stock],
    ['JSON over two parts', { content: [text('{"quan'), text('tity":3}')] }, stock],
    ['structuredContent', { content: [text('Three')], structuredContent: stock }, stock],
    ['Python’s wrapper', { content: [text(stock)], structuredContent: { result: stock } }, stock],
    ['isError', { content: [text('Down')], isError: true }, 'failed'],
    ['isError with a reason', { content: [text({ reason: 'denied' })], isError: true }, 'denied'],
  ]) {
    it(`is read by each reader as by the MCP source: ${name}`, async () => {
      expect(await ask(createMcpClient({ callTool: async () => reply }))).to.eql(expected);
      const forms = Object.keys(reply).length > 1 ? [reply] : [reply, reply.content];
      for (const form of forms.flatMap((form) => [form, JSON.stringify(form)])) {
        for (const [reader, carry] of carriers) {
          const [{ result, reason }] = storeWith([carry(form)], reader()).store.snapshot.tools;
          expect(result ?? reason).to.eql(expected);
        }
      }
    });
  }
});

describe('malformed events', () => {
  const words = (text) => text.trim().split(/\s+/);
  const types = words(`
    run-start run-end error message-start message-text message-retract question tool-call tool-start tool-approval
    tool-decision tool-retract run-recover tool-result tool-error RUN_STARTED RUN_FINISHED RUN_ERROR TEXT_MESSAGE_START TEXT_MESSAGE_CHUNK
    TOOL_CALL_START TOOL_CALL_ARGS TOOL_CALL_END TOOL_CALL_CHUNK TOOL_CALL_RESULT start start-step reset-step finish abort
    text-start text-delta tool-input-start tool-input-available tool-input-error tool-approval-request
    tool-approval-response tool-output-available tool-output-error tool-output-denied turn.started turn.completed
    turn.error msg.block.start msg.text.delta msg.retracted tool.proposed tool.permission.decided tool.progress
    tool.completed tool.failed turn.aborted session.ended server.question.request answer snapshot MESSAGES_SNAPSHOT dynamic-tool __proto__`);
  const fields = words(`
    id runId turnId messageId toolCallId name toolName toolCallName args input result output content data text delta
    message errorText role status state reason errorType pending outcome approvalId approved decision isError index seq
    at ts timestamp sessionId messages questions choices requestId finishReason`);
  const cycle = { productId: 'a' };
  cycle.self = cycle;
  const junk = fc.oneof(
    fc.constantFrom('a', 'b', '__proto__', 'constructor', 1, 1e300, true, cycle, Symbol('x'), new Date(NaN)),
    fc.constantFrom({ toString: 1, region: { toString: 1 } }, { interrupts: [null, { id: {} }], resume: [7] }),
    fc.anything({ maxDepth: 1, withBigInt: true, withNullPrototype: true, withDate: true }),
  );
  const event = fc
    .tuple(fc.constantFrom(...types), fc.dictionary(fc.constantFrom(...fields), junk, { maxKeys: 20, size: 'max' }))
    .map(([type, rest]) => ({ id: 'a', toolCallId: 'a', ...rest, type }));

  it('never throw, and leave a snapshot that is JSON', () => {
    fc.assert(
      fc.property(fc.array(fc.oneof(event, event, event, junk), { minLength: 30, maxLength: 40 }), (events) => {
        for (const { reader } of Object.values(PROTOCOLS)) {
          const { store } = storeWith([], reader);
          events.forEach((item, index) => store.push(item, { replay: index % 3 === 0 }));
          expect(JSON.parse(JSON.stringify(store.snapshot))).to.eql(structuredClone(store.snapshot));
        }
        storeWith([]).store.load([...events, { role: 'assistant', parts: events }, { role: 'tool', ...events[0] }]);
        toolClientFromMessage({ id: events[0], parts: events });
      }),
      { seed: 4, numRuns: 200 },
    );
  });
});
