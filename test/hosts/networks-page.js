import '../../src/entries/index.ts';

export * from '../../src/entries/core.ts';
export { createShippingRulesClient } from '../../src/sources/shipping-rules/index.ts';
