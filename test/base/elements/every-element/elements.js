import { AppointmentSlots } from '../../../../demo/app/widgets/appointment-slots/element.js';
import { ReturnStatus } from '../../../../demo/app/widgets/return-status/element.js';
import * as kit from '../../../../src/entries/index.ts';
import { ANSWER, create, LOOKUP, ORDER, sessionOf, TABLE } from './states.js';

export const CLASSES = { ...kit, AppointmentSlots, ReturnStatus };

const saying = (text) => sessionOf({ type: 'message-text', id: 'm', text });
const callOf = (name) => [{ name, args: {}, state: 'known' }];
export const beside = (parent, properties) => parent.appendChild(create('compare-table', { ...TABLE, ...properties }));

/**
 * For each class: its properties, given a client and a parent; the words that it then shows; the calls that this takes;
 * and a change with the words that follow.
 */
export const ELEMENTS = {
  CompareTable: [
    (toolClient) => ({ toolClient, products: ['bag-01'], fields: ['weightGrams'] }),
    ['620 g', 1],
    [{ products: ['bag-02'] }, '780 g'],
  ],
  DeliveryCheck: [(toolClient) => ({ toolClient, ...ORDER }), ['carrier:A', 2], [{ region: 'B' }, 'carrier:B']],
  RecordLookup: [(toolClient) => ({ toolClient, ...LOOKUP }), ['A-1042', 1], [{ args: { customerId: 'B' } }, 'B-2210']],
  CheckedAnswer: [
    (toolClient, parent) => ({
      target: beside(parent, { toolClient, fields: 'price' }),
      answer: { ...ANSWER, text: null },
    }),
    ['Featherlight', 3],
    [
      { answer: { ...ANSWER, text: null, claims: [{ kind: 'highest', productId: 'bag-02', field: 'price' }] } },
      'Overnight',
    ],
  ],
  CheckedText: [
    (toolClient, parent) => ({
      targets: [beside(parent, { toolClient, fields: 'price' })],
      text: '{{lowest price}} {{color of bag-01}}',
    }),
    ['Featherlight', 3],
    [{ text: '{{highest price}}' }, 'Overnight'],
  ],
  AgentSession: [
    () => ({ session: saying('First'), checked: false }),
    ['First', 0],
    [{ session: saying('Second') }, 'Second'],
  ],
  ToolActivity: [
    () => ({ calls: callOf('first'), for: 'nobody' }),
    ['first', 0],
    [{ calls: callOf('second') }, 'second'],
  ],
  AppointmentSlots: [
    (toolClient) => ({ toolClient, serviceId: 'fitting', timeZone: 'Asia/Shanghai' }),
    ['10:30', 1],
    [{ serviceId: 'repair' }, '8:45'],
  ],
  ReturnStatus: [(toolClient) => ({ toolClient, returnId: 'R-7' }), ['expected by', 1], [{ returnId: 'R-8' }, 'paid']],
  ToolProvider: [
    (toolClient) => ({ toolClient, strings: {} }),
    ['620 g', 1],
    [{ toolClient: { key: 'other', call: () => ({ weightGrams: 5 }) } }, '5 g'],
  ],
};
