import { toolDefinitions } from 'grounded-elements/model';
import { z } from 'zod';
import { getProduct, getStock } from './products.js';
import { getDelivery } from './shipping.js';
import { findTickets, sendReminder } from './tickets.js';

const described = (name) => toolDefinitions.find((tool) => tool.name === name).description;

/** Models write postcodes and counts as text or as numbers. */
const scalar = z.union([z.string(), z.number()]);
const code = scalar.pipe(z.coerce.string().trim().min(1).max(100));
const count = scalar.pipe(z.coerce.number().int().min(1));

/**
 * The tools that read, for HTTP, MCP and the agent alike. None takes a tenant: `run` gets that from the caller, and an
 * argument that is not in `input` is dropped.
 */
export const tools = new Map(
  Object.entries({
    get_product_specs: {
      description: described('get_product_specs'),
      input: z.object({ productId: code }),
      run: ({ productId }, caller) => getProduct(productId, caller),
    },
    get_stock: {
      description: described('get_stock'),
      input: z.object({ productId: code, region: code.nullish() }),
      run: ({ productId }, caller) => getStock(productId, caller),
    },
    get_delivery: {
      description: described('get_delivery'),
      input: z.object({ productId: code, region: code, quantity: count.nullish() }),
      run: ({ productId, region }, caller) => getProduct(productId, caller) && getDelivery(region),
    },
    lookup_records: {
      description: 'Lists the signed-in company’s support tickets: all, those with a status, or those with given ids.',
      input: z.object({ status: z.enum(['open', 'closed']).nullish(), recordIds: z.array(code).max(100).nullish() }),
      run: findTickets,
    },
  }),
);

/** The tools that write. Only the agent has them, and each call waits for the shopper's approval. */
export const actions = new Map(
  Object.entries({
    send_reminder: {
      description: 'Reminds support of an open ticket.',
      input: z.object({ ticketId: code }),
      run: sendReminder,
    },
  }),
);
