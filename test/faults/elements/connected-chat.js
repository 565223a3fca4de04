import '../../../src/entries/define/agent-session.ts';

const ENDPOINT = '/campaign/chat';

/** A chat with an endpoint, which echoes all that it is sent when the sequence says so. */
export function mountChat(parent) {
  const { fetch } = window;
  const held = [];
  let sent = '';
  let element;
  let headers;

  window.fetch = (url, init) => {
    if (url !== ENDPOINT) return fetch(url, init);
    sent += init.body;
    return new Promise((resolve, reject) => {
      held.push(() => resolve(echo(init.body)));
      init.signal.addEventListener('abort', () => reject(init.signal.reason));
    });
  };

  function echo(body) {
    const delta = body.match(/«.*?»/g)?.join(' ') ?? '';
    const chunks = [
      { type: 'start' },
      { type: 'text-start', id: 't' },
      { type: 'text-delta', id: 't', delta },
      { type: 'finish' },
    ];
    const stream = chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('');
    return new Response(stream, { headers: { 'content-type': 'text/event-stream' } });
  }

  /** A new element finds only what the last one stored, as after a reload. */
  function reload() {
    element?.remove();
    const remember = parent.account !== undefined;
    element = Object.assign(document.createElement('agent-session'), {
      endpoint: ENDPOINT,
      remember,
      checked: false,
      headers,
    });
    parent.append(element);
  }

  const composer = () => element.shadowRoot?.querySelector('textarea');

  return {
    reload,
    configure: (options) => ((headers = options.headers), element ? (element.headers = headers) : reload()),
    send: (words) => void element.send(words),
    type: (words) => void (composer() && Object.assign(composer(), { value: words }).dispatchEvent(new Event('input'))),
    reply: () => held.shift()?.(),
    reset: () => element.reset(),
    remove: () => (element.reset(), element.remove()),
    read() {
      const words = { page: element.shadowRoot?.textContent ?? '', draft: composer()?.value ?? '', request: sent };
      sent = '';
      return { ...words, storage: JSON.stringify(sessionStorage) };
    },
    dispose: () => ((window.fetch = fetch), sessionStorage.clear()),
  };
}
