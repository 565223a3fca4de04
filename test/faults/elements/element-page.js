import '../../../src/entries/define/compare-table.ts';
import '../../../src/entries/define/delivery-check.ts';
import '../../../src/entries/define/record-lookup.ts';
import '../../../src/entries/define/tool-provider.ts';
import { holdFrames, setVisible } from './browser.js';
import { READERS, TAGS } from './readers.js';

const EVENTS = ['query-start', 'snapshot-change', 'tool-settled'];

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
    wake: setVisible,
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
