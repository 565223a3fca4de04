import { viewOf } from '/shared/views.js';
import { say } from './language.js';
import { askAgent, shopTools } from './server.js';

const { ToolError } = window.GroundedElements;

/**
 * Asks the agent one question and pushes its stream into the store.
 * `onCall(view, args, client)` says that the agent has begun to look up a view, whose element should now use `client`.
 * `onEnd()` is that element's last chance to read the run.
 */
export async function runTurn({ store, request, signal, onCall, onAnswer, onEnd }) {
  const runId = request.queryId;
  store.dispatch({ type: 'run-start', runId });
  const run = store.toolClient(runId);
  let lost = false;
  let over = false;

  const client = {
    ...run,
    get timeout() {
      return over ? undefined : run.timeout;
    },
    async call(...call) {
      // A run only ever replays. Once it is over, a refresh, a retry or an expiry must reach the shop.
      if (over) return shopTools.call(...call);
      try {
        return await run.call(...call);
      } catch (error) {
        // The agent may well have been about to make this call.
        throw lost && error.reason === 'not-planned' ? new ToolError('network') : error;
      }
    },
  };

  try {
    for await (const chunk of askAgent(request, AbortSignal.any([signal, AbortSignal.timeout(run.timeout)]))) {
      signal.throwIfAborted();
      store.push(chunk);
      if (chunk.type === 'data-answer') onAnswer(chunk.data.view, chunk.data.answer);
      const view = chunk.type === 'tool-input-available' && viewOf({ name: chunk.toolName, args: chunk.input });
      if (view) onCall(view, chunk.input, client);
    }
    signal.throwIfAborted();
  } catch (error) {
    if (signal.aborted) return;
    lost = true;
    // Left to itself, the store would call these cancelled.
    for (const { id, status } of store.snapshot.tools) {
      if (status === 'proposed' || status === 'running') store.dispatch({ type: 'tool-error', id, reason: 'network' });
    }
    const message = error.status
      ? say('The shop did not take this question. Try a shorter one.', '店铺没有受理这个问题，请缩短后再试。')
      : say('The connection to the shop was lost. Please ask again.', '与店铺的连接已断开，请再问一次。');
    store.dispatch({ type: 'error', message });
  }
  await onEnd();
  over = true;
}
