import { cacheOf, swapClient } from '../../src/core/cache/cache.ts';
import { QueryIds } from '../../src/core/query/ids.ts';
import { QueryObserver } from '../../src/core/query/observer.ts';
import { applyResult, waitForAgent } from '../../src/records/rules/agent.ts';
import { flush } from '../helpers/core.js';
import { standInPage } from '../helpers/stand-in-page.js';

/** Drives the core's observer as an element would. It passes on what happens, and decides nothing. */
export function driveObserver(kind, { inputs, manual, timeout, concurrency, hostId }, tools, onEvent) {
  let attached = false;
  let seen;

  const observer = new QueryObserver(kind.query(inputs), {
    ids: Object.assign(new QueryIds(), { hostId: hostId ?? undefined }),
    find: (watch) => watch.askCache(tools.cacheFor(watch.call.name)),
    settings: { timeout, concurrency },
    isManual: () => manual,
    hasAccount: tools.hasAccount,
    emit: onEvent,
  });

  /** Notes the tools as they are now, and gives the query. */
  const takeQuery = () => ((seen = tools.version()), kind.query(inputs));

  function update() {
    const hasNewTools = seen !== undefined && seen !== tools.version();
    if (attached) observer.update(takeQuery(), hasNewTools);
  }

  return {
    get snapshot() {
      return observer.snapshot;
    },
    get watches() {
      return observer.watches;
    },
    views: () => ({ snapshot: kind.viewOf(observer.snapshot) }),
    update,
    set(patch) {
      inputs = { ...inputs, ...patch };
      update();
    },
    refresh: () => observer.refresh(takeQuery()),
    retry: () => observer.retry(),
    reset: () => observer.reset(takeQuery()),
    attach() {
      attached = true;
      update();
      observer.connect();
    },
    remove() {
      attached = false;
      observer.disconnect();
    },
    beginQuery: () => observer.follow(takeQuery(), kind.query(inputs, { byAgent: true }), waitForAgent),
    applyResult: (result, id) => attached && applyResult(observer.watches[0], result, id),
  };
}

/** One observer, alone on its page. */
export function mountObserver(kind, setup, client, onEvent) {
  const page = standInPage();
  const tools = { cacheFor: () => client && cacheOf(client), version: () => client?.key ?? 'none' };
  const view = driveObserver(kind, setup, tools, onEvent);
  return Object.assign(view, {
    flush,
    wake: page.setVisible,
    setClient(next) {
      if (client && next) swapClient(client, next, view.watches);
      client = next;
      view.update();
    },
    dispose() {
      view.remove();
      page.restore();
    },
  });
}
