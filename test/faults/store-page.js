import { createQueryId } from '../../src/core/query/guard.ts';
import { QueryStore } from '../../src/core/query/store.ts';
import { isForQuery, readApplied, waitForAgent } from '../../src/core/records/agent.ts';
import { failure } from '../../src/core/states.ts';
import { runCall } from '../../src/core/tools/run.ts';
import { flush } from '../helpers/core.js';

/** The least that a host must do to keep the core's store going. It stands in for an element. */
export function mountStore(kind, { inputs, manual, timeout, concurrency }, client, onEvent) {
  let [attached, visible] = [false, true];
  let seen, timer, agentAskedAt;

  const store = new QueryStore(kind.query(inputs), {
    now: () => Date.now(),
    ask: async (request, context) =>
      client
        ? runCall(client, request, { ...context, timeout, concurrency, clock: Date.now })
        : { outcome: failure('no-client') },
    emit(name, detail) {
      onEvent(name, detail);
      const { validUntil } = store.snapshot;
      sleep(validUntil ? Date.parse(validUntil) - Date.now() : 0);
    },
  });

  function sleep(ms) {
    clearTimeout(timer);
    if (attached && ms < Infinity) timer = setTimeout(tick, Math.min(Math.ceil(ms), 500));
  }

  function tick() {
    if (attached) sleep(store.tick(visible && !manual));
  }

  function update() {
    if (!attached) return;
    const query = kind.query(inputs);
    const changed = query.key !== seen?.key;
    const switched = client?.key !== seen?.account;
    seen = { key: query.key, account: client?.key };
    if (!changed && !(switched && query.calls.some(({ refusal }) => !refusal))) return tick();
    const wasUnanswerable = !changed && store.snapshot.calls.some(({ reason }) => reason === 'no-client');
    if (query.idle || (manual && !wasUnanswerable)) store.idle(query);
    else store.start(query, createQueryId(), { keep: !switched });
  }

  function remove() {
    attached = false;
    clearTimeout(timer);
    store.cancel();
  }

  return {
    get snapshot() {
      return store.snapshot;
    },
    views: () => ({ snapshot: kind.viewOf(store.snapshot) }),
    flush,
    set(patch) {
      inputs = { ...inputs, ...patch };
      update();
    },
    setClient(next) {
      client = next;
      update();
    },
    async refresh() {
      const query = kind.query(inputs);
      return query.idle ? store.idle(query) : store.start(query, createQueryId(), { fresh: true });
    },
    retry: () => store.retry(({ state }) => state === 'unknown'),
    reset: () => store.idle(kind.query(inputs)),
    wake(isVisible) {
      visible = isVisible;
      tick();
    },
    attach() {
      attached = true;
      update();
      if (!manual) store.retry(({ reason }) => reason === 'cancelled');
    },
    remove,
    dispose: remove,
    beginQuery() {
      agentAskedAt = Date.now();
      store.start(kind.query(inputs, true), createQueryId(), { ask: waitForAgent(timeout) });
      return store.snapshot.queryId;
    },
    applyResult(result, id) {
      const { queryId, reason, calls } = store.snapshot;
      if (!attached || !queryId || reason === 'cancelled' || !isForQuery(result, id, queryId)) return false;
      store.accept(0, { outcome: readApplied(result, calls[0]), queryId, requestedAt: agentAskedAt });
      return true;
    },
  };
}
