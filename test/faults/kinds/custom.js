import { defineQuery } from '../../../src/entries/core.ts';
import { stateOf } from '../../helpers/core.js';

/** A host's own widget. It asks a tool of the host's, and one that the tables ask too. */
export const custom = {
  name: 'custom',
  query: defineQuery({
    kind: 'points',
    calls: ({ productId }) => [
      { name: 'get_points', args: { productId }, maxAge: 60_000 },
      { name: 'get_stock', args: { productId }, maxAge: 60_000 },
    ],
    derive: (_, [points, stock]) => ({
      points: points?.value?.quantity ?? (points && stateOf(points)),
      stock: stock?.value?.quantity ?? (stock && stateOf(stock)),
    }),
  }),
  viewOf: ({ points, stock }) => ({ shows: `${points} ${stock}` }),
};
