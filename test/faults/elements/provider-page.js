import { createHttpClient } from '../../../src/entries/core.ts';
import { holdFrames, setVisible, translate } from './browser.js';
import { mountChat } from './connected-chat.js';
import { READERS, TAGS } from './readers.js';

/** A frame has its own copy of the kit, and shares the origin's storage and channels, as a tab does. */
let otherTab;

export async function openOtherTab() {
  const frame = Object.assign(document.createElement('iframe'), {
    src: new URL('other-tab.html', import.meta.url),
    hidden: true,
  });
  await new Promise((resolve) => (document.body.appendChild(frame).onload = resolve));
  otherTab = frame.contentDocument;
}

async function tellFromAnotherTab(account) {
  // A channel that is made later hears later than the page's own.
  const channel = new BroadcastChannel('grounded-elements:account');
  const provider = otherTab.body.appendChild(Object.assign(otherTab.createElement('tool-provider'), { account }));
  await provider.updateComplete;
  const told = localStorage.getItem('grounded-elements:account');
  await new Promise((resolve) => (channel.onmessage = ({ data }) => JSON.stringify(data) === told && resolve()));
  channel.close();
  provider.remove();
}

/** A page of real elements in a provider, some of them in a second provider inside it that has only the stock. */
export function mountProviders(url) {
  const frames = holdFrames();
  const outer = document.body.appendChild(document.createElement('tool-provider'));
  const inner = outer.appendChild(document.createElement('tool-provider'));
  const elements = [];
  const chat = mountChat(outer);
  let panel;

  function provide({ options, hasWarehouse, evidence, session, account }) {
    const endpoint = `${url}/shop`;
    const toolClient = session?.toolClient('run', { live: createHttpClient({ ...options, endpoint }) });
    Object.assign(outer, { endpoint, options, evidence, toolClient, account });
    chat.configure(options);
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

  /** Shows a chat's session, and gives the table of its turn. */
  function showChat(session) {
    if (!session) return void panel?.remove();
    panel ??= outer.appendChild(Object.assign(document.createElement('agent-session'), { checked: false }));
    Object.assign(panel, { session, widgets: { comparison: { fields: ['price', 'weightGrams', 'stock'] } } });
    const table = () => panel.shadowRoot?.querySelector('compare-table');
    return {
      get snapshot() {
        return table()?.snapshot;
      },
      views: () => ({}),
    };
  }

  return {
    chat,
    showChat,
    tellFromAnotherTab,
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
      chat.dispose();
      delete document.visibilityState;
    },
  };
}
