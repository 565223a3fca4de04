import { text } from 'node:stream/consumers';
import { serve } from '../../helpers/pages.js';

/** Starts a real HTTP server. `connect(shop)` then puts a shop behind it, which the real `fetch` reaches by a socket. */
export async function startLoopback() {
  const { fetch } = globalThis;
  /** The requests that have been sent and not yet read to their end, by a header that numbers them. */
  const open = new Map();
  let order = 0;

  const server = await serve(async (request, response) => {
    const body = await text(request).catch(() => {});
    const sent = open.get(request.headers['x-order']);
    if (!sent || !body) return response.destroy();
    sent.isHeld = true;
    function respond({ isDropped, status, headers, body }) {
      sent.isHeld = false;
      if (isDropped) response.destroy();
      else response.writeHead(status, headers.flat()).end(body);
    }
    sent.shop.receive({ ...sent, path: request.url, account: request.headers.authorization, body, respond });
  });

  function connect(shop) {
    globalThis.fetch = async (url, init) => {
      const id = `${++order}`;
      open.set(id, { order, shop, signal: init.signal });
      init.headers.set('x-order', id);
      try {
        const response = await fetch(url, init);
        // Once a copy has been read, the whole body is here, and the step can be judged.
        await response.clone().arrayBuffer();
        return response;
      } finally {
        open.delete(id);
      }
    };
    const isBusy = () => [...open.values()].some(({ isHeld, signal }) => !isHeld || signal.aborted);
    return { url: server.url, isBusy, hasOwnTimers: true, close: () => (globalThis.fetch = fetch) };
  }

  return { connect, close: server.close };
}
