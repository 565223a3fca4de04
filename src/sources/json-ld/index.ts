import { createHttp, identity, toIso } from '../../core/adapting.js';
import type { ClientSettings, ToolClient } from '../../core/index.js';
import { readSettings, reject } from '../shared/options.js';
import { createShopClient, writeSpecs } from '../shared/shop.js';
import { listOf, toUrl } from '../shared/values.js';
import { findById, findByUrl, type Match, narrowToVariant } from './find.js';
import { type Graph, isOffered, readGraph } from './graph.js';
import { readMarkup } from './microdata.js';
import { noSuchProduct, noSuchVariant, productOnPage, readPage } from './page.js';
import { readProduct } from './product.js';

export interface JsonLdOptions extends ClientSettings {
  /** A block of JSON-LD or a list of them, parsed or as text. Defaults to the page's own. */
  data?: unknown;
}

let last: { text: string; graph: Graph } | undefined;
let microdata: Graph | undefined;

/** The page's own blocks, which are parsed again only when they change. */
function pageGraph(): Graph {
  const scripts = globalThis.document?.querySelectorAll('script[type^="application/ld+json" i]') ?? [];
  const blocks = [...scripts].map((script) => script.textContent);
  if (last?.text !== identity(blocks)) last = { text: identity(blocks), graph: readGraph(blocks) };
  return last.graph;
}

/** The page's own microdata. The calls that are made together share one reading. */
function pageMicrodata(): Graph {
  if (!microdata) setTimeout(() => (microdata = undefined));
  return (microdata ??= readGraph(globalThis.document ? readMarkup(document).items : []));
}

function keyOf(options: JsonLdOptions): string | undefined {
  try {
    return identity(['json-ld', options]);
  } catch {
    return undefined; // Data that is circular or too deep to write out can still be read.
  }
}

/**
 * Reads schema.org products, in JSON-LD or microdata. A product id is a `sku`, `productID`, `gtin` or `@id`, or the URL
 * of a product page on the page's own origin.
 */
export function createJsonLdClient(options: JsonLdOptions = {}): ToolClient {
  const key = options.key ?? keyOf(options);
  const http = createHttp(readSettings(options, 'data'), { about: key, urlOf: () => undefined });
  const settings = { ...http.settings, key };
  const { data } = options;
  const given = data == null ? undefined : readGraph(listOf(data));
  const isUnreadable = given && !Array.isArray(data) && (given.broken || !/object|string/.test(typeof data));
  if (isUnreadable) reject('data', 'JSON-LD', data);
  // The page's data is as old as the page, however late it is read.
  const obtainedAt = http.dateOwnData(given ? 0 : Date.now() - performance.timeOrigin);

  return createShopClient(settings, {
    load: (url, signal) => http.ask(async ({ text }) => readPage(url, await text(url, signal))),
    writeSpecs,
    async product(id, get) {
      const url = /^(https?:|\.{0,2}\/)|\.html$/i.test(id.trim()) ? toUrl(id) : undefined;
      const canFetch = url?.startsWith(`${globalThis.location?.origin}/`);
      // A product's own page says more than a list that links to it, and can be asked again.
      const find = (graph: Graph): Match | undefined => {
        const byId = findById(graph, id);
        const byUrl = !byId && url && (given || !canFetch) && findByUrl(graph, url);
        return byUrl ? (narrowToVariant(byUrl, url) ?? noSuchVariant(url)) : byId;
      };
      const blocks = given ?? pageGraph();
      let match = find(blocks);
      if (!given && !canFetch && !(match && isOffered(match.node))) match = find(pageMicrodata()) ?? match;
      if (match) return { ...readProduct(match, settings.clock()), checkedAt: toIso(obtainedAt()) };

      if (!url) return noSuchProduct(id, blocks);
      if (!canFetch) reject('productId', "a URL on the page's own origin", id);
      return productOnPage(await get(url), settings.clock());
    },
  });
}
