import { ToolError } from 'grounded-elements/core';

/** Two calls for each of the most products that can be compared, and some to spare. */
const MAX_CALLS = 30;

const fold = (text) => text?.replace(/\s/g, '').toLowerCase();

/**
 * Keeps one request's calls to what the shopper chose on the page or wrote in a question. The prompt asks the same of
 * the model, but only this enforces it.
 */
export function createGate({ products, productId, region }, questions, catalogue) {
  const written = questions.map(fold).join(' ');
  const named = catalogue.filter(({ words }) => words.some((word) => written.includes(fold(word))));
  const chosen = new Set([...products, productId, ...named.map(({ id }) => id)]);
  let calls = 0;
  return (args) => {
    if (++calls > MAX_CALLS) throw new ToolError('denied', `A question may take at most ${MAX_CALLS} calls`);
    if (args.productId && !chosen.has(args.productId)) {
      throw new ToolError('outside-selection', 'The shopper did not choose this product');
    }
    if (args.region && fold(args.region) !== fold(region) && !written.includes(fold(args.region))) {
      throw new ToolError('outside-selection', 'The shopper did not choose this region');
    }
  };
}
