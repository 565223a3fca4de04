import '../../src/index.ts';

export * from '../../src/core/index.ts';
export { createShippingRulesClient } from '../../src/sources/shipping-rules/index.ts';
