import { fold, isBlank, isData, quote } from '../../core/data.js';
import { readJson, refuse } from '../../core/query/input.js';
import { registry } from '../../core/registry.js';
import { createHttpClient, type HttpRoute } from '../../core/tools/http-client.js';
import type { ToolClient } from '../../core/tools/types.js';

export interface ProviderMarkup {
  endpoint?: string | null;
  routes?: Readonly<Record<string, HttpRoute>> | string | null;
  source?: string | null;
  options?: Readonly<Record<string, unknown>> | string | null;
}

function readObject(name: string, input: unknown): Record<string, unknown> | undefined {
  if (isBlank(input)) return;
  const value = typeof input === 'string' ? readJson(name, input) : input;
  return isData(value) ? value : refuse(`${name}: expected a JSON object, got ${quote(value)}`);
}

/** The client that a provider's attributes describe, if they describe one. Throws an error that names the cause. */
export function clientFromMarkup({ endpoint, source, ...markup }: ProviderMarkup): ToolClient | undefined {
  const options = readObject('options', markup.options) ?? {};
  if (source) {
    const factory = registry().sources.get(fold(source));
    return factory ? factory(options) : refuse(`source: ${quote(source)} is not registered; call registerSource()`);
  }
  const routes = readObject('routes', markup.routes) as Record<string, HttpRoute> | undefined;
  for (const [name, route] of Object.entries(routes ?? {})) {
    if (typeof (isData(route) ? route.url : route) !== 'string') refuse(`routes: ${quote(name)} has no URL`);
  }
  return endpoint || routes ? createHttpClient({ ...options, endpoint: endpoint ?? undefined, routes }) : undefined;
}
