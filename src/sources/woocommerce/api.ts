import { type HttpRequests, readThrown } from '../../core/adapting.js';
import type { Reason } from '../../core/index.js';

/** Asks the Store API for a route such as `products/12`, or for a list with a query string. */
export type StoreApi = (route: string, query?: string) => Promise<unknown>;

/** How an address fails when something other than the API answers there. Where both do, the first of these counts. */
const WRONG_ADDRESS: readonly Reason[] = ['network', 'not-found', 'invalid-result'];

const rankOf = (error: unknown): number => WRONG_ADDRESS.indexOf(readThrown(error).reason);

/** The folder that WordPress is installed in, from the link to its API that it puts in every page. */
export function sitePath(): string {
  const link = globalThis.document?.querySelector<HTMLLinkElement>('link[rel="https://api.w.org/"]')?.href;
  return link?.startsWith(`${location.origin}/`) ? new URL(link).pathname.replace(/\/([^/]+\/|index\.php)?$/, '') : '';
}

/**
 * WordPress has two addresses for its API. `/wp-json/` needs pretty permalinks. `?rest_route=` works on every shop, but
 * not through a proxy that passes only the first. Either stands in for the other, until one of them has answered.
 */
export function createStoreApi(baseUrl: string): (json: HttpRequests['json'], signal: AbortSignal) => StoreApi {
  let working: 'path' | 'query' | undefined;

  return (json, signal) => async (route, query) => {
    const urls = {
      path: `${baseUrl}/wp-json/wc/store/v1/${route}${query ? `?${query}` : ''}`,
      query: `${baseUrl}/?rest_route=/wc/store/v1/${route.replaceAll('%', '%25')}${query ? `&${query}` : ''}`,
    };
    const ask = async (address: keyof typeof urls): Promise<unknown> => {
      const reply = await json(urls[address], signal);
      working = address;
      return reply;
    };
    if (working) return ask(working);
    return ask(query ? 'query' : 'path').catch((first: unknown) => {
      if (rankOf(first) < 0) throw first;
      return ask(query ? 'path' : 'query').catch((second: unknown) => {
        throw rankOf(first) <= rankOf(second) ? first : second;
      });
    });
  };
}
