import { dig, identity, isData } from '../data.js';
import { createHttp, type HttpSettings, urlPart } from './http.js';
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
export function createHttpClient({
  endpoint,
  routes,
  headers,
  credentials,
  ...settings
}: HttpClientOptions): ToolClient {
  if (endpoint == null && !isData(routes)) throw new TypeError('Expected an endpoint, or an object of routes');
  const http = createHttp({ headers, credentials });
  const routeOf = (name: string): HttpRoute | undefined => dig(routes, name) as HttpRoute | undefined;
  return Object.freeze({
    ...settings,
    key: settings.key ?? identity([endpoint, routes]),
    clock: settings.clock ?? http.clock,
    has: (name: string) => endpoint != null || !!routeOf(name),
    async call(name: string, args: ToolArgs, { signal }: ToolContext) {
      const route = routeOf(name);
      if (route) {
        const { url, map } = typeof route === 'string' ? { url: route } : route;
        const body = await http.json(fillUrl(url, args), signal);
        return map ? map(body, args) : body;
      }
      if (endpoint == null) throw new ToolError('no-client', `There is no route for ${name}`);
      const url = endpoint.replace(/\/?(\?.*)?$/, (_, query = '') => `/${urlPart('The name', name)}${query}`);
      return http.json(url, signal, args);
    },
  });
}
