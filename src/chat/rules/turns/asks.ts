import { type Data, dig, isData, toId } from '../../../core/data.js';
import type { SessionTool } from '../session/types.js';
import { requestKey } from '../../../core/tools/request-key.js';

export const SPECS = 'get_product_specs';
const STOCK = 'get_stock';
const DELIVERY = 'get_delivery';
export const RECORDS = 'lookup_records';

/** The default tools whose results are about one product. */
export const PRODUCT_TOOLS: readonly string[] = [SPECS, STOCK, DELIVERY];

/** A turn with more deliveries or lists than this shows the last ones. */
const MAX_OF_A_KIND = 10;

export interface DeliveryAsk {
  readonly productId: string;
  readonly region: string;
  readonly quantity?: string;
  readonly country?: string;
}

/** What an agent's calls amount to, in the questions that the kit's elements ask. */
export interface Asks {
  /** Every product that a call was about. */
  readonly products: readonly string[];
  /** The products that it looked up for their own sake, and not only for a delivery. */
  readonly compared: readonly string[];
  /** Whether a ranking is now about `compared`. To ask for one product's stock does not change the subject. */
  readonly ranks: boolean;
  readonly deliveries: readonly DeliveryAsk[];
  /** The calls for record lists. */
  readonly lists: readonly SessionTool[];
}

const argOf = ({ args }: SessionTool, key: string): string | undefined => toId(dig(args, key));

const productsOf = (tools: readonly SessionTool[]): string[] => [
  ...new Set(tools.flatMap((tool) => argOf(tool, 'productId') ?? [])),
];

/** One call for each question, in the order first asked. */
const distinct = (tools: readonly SessionTool[]): SessionTool[] =>
  [...new Map(tools.map((tool) => [requestKey({ name: tool.name, args: tool.args as Data }), tool])).values()].slice(
    -MAX_OF_A_KIND,
  );

export function asksOf(tools: readonly SessionTool[]): Asks {
  const named = (...names: readonly string[]): SessionTool[] =>
    tools.filter(({ name, args }) => names.includes(name) && isData(args));
  const deliveries = named(DELIVERY).filter((tool) => argOf(tool, 'productId') && argOf(tool, 'region'));
  const delivered = productsOf(deliveries);
  const lookups = named(SPECS, STOCK).filter(
    (tool) => tool.name === SPECS || !delivered.includes(argOf(tool, 'productId')!),
  );
  const compared = productsOf(lookups);
  return {
    products: productsOf(named(...PRODUCT_TOOLS)),
    compared,
    ranks: compared.length > 1 || productsOf(named(SPECS)).length > 0,
    deliveries: distinct(deliveries).map((tool) => ({
      productId: argOf(tool, 'productId')!,
      region: argOf(tool, 'region')!,
      quantity: argOf(tool, 'quantity'),
      ...(argOf(tool, 'country') && { country: argOf(tool, 'country') }),
    })),
    // Until a call is under way, its arguments may be yet to come.
    lists: distinct(named(RECORDS).filter(({ status, neededApproval }) => status !== 'proposed' || neededApproval)),
  };
}
