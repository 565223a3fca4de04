import { createHttpClient } from '../../../src/entries/core.ts';
import { holdFrames, setVisible, translate } from './browser.js';
import { READERS, TAGS } from './readers.js';

/** A page of real elements in a provider, some of them in a second provider inside it that has only the stock. */
export function mountProviders(url) {
  const frames = holdFrames();
  const outer = document.body.appendChild(document.createElement('tool-provider'));
  const inner = outer.appendChild(document.createElement('tool-provider'));
  const elements = [];

  function provide({ options, hasWarehouse, evidence, session }) {
    const endpoint = `${url}/shop`;
    const toolClient = session?.toolClient('run', { live: createHttpClient({ ...options, endpoint }) });
    Object.assign(outer, { endpoint, options, evidence, toolClient });
    if (!hasWarehouse) return;
    inner.toolClient = {
      ...createHttpClient({ ...options, endpoint: `${url}/warehouse` }),
      has: (tool) => tool === 'get_stock',
    };
  }

  function add({ kind, isNested }, inputs) {
    const element = Object.assign(document.createElement(TAGS[kind.name]), inputs);
    elements.push(element);
    return {
      get snapshot() {
        return element.snapshot;
      },
      views: () => ({ snapshot: kind.viewOf(element.snapshot), page: READERS[kind.name](element) }),
      set: (next) => Object.assign(element, next),
      refresh: () => element.refresh(),
      retry: () => element.retry(),
      attach: () => (isNested ? inner : outer).append(element),
      remove: () => element.remove(),
    };
  }

  return {
    provide,
    add,
    refreshAll: () => void outer.refresh(),
    flush: frames.run,
    send: (name, detail) => window.dispatchEvent(Object.assign(new Event(name), detail)),
    setVisible,
    translate: () => elements.forEach(({ shadowRoot }) => shadowRoot && translate(shadowRoot)),
    async dispose() {
      outer.remove();
      await frames.run();
      frames.release();
      delete document.visibilityState;
    },
  };
}
