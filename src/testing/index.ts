export { createBagTools } from './bags.js';
export { type ComparisonScenario, comparisonScenarios } from './comparison-scenarios.js';
export { createManualClient, type ManualCall, type ManualClient } from './manual-client.js';
export { createMockClient, type Fault, type MockClient, type MockOptions } from './mock-client.js';
