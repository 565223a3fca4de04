import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { createSessionStore } from '../../../src/entries/core.ts';
import { createManualClient, runTicketAgent, ticketFields } from '../../../src/testing/index.ts';
import { flush } from '../../helpers/elements.js';
import { mount, result, shownIds } from './helpers.js';

const SETTINGS = { seed: 20261108, numRuns: 150 };

/** Picks with replacement, so what is pending comes shuffled, repeated or never. */
const deliver = fc.record({ type: fc.constant('deliver'), pick: fc.nat() });
const steps = (...others) =>
  fc.array(
    fc.oneof({ weight: 5, arbitrary: fc.tuple(deliver, fc.boolean()) }, fc.tuple(fc.oneof(...others), fc.boolean())),
    {
      minLength: 10,
      maxLength: 60,
      size: 'max',
    },
  );
const customerId = fc.constantFrom('A', 'B');
const step = (type, more) => fc.record({ type: fc.constant(type), ...more });

describe('<record-lookup> under shuffled, repeated and cut-off replies', () => {
  it('shows an agent’s rows only for the current question', async () => {
    const scenario = fc.constantFrom('normal', 'normal', 'approval', 'no-records', 'network', 'false-done');
    let [filled, refused] = [0, 0];
    const plans = steps(step('ask', { customerId, scenario }), step('switch', { customerId }), step('reset'));
    const property = fc.asyncProperty(plans, async (plan) => {
      const element = await mount({ manual: true, fields: ticketFields(), args: { customerId: 'A' } });
      const [store, events] = [createSessionStore(), []];
      let [current, expected] = [undefined, []];
      for (const [{ type, pick, ...request }, render] of plan) {
        const moved = request.customerId && request.customerId !== element.args.customerId;
        if (moved) element.args = { customerId: request.customerId };
        if (moved || type === 'reset' || type === 'ask') [current, expected] = [undefined, []];
        if (type === 'reset') element.reset();
        if (type === 'ask') {
          current = element.beginQuery();
          for await (const event of runTicketAgent({ ...request, queryId: current, approve: () => true })) {
            if (event.type !== 'message-text') events.push(event);
          }
        }
        if (type === 'deliver' && events.length) {
          const event = events[pick % events.length];
          store.push(event);
          if (event.type === 'tool-result') {
            const isCurrent = event.runId === current;
            expect(element.applyResult(event.result, event.runId)).to.equal(isCurrent);
            if (isCurrent) expected = event.result.recordIds ?? [];
            else refused++;
          }
        }
        if (!render && !moved) continue;
        await element.updateComplete;
        expect(shownIds(element)).to.eql(expected);
        if (expected.length) filled++;
      }
      store.stop();
      expect(store.snapshot.tools.filter(({ status }) => status === 'running')).to.eql([]);
      element.remove();
    });
    await fc.assert(property, SETTINGS);
    expect(Math.min(filled, refused)).to.be.above(50);
  });

  it('shows its own tool’s rows only for the current question', async () => {
    let filled = 0;
    const plans = steps(step('switch', { customerId }), step('refresh'));
    const property = fc.asyncProperty(plans, async (plan) => {
      const toolClient = createManualClient();
      const element = await mount({ toolClient, args: { customerId: 'A' } });
      const answered = new Set();
      for (const [{ type, pick, customerId }, echo] of plan) {
        if (type === 'switch') element.args = { customerId };
        if (type === 'refresh') element.refresh();
        if (type === 'deliver') {
          const { resolve, queryId } = toolClient.calls[pick % toolClient.calls.length];
          resolve(result([queryId], echo && { queryId }));
          answered.add(queryId);
        }
        await flush();
        const { queryId, args } = toolClient.calls.at(-1);
        expect([args, shownIds(element)]).to.eql([element.args, answered.has(queryId) ? [queryId] : []]);
        if (answered.has(queryId)) filled++;
      }
      element.remove();
    });
    await fc.assert(property, { ...SETTINGS, numRuns: 40 });
    expect(filled).to.be.above(50);
  });
});
