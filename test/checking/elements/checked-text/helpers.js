import { fixture, html } from '@open-wc/testing';
import '../../../../src/entries/define/checked-text.ts';
import '../../../../src/entries/define/compare-table.ts';
import '../../../../src/entries/define/delivery-check.ts';
import { createBagTools, createDeliveryTools, createMockClient } from '../../../../src/testing/index.ts';
import { createClock, flush, part, parts, settled, textOf } from '../../../helpers/elements.js';

export const shown = (element) => textOf(part(element, 'text'));
export const verdicts = (element) => parts(element, 'span').map(({ dataset }) => dataset.verdict);

/** A table of three bags and a delivery check on one clock, and a text that is checked against both. */
export async function withEvidence(tableProperties) {
  const clock = createClock();
  const box = await fixture(
    html`<div>
      <compare-table id="table" products="bag-01, bag-02, bag-03"></compare-table>
      <delivery-check
        id="delivery"
        product-id="SKU-01"
        product-name="Kettle"
        region="A"
        time-zone="Asia/Shanghai"
      ></delivery-check>
      <checked-text for="table delivery"></checked-text>
    </div>`,
  );
  const [table, check, element] = box.children;
  Object.assign(check, { toolClient: createMockClient(createDeliveryTools(clock), { clock }) });
  Object.assign(table, { toolClient: createMockClient(createBagTools(), { clock }) }, tableProperties);
  await Promise.all([settled(table), settled(check)]);
  return { box, table, check, element, clock, say: sayer(element) };
}

const sayer = (element) => async (text, properties) => {
  Object.assign(element, { text }, properties);
  await flush();
  return shown(element);
};

export async function withProperties(properties) {
  const element = Object.assign(await fixture(html`<checked-text></checked-text>`), properties);
  return { element, say: sayer(element) };
}

export const withSubjects = (subjects) => withProperties({ subjects });
