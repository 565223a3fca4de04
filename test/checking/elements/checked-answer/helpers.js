import { fixture, html } from '@open-wc/testing';
import '../../../../src/entries/define/checked-answer.ts';
import '../../../../src/entries/define/compare-table.ts';
import '../../../../src/entries/define/delivery-check.ts';
import '../../../../src/entries/define/tool-provider.ts';
import { createBagTools, createDeliveryTools, createMockClient } from '../../../../src/testing/index.ts';
import { createClock, flush, part, parts, settled, textOf } from '../../../helpers/elements.js';

export const claim = (kind, productId, field, otherProductId) => ({ kind, productId, field, otherProductId });
export const LIGHTEST = claim('lowest', 'bag-03', 'weightGrams');

/** Such as `accepted`, or `rejected/stale-query`. */
export function verdictOf(element) {
  const { verdict, reason } = part(element, 'answer').dataset;
  return [verdict, reason].filter(Boolean).join('/');
}

export const linesOf = (element) => parts(element, 'claim').map((line) => textOf(line.firstElementChild));
export const shownText = (element) => textOf(part(element, 'answer'));

async function mount(template, properties) {
  const box = await fixture(html`<div>${template}<checked-answer for="target"></checked-answer></div>`);
  const [target, element] = [box.querySelector('#target'), box.querySelector('checked-answer')];
  await settled(Object.assign(target, properties));
  const say = async (answer) => {
    element.answer = { version: 1, queryId: target.snapshot.queryId, ...answer };
    await element.updateComplete;
    return flush();
  };
  return { box, target, element, say };
}

/** A settled table of three bags on a clock of its client's, with `say` to answer its current query. */
export async function withTable({ faults, ...properties } = {}) {
  const clock = createClock();
  const toolClient = createMockClient(createBagTools(), { faults, clock });
  const table = html`<compare-table id="target" products="bag-01, bag-02, bag-03"></compare-table>`;
  return { clock, ...(await mount(table, { toolClient, ...properties })) };
}

/** A settled delivery check on a clock of its provider's. `say` cites the right sources unless told otherwise. */
export async function withDelivery({ start, faults, ...properties } = {}) {
  const clock = createClock(start);
  const client = createMockClient(createDeliveryTools(clock), { faults, clock });
  const page = await mount(
    html`<tool-provider .toolClient=${client}>
      <delivery-check id="target" product-id="SKU-01" region="A" time-zone="Asia/Shanghai"></delivery-check>
    </tool-provider>`,
    properties,
  );
  const say = (answer) => page.say({ evidence: page.target.snapshot.calls.map(({ sourceId }) => sourceId), ...answer });
  return { ...page, clock, say };
}
