import { type Data, dig, isData, quote, readInteger, readText, refuse } from '../../core/adapting.js';
import type { ClientSettings, ToolClient, ToolError } from '../../core/index.js';
import { connect, type McpConnection } from '../mcp/client.js';
import { malformed, OBJECT, readOptions, reject } from '../shared/options.js';
import { together } from '../shared/requests.js';
import { createShopClient, type Product, writeSpecs } from '../shared/shop.js';
import { objectsIn, withoutBlanks } from '../shared/values.js';
import { readProduct } from './product.js';

export type { McpConnection };

export interface UcpOptions extends ClientSettings {
  /** The URL of the agent's UCP profile, which is sent with every lookup. */
  profile: string;
  /** What the catalogue may know of the shopper, such as `{ address_country: 'DE', currency: 'EUR' }`. */
  context?: Record<string, unknown>;
}

/** The size of batch that the specification asks every server to accept. */
const SAFE_BATCH = 10;

/** In UCP these two codes are the server's refusals. The older SDK gives them to its own two failures as well. */
function withoutUcpCodes(error: unknown): unknown {
  if (!isData(error) || (error.code !== -32000 && error.code !== -32001)) return error;
  return /(Request timed out|Connection closed)$/.test(`${error.message}`) ? error : error.message;
}

/** A warning as plain text, with its link and its symbol, and the places in its reply that its JSONPath names. */
function readWarning({ path, content, content_type, url, image_url }: Data): Data {
  const [product, variant] = [/products\W+(\d+)/, /variants\W+(\d+)/].map((at) => readInteger(at.exec(`${path}`)?.[1]));
  const text = readText(content) ?? '';
  const plain = content_type === 'markdown' ? text.replace(/\*\*|__|\[([^[\]]*)\]\([^()]*\)/g, '$1') : text;
  return { product, variant, notice: withoutBlanks({ text: plain, href: url, image: image_url }) };
}

/** A reply's products, each with the `warnings` that must be shown with it. One that names no product is about all. */
function readReply(reply: unknown): Data[] {
  const products = dig(reply, 'products');
  const messages = objectsIn(dig(reply, 'messages'));
  const problem = messages.find(({ type, code }) => type === 'error' && code !== 'not_found');
  if (problem && !objectsIn(products).length) {
    const isDenial = /^(unauthorized|forbidden)$/.test(`${problem.code}`);
    refuse(`${quote(problem.code)}: ${quote(problem.content)}`, isDenial ? 'denied' : 'failed');
  }
  if (!products && !messages.length) malformed('a list of products', reply);
  const all = messages.filter((one) => one.type === 'warning' || one.presentation === 'disclosure').map(readWarning);
  return [products].flat().flatMap((product, index) => {
    const warnings = all.filter((warning) => (warning.product ?? index) === index);
    return isData(product) ? { ...product, warnings } : [];
  });
}

/** Reads a Universal Commerce Protocol catalogue over MCP. A product id is the id of a product or of a variant. */
export function createUcpClient(client: McpConnection, options: UcpOptions): ToolClient {
  const { settings, profile, context } = readOptions(options ?? {}, { profile: [readText, 'a URL'], context: OBJECT });
  if (!profile) reject('profile', 'the URL of a UCP profile', profile);
  const { key, call } = connect(client, ['ucp', options], withoutUcpCodes);

  async function lookUp(ids: string[], signal: AbortSignal): Promise<Data[]> {
    const args = { meta: { 'ucp-agent': { profile } }, catalog: { ids, ...(context && { context }) } };
    try {
      return readReply(await call('lookup_catalog', args, { signal, queryId: '' }));
    } catch (error) {
      // This is how a server says that the batch is over its limit.
      if (ids.length <= SAFE_BATCH || (error as ToolError).reason !== 'invalid-arguments') throw error;
      const parts = [];
      for (let at = 0; at < ids.length; at += SAFE_BATCH) parts.push(lookUp(ids.slice(at, at + SAFE_BATCH), signal));
      return (await Promise.all(parts)).flat();
    }
  }

  const load = together<Data[]>(async (ids, signal) => ({ value: Array(ids.length).fill(await lookUp(ids, signal)) }));
  const product = async (id: string, get: (id: string) => Promise<Data[]>): Promise<Product> =>
    readProduct(await get(id), id);
  return createShopClient({ key, ...settings }, { batched: true, load, writeSpecs, product });
}
