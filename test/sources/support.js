import { once } from 'node:events';
import { createServer } from 'node:http';
import { checkDelivery, compareProducts, createToolClient } from '../../src/entries/core.ts';

let queries = 0;

/** Calls a tool as a new query would, unless `context` says otherwise. */
export const ask = (client, name, args, context) =>
  client.call(name, args, { signal: new AbortController().signal, queryId: `q${++queries}`, ...context });

export const specs = (client, productId, context) => ask(client, 'get_product_specs', { productId }, context);
export const stock = (client, productId, context) => ask(client, 'get_stock', { productId }, context);

/** The error that a promise rejects with. */
export const failureOf = (promise) =>
  promise.then(
    (value) => Promise.reject(new Error(`Expected a failure, got ${JSON.stringify(value)}`)),
    (error) => error,
  );

/** One product as a table shows it: each cell's value, or its reason where it has none. */
export async function shown(client, id, fields = ['price', 'weightGrams', 'stock']) {
  const { products, calls } = await compareProducts({ products: [id], fields }, { client });
  const { cells, ...header } = products[0];
  return {
    ...header,
    ...Object.fromEntries(Object.entries(cells).map(([key, cell]) => [key, cell.value ?? cell.reason])),
    messages: calls.map((call) => call.message).join(' '),
  };
}

/** The verdict, or its reason, for an order from a shop whose carrier would deliver tomorrow. */
export async function verdictOf(shop, order) {
  const earliestDate = new Date(Date.now() + 86_400_000).toISOString().slice(0, 10);
  const client = createToolClient({
    get_stock: (args, context) => shop.call('get_stock', args, context),
    get_cart: (args, context) => shop.call('get_cart', args, context),
    get_delivery: () => ({ covered: true, earliestDate, cutoffAt: null, timeZone: 'UTC' }),
  });
  const { verdict, reason } = await checkDelivery({ region: 'A', deliverBy: 'any', ...order }, { client });
  return reason ?? verdict;
}

export const promised = (shop, productId, quantity = 1) => verdictOf(shop, { productId, quantity });

export const PRICE = { key: 'price', type: 'money', better: 'lower' };
export const text = (key) => ({ key, type: 'text' });

/** Starts a server on loopback. `close` also drops open connections. */
export async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/**
 * A shop for each test of a suite. A route is a body, a status, or a function that answers by itself.
 * `answer(url)` gives the route for any other URL.
 */
export function useShop() {
  const shop = {};
  beforeEach(async () => {
    Object.assign(shop, { routes: {}, requests: [], answer: undefined });
    const server = await listen((request, response) => {
      shop.requests.push(request.url);
      const route = shop.routes[request.url] ?? shop.answer?.(request.url) ?? 404;
      if (typeof route === 'function') route(response);
      else if (typeof route === 'number') response.writeHead(route).end();
      else response.end(typeof route === 'string' ? route : JSON.stringify(route));
    });
    Object.assign(shop, server);
  });
  afterEach(() => shop.close());
  return shop;
}
