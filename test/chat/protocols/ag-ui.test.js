import { HttpAgent } from '@ag-ui/client';
import { expect } from 'chai';
import { agUi } from '../../../src/chat/protocols/ag-ui/index.ts';
import { ask, NOW, statuses, storeWith, texts } from '../rules/session/helpers.js';

const started = (runId, more) => ({ type: 'RUN_STARTED', threadId: 't', runId, ...more });
const finished = (runId, outcome) => ({ type: 'RUN_FINISHED', threadId: 't', runId, outcome });
const result = (toolCallId, content, more) => ({
  type: 'TOOL_CALL_RESULT',
  messageId: 'x',
  toolCallId,
  content,
  ...more,
});
const call = (toolCallId, productId = 'a') => [
  { type: 'TOOL_CALL_START', toolCallId, toolCallName: 'get_stock' },
  { type: 'TOOL_CALL_ARGS', toolCallId, delta: '{"productId":' },
  { type: 'TOOL_CALL_ARGS', toolCallId, delta: `"${productId}"}` },
  { type: 'TOOL_CALL_END', toolCallId },
];
const CHUNKS = [
  started('r'),
  { type: 'TEXT_MESSAGE_CHUNK', messageId: 'm', delta: 'Let me ' },
  { type: 'TEXT_MESSAGE_CHUNK', delta: 'look.' },
  { type: 'TOOL_CALL_CHUNK', toolCallId: 'c', toolCallName: 'get_stock', delta: '{"productId"' },
  { type: 'TOOL_CALL_CHUNK', delta: ':"a"}' },
  { type: 'TOOL_CALL_CHUNK', toolCallId: 'd', toolCallName: 'list' },
  result('c', [{ type: 'text', text: '{"quantity":0}' }]),
  result('d', '[]'),
  finished('r'),
];

/** The real client, reading server-sent events from a `fetch` that `script` answers. */
function connect(script, { keepOpen } = {}) {
  const { store } = storeWith([], agUi());
  const fetch = async (_, { body, signal }) => {
    const stream = new ReadableStream({
      start(controller) {
        for (const event of script(JSON.parse(body))) {
          controller.enqueue(new TextEncoder().encode(`data: ${JSON.stringify(event)}\n\n`));
        }
        if (keepOpen) signal.addEventListener('abort', () => controller.error(signal.reason));
        else controller.close();
      },
    });
    return new Response(stream, { headers: { 'content-type': 'text/event-stream' } });
  };
  const agent = new HttpAgent({ url: '/agent', threadId: 't', fetch });
  agent.subscribe({ onEvent: ({ event }) => store.push(event) });
  return { store, agent };
}

