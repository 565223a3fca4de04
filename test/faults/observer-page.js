import { QueryIds } from '../../src/core/query/ids.ts';
import { QueryObserver } from '../../src/core/query/observer.ts';
import { runCall } from '../../src/core/tools/run.ts';
import { flush } from '../helpers/core.js';
import { standInPage } from '../helpers/stand-in-page.js';

/** Drives the core's observer as an element would. It passes on what happens, and decides nothing. */
export function driveObserver(kind, { inputs, manual, timeout, concurrency, hostId }, clientFor, onEvent) {
  let attached = false;

  const observer = new QueryObserver(kind.query(inputs), {
    ids: new QueryIds(hostId ?? undefined),
    ask: (request, options) => runCall(clientFor(request.name), request, { ...options, timeout, concurrency }),
    isManual: () => manual,
    timekeepers: () => [],
    emit: onEvent,
  });

  function supplierOf(tool) {
    const client = clientFor(tool);
    return client ? { owner: observer, client, key: client.key } : undefined;
  }

  function setup() {
    const query = kind.query(inputs);
    const tools = query.calls.filter(({ refusal }) => !refusal).map(({ name }) => [name, supplierOf(name)]);
    return { query, suppliers: new Map(tools) };
  }

  const update = () => attached && observer.update(setup());

  return {
    get snapshot() {
      return observer.snapshot;
    },
    views: () => ({ snapshot: kind.viewOf(observer.snapshot) }),
    update,
    set(patch) {
      inputs = { ...inputs, ...patch };
      update();
    },
    refresh: () => observer.refresh(setup()),
    retry: () => observer.retry(),
    reset: () => observer.reset(setup()),
    forget: () => observer.preview(kind.query(inputs)),
    attach() {
      attached = true;
      update();
      observer.resume();
    },
    remove() {
      attached = false;
      observer.disconnect();
    },
    beginQuery: () => observer.beginQuery(setup(), kind.query(inputs, { byAgent: true }), timeout),
    applyResult: (result, id) => observer.applyResult(result, id),
  };
}

/** One observer, alone on its page. */
export function mountObserver(kind, setup, client, onEvent) {
  const page = standInPage();
  const view = driveObserver(kind, setup, () => client, onEvent);
  return Object.assign(view, {
    flush,
    wake: page.setVisible,
    setClient(next) {
      client = next;
      view.update();
    },
    dispose() {
      view.remove();
      page.restore();
    },
  });
}
