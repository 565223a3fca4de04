import '../../../src/define/compare-table.ts';
import '../../../src/define/delivery-check.ts';
import '../../../src/define/record-lookup.ts';
import '../../../src/define/tool-provider.ts';
import { flush } from '../../helpers/elements.js';
import { READERS, TAGS } from './readers.js';

const EVENTS = ['query-start', 'snapshot-change', 'tool-settled'];

/** Frames come when the campaign says so, and take no time. */
function holdFrames() {
  const { requestAnimationFrame, cancelAnimationFrame } = window;
  const waiting = new Map();
  let lastId = 0;
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  return {
    async run() {
      await flush();
      for (const [id, callback] of [...waiting]) {
        if (waiting.delete(id)) callback(performance.now());
        await flush();
      }
    },
    release: () => Object.assign(window, { requestAnimationFrame, cancelAnimationFrame }),
  };
}

/** A real element, which gets its tools by its own property, from a provider or from a listener. */
export function mountElement(kind, { inputs, manual, timeout, concurrency, route, hostId }, client, onEvent) {
  const frames = holdFrames();
  const parent = document.body.appendChild(document.createElement(route === 'provider' ? 'tool-provider' : 'div'));
  const element = document.createElement(TAGS[kind.name]);
  Object.assign(element, structuredClone(inputs), { manual, timeout, concurrency, queryId: hostId });
  for (const name of EVENTS) element.addEventListener(name, ({ detail }) => onEvent(name, detail));

  const setClient = (next) => ((route === 'provider' ? parent : element).toolClient = next);
  if (route !== 'listener') setClient(client);
  else {
    const call = async ({ name, args, signal, queryId }) => client.call(name, args, { signal, queryId });
    parent.addEventListener('tool-call', (event) => event.respondWith(call(event.detail)));
  }

  return {
    get snapshot() {
      return element.snapshot;
    },
    views: () => ({ snapshot: kind.viewOf(element.snapshot), page: READERS[kind.name](element) }),
    flush: frames.run,
    set: (patch) => Object.assign(element, patch),
    setClient: route === 'listener' ? undefined : setClient,
    refresh: () => element.refresh(),
    retry: () => element.retry(),
    reset: () => element.reset(),
    beginQuery: () => element.beginQuery(),
    applyResult: (result, id) => element.applyResult(result, id),
    wake(visible) {
      const value = visible ? 'visible' : 'hidden';
      Object.defineProperty(document, 'visibilityState', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    },
    attach: () => parent.append(element),
    remove: () => element.remove(),
    async dispose() {
      parent.remove();
      await frames.run();
      frames.release();
      delete document.visibilityState;
    },
  };
}
