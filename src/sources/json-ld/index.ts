import { identity, quote } from '../../core/data.js';
import { refuse } from '../../core/query/input.js';
import { markTime } from '../../core/tools/clock.js';
import { createHttp } from '../../core/tools/http.js';
import type { ClientSettings, ToolClient } from '../../core/tools/types.js';
import { toIso } from '../../core/values/time.js';
import { listOf, readSettings, reject } from '../shared/options.js';
import { shareRequests } from '../shared/requests.js';
import { createShopClient } from '../shared/shop.js';
import { toUrl } from '../shared/values.js';
import { findById, findByUrl, findOnPage } from './find.js';
import { blocksIn, type Graph, readGraph } from './graph.js';
import { readProduct } from './product.js';

export interface JsonLdOptions extends ClientSettings {
  /** A block of JSON-LD or a list of them, parsed or as text. Defaults to the page's own. */
  data?: unknown;
}

let last: { text: string; graph: Graph } | undefined;

/** The page's own blocks, which are parsed again only when they change. */
function pageGraph(): Graph {
  const scripts = globalThis.document?.querySelectorAll('script[type^="application/ld+json" i]') ?? [];
  const blocks = [...scripts].map((script) => script.textContent);
  const text = identity(blocks);
  if (last?.text !== text) last = { text, graph: readGraph(blocks) };
  return last.graph;
}

function keyOf(options: JsonLdOptions): string | undefined {
  try {
    return identity(['json-ld', options]);
  } catch {
    return undefined; // Data that is circular or too deep to write out can still be read.
  }
}

const lacking = (id: string, { products, broken }: Graph): never =>
  refuse(
    `No sku, productID, gtin, @id or url is ${quote(id)} (products: ${products.length}, broken blocks: ${broken})`,
    'not-found',
  );

/**
 * Reads schema.org products. A product id is a `sku`, `productID`, `gtin` or `@id`, or the URL of a product page on
 * the page's own origin.
 */
export function createJsonLdClient(options: JsonLdOptions = {}): ToolClient {
  const http = createHttp(readSettings(options, 'data'), { about: keyOf(options), urlOf: () => undefined });
  const { settings } = http;
  const { clock, memory } = settings;
  const { data } = options;
  const given = data == null ? undefined : readGraph(listOf(data));
  if (given && !Array.isArray(data) && (given.broken || !/object|string/.test(typeof data)))
    reject('data', 'JSON-LD', data);
  // The page's data is as old as the page, however late it is read.
  memory.obtainedAt = markTime(settings, given ? 0 : Date.now() - performance.timeOrigin);
  const getPage = shareRequests(settings, (url, signal) =>
    http.ask(async ({ text }) => readGraph(blocksIn(await text(url, signal)))),
  );

  return createShopClient({ ...settings, key: options.key ?? keyOf(options) }, async (id, caller) => {
    const graph = given ?? pageGraph();
    const url = /^(https?:|\.{0,2}\/)|\.html$/i.test(id.trim()) ? toUrl(id) : undefined;
    const canFetch = url?.startsWith(`${globalThis.location?.origin}/`);
    // A product's own page says more than a list that links to it, and can be asked again.
    const match = findById(graph, id) ?? (url && (given || !canFetch) ? findByUrl(graph, url) : undefined);
    if (match) return { ...readProduct(graph, match, clock()), checkedAt: toIso(memory.obtainedAt!()) };
    if (!url) return lacking(id, graph);
    if (!canFetch) reject('productId', "a URL on the page's own origin", id);
    const { reply: page, checkedAt } = await getPage(url, caller);
    return { ...readProduct(page, findOnPage(page, url) ?? lacking(id, page), clock(), url), checkedAt };
  });
}
