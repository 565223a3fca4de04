import { createHttpClient, createSeededClient } from '../../../src/entries/core.ts';
import { flush } from '../../helpers/core.js';
import { standInPage } from '../../helpers/stand-in-page.js';
import { driveObserver } from '../observer-page.js';

/** A page of observers that share their clients, with no DOM. Here the host does what a provider would. */
export function mountObservers(url) {
  const page = standInPage();
  const views = [];
  let provided;
  let clients;
  let wasRefreshed = false;

  function provide(next) {
    const { options, hasWarehouse, evidence, session } = (provided = next);
    const live = createHttpClient({ ...options, endpoint: `${url}/shop` });
    const seeded = evidence && !options.headers && !wasRefreshed ? createSeededClient(evidence, live) : live;
    const warehouse = hasWarehouse && createHttpClient({ ...options, endpoint: `${url}/warehouse` });
    clients = { shop: session?.toolClient('run', { live }) ?? seeded, warehouse };
    for (const view of views) view.update();
  }

  function add({ kind, isNested }, inputs) {
    const clientFor = (tool) => (isNested && tool === 'get_stock' && clients.warehouse) || clients.shop;
    const view = driveObserver(kind, { inputs, manual: false }, clientFor, () => {});
    views.push(view);
    // What has left the page is not there to be refreshed, so it forgets what it showed.
    return Object.assign(Object.create(view), { remove: () => (view.remove(), view.forget()) });
  }

  /** The widgets that mounted after the cookie changed are left alone: they must not keep a call that they joined. */
  function refreshAll(earlier) {
    wasRefreshed = true;
    if (provided.evidence) provide(provided);
    for (const view of earlier) void view.refresh();
  }

  function dispose() {
    for (const view of views) view.remove();
    page.restore();
  }

  return { provide, add, refreshAll, dispose, flush, send: page.send, setVisible: page.setVisible };
}
