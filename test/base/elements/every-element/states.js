/** Every element in every state. This module registers no tag, so that pages can try it on the built scripts too. */
import { widgetTools } from '../../../../demo/app/widgets/tools.js';
import { createSessionStore } from '../../../../src/chat/rules/session/store.ts';
import * as testing from '../../../../src/testing/index.ts';

const { createBagTools, createDeliveryTools, createMockClient, createTicketTools, DELIVERY_START } = testing;

/** Dated by the client's clock, so that two lists show the same time even as a minute turns. */
const lookup_records = async (...given) => ({
  ...(await createTicketTools().lookup_records(...given)),
  snapshotAt: new Date(DELIVERY_START).toISOString(),
});

export const clientWith = (...faults) => {
  const tools = {
    ...createDeliveryTools(),
    ...createTicketTools(),
    lookup_records,
    ...createBagTools(),
    ...widgetTools,
  };
  return createMockClient(tools, { faults, clock: () => DELIVERY_START, timeout: Infinity });
};

export const LONG = 'Donaudampfschifffahrtsgesellschaftskapitänsmütze'.repeat(3);
export const TABLE = { products: 'bag-01, bag-02, bag-03', queryId: 'q' };
export const ORDER = { productId: 'bag-01', region: 'A' };
export const LOOKUP = { args: { customerId: 'A' }, fields: testing.ticketFields() };
export const ANSWER = {
  version: 1,
  queryId: 'q',
  claims: [{ kind: 'lowest', productId: 'bag-03', field: 'price' }],
  text: 'Featherlight weighs 450 g. It will last for ever.',
};

export function sessionOf(...events) {
  const store = createSessionStore();
  store.addUserMessage('Which tickets are open?');
  for (const event of [{ type: 'run-start', runId: 'r' }, ...events]) store.push(event);
  return store.snapshot;
}

export const toolCall = (id, ...events) =>
  [{ type: 'tool-call', name: 'lookup_records', args: { customerId: 'A', note: id } }, ...events].map((event) => ({
    ...event,
    id,
  }));

const asking =
  (inputs) =>
  (more, ...faults) => ({ ...inputs, toolClient: clientWith(...faults), ...more });
const [table, order, lookup] = [TABLE, ORDER, LOOKUP].map(asking);
const HANG = { hang: true };

const mixedTable = (layout) =>
  table(
    {
      layout,
      caption: 'Bags',
      removable: true,
      showSources: true,
      products: ['bag-01', 'bag-02', { id: 'bag-03', name: LONG }],
      fields: ['price', 'stock', { key: 'laptopInches', label: 'Laptop', type: 'number', group: 'Details' }],
    },
    { tool: 'get_stock', args: { productId: 'bag-01' }, result: { quantity: 0 } },
    { tool: 'get_stock', args: { productId: 'bag-02' }, error: 'network' },
    { tool: 'get_stock', error: 'denied' },
  );

const CALLS = [
  { state: 'loading' },
  { state: 'known', sourceId: LONG, durationMs: 120 },
  { state: 'unknown', reason: 'timeout', message: `No answer from ${LONG}`, durationMs: 8000 },
  { state: 'blocked', reason: 'denied' },
].map((call) => ({ name: 'get_stock', args: { productId: 'bag-01' }, ...call }));

const BUSY_RUN = [
  { type: 'message-text', id: 'm', text: `Looking for ${LONG}.` },
  ...toolCall('proposed'),
  ...toolCall(LONG, { type: 'tool-approval', message: 'This is logged.' }),
  ...toolCall('done', { type: 'tool-result', result: {} }),
  ...toolCall('failed', { type: 'tool-error', reason: 'network', message: 'No route' }),
  ...toolCall('denied', { type: 'tool-error', reason: 'denied' }),
  ...toolCall('running', { type: 'tool-start' }),
  { type: 'error', message: 'Trying again', recoverable: true },
];

const DATED = { earliestDate: '2026-11-09', cutoffAt: null };
const OPTIONS = [
  { id: 'air', label: LONG, kind: 'shipping', price: { amount: 990, currency: 'EUR' }, ...DATED },
  { id: 'shop', label: 'Pickup', kind: 'pickup', place: LONG, ...DATED },
];
const stock = (result) => ({ tool: 'get_stock', result });
const delivery = (more) => ({
  tool: 'get_delivery',
  result: { covered: true, timeZone: 'Asia/Shanghai', ...DATED, ...more },
});

