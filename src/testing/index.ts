export * from './bags.js';
export { checkClient, type ClientCheckOptions, type ClientReport } from './check/check-client.js';
export type { Finding } from './check/notes.js';
export * from './clients.js';
export * from './deliveries.js';
export * from './ticket-agent.js';
export { createTicketTools, ticketFields } from './tickets.js';
