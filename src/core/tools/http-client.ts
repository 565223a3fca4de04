import { dig, isData } from '../data.js';
import { onClock } from './clock.js';
import { noNewerThan } from './dated.js';
import { createHttp, type HttpRequests, type HttpSettings, urlPart } from './http.js';
import { ToolError } from './tool-error.js';
import type { ClientSettings, ToolArgs, ToolClient, ToolContext } from './types.js';

/** A GET URL with `{placeholders}`, and optionally a function that turns its reply into the tool's result. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- only the host knows the shape of its own reply
export type HttpRoute = string | { url: string; map?(body: any, args: ToolArgs): unknown };

export interface HttpClientOptions extends HttpSettings, ClientSettings {
  /** Tools with no route are a POST of their arguments to `<endpoint>/<name>`. */
  endpoint?: string;
  routes?: Record<string, HttpRoute>;
}

/** Fills the placeholders, and puts the other arguments in the query string. */
function fillUrl(template: string, args: ToolArgs): string {
  const rest = new Map(Object.entries(args));
  const url = template.replace(/#.*/, '').replace(/\{([^{}]+)\}/g, (_, name: string) => {
    rest.delete(name);
    return urlPart(name, dig(args, name));
  });
  const query = new URLSearchParams();
  for (const [name, value] of rest) {
    for (const item of [value].flat()) {
      if (item != null) query.append(name, typeof item === 'object' ? JSON.stringify(item) : String(item));
    }
  }
  return `${query}` ? `${url}${url.includes('?') ? '&' : '?'}${query}` : url;
}

/** Makes a client for a JSON API: one POST endpoint for all tools, existing GET routes, or both. */
export function createHttpClient({ endpoint, routes, ...options }: HttpClientOptions): ToolClient {
  if (endpoint == null && !isData(routes)) throw new TypeError('Expected an endpoint, or an object of routes');

  function routeOf(name: string): Exclude<HttpRoute, string> | undefined {
    const route = dig(routes, name) as HttpRoute | undefined;
    return route ? (typeof route === 'string' ? { url: route } : route) : undefined;
  }

  async function send(requests: HttpRequests, name: string, args: ToolArgs, signal: AbortSignal): Promise<unknown> {
    const route = routeOf(name);
    if (route) {
      const body = await requests.json(fillUrl(route.url, args), signal);
      return route.map ? route.map(body, args) : body;
    }
    if (endpoint == null) throw new ToolError('no-client', `There is no route for ${name}`);
    const url = endpoint.replace(/\/?(\?.*)?$/, (_, query = '') => `/${urlPart('The name', name)}${query}`);
    return requests.json(url, signal, args);
  }

  const http = createHttp(options, { about: [endpoint, routes], urlOf: (name) => routeOf(name)?.url ?? endpoint });
  return Object.freeze({
    ...http.settings,
    has: (name: string) => endpoint != null || !!routeOf(name),
    async call(name: string, args: ToolArgs, { signal, clock = http.settings.clock }: ToolContext) {
      const { value, storedAt } = await http.ask((requests) => send(requests, name, args, signal));
      return storedAt === undefined ? value : noNewerThan(value, onClock(clock, storedAt));
    },
  });
}