describe('AG-UI reader', () => {
  describe('behind @ag-ui/client', () => {
    it('reads chunks the same as when they come raw', async () => {
      const { store, agent } = connect(() => CHUNKS);
      await agent.runAgent();
      expect(texts(store)).to.eql(['Let me look.']);
      expect(statuses(store)).to.eql(['completed', 'completed']);
      expect(await ask(store.toolClient('r'))).to.include({ quantity: 0 });
      expect(storeWith(CHUNKS.map(JSON.stringify), agUi()).store.snapshot).to.eql(store.snapshot);
    });

    it('finds a failure inside content, whatever the model says next', async () => {
      const { store, agent } = connect(() => [
        started('r'),
        ...call('c'),
        result('c', '{"error":"Database is down"}'),
        { type: 'TEXT_MESSAGE_CHUNK', messageId: 'm', delta: 'Done!' },
        finished('r'),
      ]);
      await agent.runAgent();
      expect(store.snapshot.tools[0]).to.include({ status: 'failed', message: 'Database is down' });
    });

    for (const [answer, status] of [
      [{ status: 'resolved', payload: { approved: true } }, 'completed'],
      [{ status: 'resolved', payload: { approved: false } }, 'denied'],
      [{ status: 'cancelled' }, 'denied'],
    ]) {
      it(`asks for approval, and is ${status} after ${JSON.stringify(answer)}`, async () => {
        const interrupts = [{ id: 'i', reason: 'tool_call', toolCallId: 'c', message: 'May I?' }];
        const { store, agent } = connect((input) =>
          input.resume
            ? [started('s', { input }), result('c', 'As you said'), finished('s')]
            : [started('r'), ...call('c'), finished('r', { type: 'interrupt', interrupts })],
        );
        await agent.runAgent();
        expect(store.snapshot.tools[0]).to.include({ status: 'awaiting-approval', approvalId: 'i', message: 'May I?' });
        await agent.runAgent({ resume: [{ interruptId: 'i', ...answer }] });
        expect(statuses(store)).to.eql([status]);
      });
    }

    it('shows an interrupt with no tool as a question', async () => {
      const interrupts = [{ id: 'i', reason: 'input_required', message: 'Which order?' }];
      const { store, agent } = connect(() => [started('r'), finished('r', { type: 'interrupt', interrupts })]);
      await agent.runAgent();
      expect(store.snapshot.messages[0]).to.include({ text: 'Which order?', questionId: 'i' });
    });

    it("keeps a pending tool for the host, and takes the host's answer from the next start", async () => {
      const { store, agent } = connect((input) =>
        input.messages.length
          ? [started('s', { input }), finished('s')]
          : [started('r'), ...call('c'), ...call('d'), finished('r', { type: 'success', pendingToolCallIds: ['c'] })],
      );
      await agent.runAgent();
      expect(statuses(store)).to.eql(['proposed', 'cancelled']);
      agent.addMessage({ id: 'reply', role: 'tool', toolCallId: 'c', content: 'false' });
      await agent.runAgent();
      expect(store.snapshot.tools[0]).to.include({ status: 'completed', result: false });
    });

    it('leaves nothing running after abortRun()', async () => {
      const { store, agent } = connect(() => [started('r'), ...call('c')], { keepOpen: true });
      store.subscribe(({ tools }) => tools[0]?.status === 'running' && agent.abortRun());
      await agent.runAgent();
      expect(store.snapshot).to.deep.include({ status: 'cancelled', errors: [] });
      expect(statuses(store)).to.eql(['cancelled']);
    });
  });

  it('hands a call with no result to the host where the run just finishes', () => {
    const { store } = storeWith([started('r'), ...call('c'), ...call('d'), result('d', '1'), finished('r')], agUi());
    expect(statuses(store)).to.eql(['proposed', 'completed']);
  });

  it('reads isError and structuredContent on the event', () => {
    const toolOf = (...given) =>
      storeWith([started('r'), ...call('c'), result('c', ...given)], agUi()).store.snapshot.tools[0];
    expect(toolOf('Down', { isError: true })).to.include({ status: 'failed', message: 'Down' });
    expect(toolOf('Three left', { structuredContent: { quantity: 3 } }).result).to.eql({ quantity: 3 });
  });

  it('ends on RUN_ERROR, or on a cancelled outcome', () => {
    const endWith = (event) => storeWith([started('r'), ...call('c'), event], agUi()).store.snapshot;
    expect(endWith(finished('r', { type: 'cancelled' })).status).to.equal('cancelled');
    const { status, errors, tools } = endWith({ type: 'RUN_ERROR', message: 'Overloaded' });
    expect([status, errors[0].message, tools[0].status]).to.eql(['failed', 'Overloaded', 'cancelled']);
  });

  it('keeps calls apart that share an id, also while the first awaits approval', async () => {
    const interrupts = [{ id: 'i', toolCallId: 'c' }];
    const { store, push } = storeWith([started('r'), ...call('c'), result('c', '{"quantity":1}')], agUi());
    push(call('c', 'b'), finished('r', { type: 'interrupt', interrupts }));
    push(started('s'), call('c', 'z'), result('c', '{"quantity":3}'));
    expect(statuses(store)).to.eql(['completed', 'awaiting-approval', 'completed']);
    expect(await ask(store.toolClient('r'))).to.include({ quantity: 1 });
    expect(await ask(store.toolClient('s'), 'get_stock', { productId: 'z' })).to.include({ quantity: 3 });
  });

  it('keeps a result with no start, and dates history by its timestamp', () => {
    const { store } = storeWith([started('r')], agUi());
    store.push(result('c', '0', { timestamp: NOW - 1000 }), { replay: true });
    expect(store.snapshot.tools[0]).to.include({ result: 0, checkedAt: '2026-11-09T07:59:59.000Z' });
  });
});
