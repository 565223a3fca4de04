/** As much of a `Response` as is read, with none of the tasks of a real stream, so that a sequence replays exactly. */
function responseOf({ status, headers, body }) {
  const chunks = [new TextEncoder().encode(body)];
  const stream = { getReader: () => ({ read: async () => ({ value: chunks.pop() }) }), cancel: async () => {} };
  return { status, ok: status < 300, headers: new Headers(headers), body: stream };
}

/** Carries requests to the shop with no socket in between. */
export function inProcess(shop) {
  const { fetch } = globalThis;
  let order = 0;
  globalThis.fetch = (url, { headers, body, signal }) =>
    new Promise((resolve, reject) => {
      const respond = (reply) =>
        reply.isDropped ? reject(new TypeError('Failed to fetch')) : resolve(responseOf(reply));
      signal.addEventListener('abort', () => reject(signal.reason));
      const account = headers.get('authorization');
      shop.receive({ order: ++order, path: new URL(url).pathname, account, body, signal, respond });
    });
  return { url: 'http://127.0.0.1', isBusy: () => false, close: () => (globalThis.fetch = fetch) };
}
