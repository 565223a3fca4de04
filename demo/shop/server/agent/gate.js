import { ToolError } from 'grounded-elements/core';

/** Two calls for each of the most products that can be compared, and some to spare. */
const MAX_CALLS = 30;

const fold = (region) => region?.replace(/\s/g, '').toLowerCase();

/** Keeps one turn's calls to what the shopper chose. The prompt asks the same of the model, but only this enforces it. */
export function createGate({ products, productId, region }) {
  const chosen = new Set([...products, productId]);
  let calls = 0;
  return (args) => {
    if (++calls > MAX_CALLS) throw new ToolError('denied', `A question may take at most ${MAX_CALLS} calls`);
    if (args.productId && !chosen.has(args.productId)) {
      throw new ToolError('outside-selection', 'The shopper did not choose this product');
    }
    if (args.region && fold(args.region) !== fold(region)) {
      throw new ToolError('outside-selection', 'The shopper did not choose this region');
    }
  };
}
