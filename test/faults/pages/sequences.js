import fc from 'fast-check';
import { mostly } from '../replies.js';
import { record, step } from '../sequences.js';
import { DELIVERIES, OUTAGES } from './shop.js';
import { STORED_CALLS, WIDGETS } from './widgets.js';

const HOUR = 3_600_000;

const widget = fc.nat(WIDGETS.length - 1);
const productId = mostly('a', 'b', 'c');
const call = fc.nat(STORED_CALLS.length - 1);
const reply = {
  how: fc.oneof(mostly(...Object.keys(DELIVERIES)), mostly('fresh', ...Object.keys(OUTAGES))),
  isStamped: fc.boolean(),
};

const steps = fc.oneof(
  step(6, 'answer', { pick: fc.nat(5), ...reply }),
  step(6, 'answerAll', reply),
  step(3, 'choose', { widget, productId }),
  step(2, 'wait', { ms: fc.constantFrom(600, 2000, 8000, 21_000) }),
  step(3, 'sleep', { ms: fc.constantFrom(31_000, 70_000, 301_000, HOUR + 1000) }),
  step(3, 'signIn', { by: fc.constantFrom('header', 'cookie', 'another tab'), newcomer: widget }),
  step(1, 'render'),
  step(1, 'refresh', { widget }),
  step(1, 'retry', { widget }),
  step(1, 'remove', { widget }),
  step(3, 'attach', { widget }),
  step(1, 'announce', { productId }),
  step(1, 'goOffline'),
  step(2, 'goOnline'),
  step(1, 'leaveAndReturn', { signsIn: fc.boolean() }),
  step(1, 'switchTabs'),
  step(2, 'agentCalls', { call, isDenied: mostly(false, true) }),
  step(2, 'endRun'),
  step(1, 'translate'),
  step(2, 'chat', { act: fc.constantFrom('send', 'send', 'type', 'reply', 'reply', 'reload') }),
);

/** A set-up and up to 25 steps for a page of several widgets, as plain data. */
export const pageSequences = fc
  .record(
    {
      /** What answers before the shop's server is asked: nothing, a server's evidence of some age, an agent's run, or a chat. */
      stored: fc.constantFrom(null, 'seeds', 'session', 'chat'),
      namesAccount: fc.boolean(),
      seedAge: fc.constantFrom(1000, 280_000, 600_000),
      deviceLead: mostly(0, -5000, 2 * HOUR, -2 * HOUR),
      /** Stock comes from another server for the widgets that are nested. */
      hasWarehouse: fc.boolean(),
      hasNews: fc.boolean(),
      endsInAnOutage: mostly(false, true),
      widgets: fc.tuple(...WIDGETS.map(() => record({ isAttached: mostly(true, false), productId }))),
      /** One in 50, where the campaign has a real server. */
      isOverSockets: fc.nat(49).map((n) => n === 7),
      steps: fc.array(steps, { maxLength: 25, size: 'max' }),
    },
    { noNullPrototype: true },
  )
  // With no reply from a server, nothing can tell a page that its device has the wrong time.
  .map((sequence) => (sequence.stored ? { ...sequence, deviceLead: 0 } : sequence));