/** For each tag and state: a selector that proves the state is on show, the properties, and those of a target table. */
const statesByTag = () => ({
  'compare-table': {
    empty: ['[part~=status]', {}],
    idle: ['td[data-state=idle]', table({ manual: true })],
    loading: ['td[data-state=loading]', table({}, HANG)],
    known: ['[data-best]', table()],
    mixed: ['[data-state=zero] ~ [data-state=unknown] ~ [data-state=blocked]', mixedTable('columns')],
    'mixed rows': ['[data-state=blocked] ~ [data-state=not-applicable]', mixedTable('rows')],
    refused: ['[data-reason=invalid-arguments]', table({ products: '[oops' })],
  },
  'delivery-check': {
    idle: ['[data-verdict=idle]', order({ region: null })],
    loading: ['[data-verdict=loading]', order({}, HANG)],
    'on time': ['[data-verdict=on-time]', order()],
    picker: ['[data-reason=later-date]', order({ region: 'B', regions: ['A', { value: 'B', label: LONG }] })],
    'sold out': ['[data-state=zero]', order({}, { tool: 'get_stock', result: { quantity: 0 } })],
    unknown: [
      '[data-state=unknown] ~ [data-state=blocked]',
      order({}, { times: 1, error: 'timeout' }, { error: 'denied' }),
    ],
    options: ['[part~=option][part~=selected]', order({}, delivery({ earliestDate: null, options: OPTIONS }))],
    cart: ['[part~=item]', order({ items: ['SKU-01', { productId: 'gone', name: LONG, quantity: 2 }] })],
    veto: ['[data-reason=withheld]', order({}, delivery({ canPromise: false, note: LONG }))],
    uncounted: ['[part=conditional]', order({ quantity: 2 }, stock({ availability: 'in_stock' }))],
    preorder: ['[data-reason=preorder]', order({}, stock({ availability: 'preorder', availableFrom: '2026-12-01' }))],
    'over the limit': [
      '[data-reason=quantity-not-allowed]',
      order({ quantity: 3 }, stock({ quantity: 9, maxOrder: 2 })),
    ],
    'bad postcode': ['[aria-invalid=true]', order({}, { tool: 'get_delivery', error: 'invalid-region' })],
    compact: ['[data-verdict=on-time]', order({ compact: true })],
    refused: ['[data-reason=invalid-arguments]', order({ deliverBy: LONG })],
  },
  'record-lookup': {
    idle: ['[data-state=idle]', {}],
    loading: ['[data-state=loading]', lookup({}, HANG)],
    known: ['[part~=selected]', lookup({ selected: 'A-1039' })],
    paged: ['[part~=pager]', lookup({ pageSize: 2 })],
    zero: ['[data-state=zero]', lookup({ args: { customerId: 'A', status: 'escalated' } })],
    unknown: ['[data-reason=network]', lookup({}, { error: 'network' })],
    blocked: ['[data-state=blocked]', lookup({}, { error: 'denied' })],
    refused: ['[data-reason=invalid-arguments]', lookup({ args: '{oops' })],
  },
  'checked-answer': {
    idle: ['[data-verdict=idle]', {}],
    waiting: ['[data-verdict=idle]', { answer: ANSWER }, table({}, HANG)],
    accepted: ['[part~=withheld]', { answer: ANSWER, showText: true }, table()],
    rejected: ['[data-reason=stale-query]', { answer: { ...ANSWER, queryId: 'old' } }, table()],
  },
  'checked-text': {
    marked: [
      '[data-verdict=contradicted]',
      { text: `Featherlight weighs 450 g and costs ¥5.\n\n- ${LONG} 7 km` },
      table(),
    ],
    'too long': ['[data-reason=too-large]', { text: 'a'.repeat(20_001) }],
  },
  'agent-session': {
    idle: ['slot[name=empty]', {}],
    running: ['[part~=approve]', { session: sessionOf(...BUSY_RUN) }],
    question: ['[part~=question]', { session: sessionOf({ type: 'question', id: 'q', text: 'Which customer?' }) }],
    stopped: ['[part~=cancelled]', { session: sessionOf(...toolCall('t'), { type: 'run-end', status: 'cancelled' }) }],
    failed: ['[part~=banner]', { session: sessionOf({ type: 'error', message: LONG }) }],
  },
  'tool-activity': {
    idle: ['[data-state=idle]', {}],
    calls: ['[data-state=blocked]', { calls: CALLS }],
  },
  'tool-provider': {
    known: ['slot', { toolClient: clientWith() }],
    refused: ['[data-reason=invalid-arguments]', { source: LONG }],
  },
});

export const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** `show(parent)` appends the element. `isShown(element)` tells whether it has reached its state. */
export const STATES = Object.entries(statesByTag()).flatMap(([tag, states]) =>
  Object.entries(states).map(([state, [selector]]) => ({
    tag,
    state,
    name: `<${tag}> ${state}`,
    isShown: (element) => !!element.shadowRoot?.querySelector(selector),
    show(parent) {
      // Made anew, as a client counts its calls.
      const [, properties, target] = statesByTag()[tag][state];
      if (target) properties.target = parent.appendChild(create('compare-table', { ...target, hidden: true }));
      if (tag === 'checked-text') properties.targets = [properties.target];
      return parent.appendChild(create(tag, properties));
    },
  })),
);
