import { QueryIds } from '../../src/core/query/ids.ts';
import { QueryObserver } from '../../src/core/query/observer.ts';
import { runCall } from '../../src/core/tools/run.ts';
import { flush } from '../helpers/core.js';
import { standInPage } from '../helpers/stand-in-page.js';

/** Drives the core's observer as an element would. It passes on what happens, and decides nothing. */
export function mountObserver(kind, { inputs, manual, timeout, concurrency, hostId }, client, onEvent) {
  const page = standInPage();
  let attached = false;

  const observer = new QueryObserver(kind.query(inputs), {
    ids: new QueryIds(hostId ?? undefined),
    ask: (request, options) => runCall(client, request, { ...options, timeout, concurrency }),
    timekeepers: () => [client],
    emit: onEvent,
  });

  function setup() {
    const query = kind.query(inputs);
    const supplier = client ? { owner: page, client, key: client.key } : undefined;
    const tools = query.calls.filter(({ refusal }) => !refusal).map(({ name }) => [name, supplier]);
    return { query, manual, suppliers: new Map(tools) };
  }

  const update = () => attached && observer.update(setup());

  function remove() {
    attached = false;
    observer.disconnect();
  }

  return {
    get snapshot() {
      return observer.snapshot;
    },
    views: () => ({ snapshot: kind.viewOf(observer.snapshot) }),
    flush,
    set(patch) {
      inputs = { ...inputs, ...patch };
      update();
    },
    setClient(next) {
      client = next;
      update();
    },
    refresh: () => observer.refresh(setup()),
    retry: () => observer.retry(),
    reset: () => observer.reset(setup()),
    wake: page.setVisible,
    attach() {
      attached = true;
      update();
      observer.connect();
    },
    remove,
    dispose() {
      remove();
      page.restore();
    },
    beginQuery: () => observer.beginQuery(setup(), kind.query(inputs, true), timeout),
    applyResult: (result, id) => observer.applyResult(result, id),
  };
}
