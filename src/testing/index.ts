export { createBagTools } from './bags.js';
export { checkClient } from './check/check-client.js';
export type { ClientCheckOptions, ClientReport, Finding } from './check/types.js';
export { type ComparisonScenario, comparisonScenarios } from './comparison-scenarios.js';
export { createDeliveryTools, DELIVERY_START, type DeliveryScenario, deliveryScenarios } from './delivery-scenarios.js';
export { createManualClient, type ManualCall, type ManualClient } from './manual-client.js';
export { createMockClient, type Fault, type MockClient, type MockOptions } from './mock-client.js';
export { runTicketAgent, type TicketRequest, type TicketScenario } from './ticket-agent.js';
export { createTicketTools, ticketFields } from './tickets.js';
