import { type Data, dig, isData, quote, readInteger, refuse } from '../../core/adapting.js';
import { batched, type ToolError } from '../../core/index.js';
import { callTool, type McpConnection } from '../shared/mcp.js';
import { objectsIn } from '../shared/values.js';

/** The size of batch that the specification asks every server to accept. */
const SAFE_BATCH = 10;

/** In UCP these two codes are the server's refusals. The older SDK gives them to its own two failures as well. */
const withoutUcpCodes = (error: unknown): unknown =>
  isData(error) &&
  (error.code === -32000 || error.code === -32001) &&
  !/(Request timed out|Connection closed)$/.test(`${error.message}`)
    ? error.message
    : error;

/**
 * Gives each product the `warnings` about it, which must be shown with it. A message's JSONPath counts the products of
 * its own reply. One that names none of them is about all.
 */
function withWarnings(products: unknown, messages: readonly Data[]): Data[] {
  const warnings = messages
    .filter(({ type, presentation }) => type === 'warning' || presentation === 'disclosure')
    .map((message) => {
      const [product, variant] = ['products', 'variants'].map((key) =>
        readInteger(new RegExp(String.raw`${key}\W+(\d+)`).exec(`${message.path}`)?.[1]),
      );
      return { ...message, product, variant };
    });
  return [products].flat().flatMap((product, index) => {
    const own = warnings.filter((warning) => (warning.product ?? index) === index);
    return isData(product) ? { ...product, warnings: own } : [];
  });
}

/** Looks up one id. The ids that are asked for in one turn of the event loop travel in one request. */
export function createLookup(
  connection: McpConnection,
  profile: string,
  context?: Data,
): (id: string, signal: AbortSignal) => Promise<Data[]> {
  async function lookUp(ids: string[], signal: AbortSignal): Promise<Data[]> {
    const args = { meta: { 'ucp-agent': { profile } }, catalog: { ids, ...(context && { context }) } };
    let reply;
    try {
      reply = await callTool(connection, 'lookup_catalog', args, signal, withoutUcpCodes);
    } catch (error) {
      // This is how a server says that the batch is over its limit.
      if (ids.length <= SAFE_BATCH || (error as ToolError).reason !== 'invalid-arguments') throw error;
      const parts = [];
      for (let at = 0; at < ids.length; at += SAFE_BATCH) parts.push(lookUp(ids.slice(at, at + SAFE_BATCH), signal));
      return (await Promise.all(parts)).flat();
    }
    const products = dig(reply, 'products');
    const messages = objectsIn(dig(reply, 'messages'));
    const problem = messages.find(({ type, code }) => type === 'error' && code !== 'not_found');
    if (problem && !objectsIn(products).length) {
      const isDenial = /^(unauthorized|forbidden)$/.test(`${problem.code}`);
      refuse(`${quote(problem.code)}: ${quote(problem.content)}`, isDenial ? 'denied' : 'failed');
    }
    if (!products && !messages.length) refuse(`The reply has no products list: ${quote(reply)}`, 'invalid-result');
    return withWarnings(products, messages);
  }

  const lookUpTogether = batched<string, Data[]>(async (ids, { signal }) => {
    const products = await lookUp([...new Set(ids)], signal);
    return ids.map(() => products);
  });
  return (id, signal) => lookUpTogether(id, { signal });
}
