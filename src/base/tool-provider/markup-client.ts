import { fold, isBlank, isData, quote } from '../../core/data.js';
import { readJson, refuse } from '../../core/query/input.js';
import type { Problem } from '../../core/query/types.js';
import { registry } from '../../core/registry.js';
import { createHttpClient, type HttpRoute } from '../../core/tools/http-client.js';
import type { ToolClient } from '../../core/tools/types.js';

export interface ProviderMarkup {
  endpoint?: string | null;
  routes?: Readonly<Record<string, HttpRoute>> | string | null;
  source?: string | null;
  options?: object | string | null;
}

function readObject(name: string, input: unknown): Record<string, unknown> | undefined {
  if (isBlank(input)) return;
  const value = typeof input === 'string' ? readJson(name, input) : input;
  return isData(value) ? value : refuse(`${name}: expected a JSON object, got ${quote(value)}`);
}

/** The tools of the kit's own sources. Any other source may have every tool. */
const toolsOf = (source: string): RegExp | undefined =>
  source === 'shipping-rules'
    ? /^get_delivery$/
    : /^(json-ld|shopify|vendure|woocommerce)$/.test(source)
      ? /^get_(product_specs|stock|cart)$/
      : undefined;

/** Takes the calls of a source that is broken or, with no `problem`, still loading. The provider around it must not answer them. */
export const standInFor = (source: string, problem?: Problem): ToolClient => ({
  key: `stand-in:${problem?.message}`,
  timeout: 20_000,
  concurrency: Infinity,
  has: (tool) => toolsOf(source)?.test(tool) ?? true,
  call: () => (problem ? refuse(problem.message, 'no-client') : new Promise(() => {})),
});

/** The client that a provider's attributes describe, if they describe one. Throws an error that names the cause. */
export function clientFromMarkup(markup: ProviderMarkup): ToolClient | undefined {
  const { endpoint, source } = markup;
  const given =
    typeof markup.options === 'string' && markup.options.trim() ? readJson('options', markup.options) : markup.options;
  // A source may take a list, such as one set of rules for each country.
  const options = source && Array.isArray(given) ? given : (readObject('options', given) ?? {});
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
