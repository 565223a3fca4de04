import { ToolProvider } from 'grounded-elements/react';
import { BAGS } from '../bags';
import { callTool } from '../tools';
import { Comparison } from './comparison';

// Rendered for each visit. Evidence from the time of the build would have expired, and the browser would ask again.
export const dynamic = 'force-dynamic';

async function seed(name: string, productId: string) {
  const checkedAt = new Date().toISOString();
  return { name, args: { productId }, result: await callTool(name, { productId }), checkedAt };
}

/** The server makes the table's calls, so the browser makes none until a result expires. */
export default async function ComparePage() {
  const evidence = await Promise.all(BAGS.flatMap(({ id }) => [seed('get_product_specs', id), seed('get_stock', id)]));
  return (
    <ToolProvider endpoint="/tools" evidence={evidence}>
      <Comparison />
    </ToolProvider>
  );
}
