import { type HttpRequests, readThrown } from '../../core/adapting.js';
import type { Reason } from '../../core/index.js';

/** Asks the Store API for one product by its encoded id, or for a list by a query string. */
export type StoreApi = (request: { id: string } | { query: string }) => Promise<unknown>;

const PRODUCTS = '/wc/store/v1/products';

/** How an address fails when something other than the API answers there. Where both do, the first of these counts. */
const WRONG_ADDRESS: readonly Reason[] = ['network', 'not-found', 'invalid-result'];

const rankOf = (error: unknown): number => WRONG_ADDRESS.indexOf(readThrown(error).reason);

/**
 * WordPress has two addresses for its API. `/wp-json/` needs pretty permalinks. `?rest_route=` works on every shop, but
 * not through a proxy that passes only the first. Either stands in for the other, until one of them has answered.
 */
export function createStoreApi(baseUrl: string): (json: HttpRequests['json'], signal: AbortSignal) => StoreApi {
  let working: 'path' | 'query' | undefined;

  return (json, signal) => async (request) => {
    const isOne = 'id' in request;
    const urls = {
      path: `${baseUrl}/wp-json${PRODUCTS}${isOne ? `/${request.id}` : `?${request.query}`}`,
      query: `${baseUrl}/?rest_route=${PRODUCTS}${isOne ? `/${encodeURIComponent(request.id)}` : `&${request.query}`}`,
    };
    const ask = async (address: keyof typeof urls): Promise<unknown> => {
      const reply = await json(urls[address], signal);
      working = address;
      return reply;
    };
    if (working) return ask(working);
    return ask(isOne ? 'path' : 'query').catch((first: unknown) => {
      if (rankOf(first) < 0) throw first;
      return ask(isOne ? 'query' : 'path').catch((second: unknown) => {
        throw rankOf(first) <= rankOf(second) ? first : second;
      });
    });
  };
}
