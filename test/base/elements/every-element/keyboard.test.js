import { expect, fixture, html } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import '../../../../src/entries/index.ts';
import { consoleErrors, flush, part, parts, record } from '../../../helpers/elements.js';
import { STATES } from './states.js';
import { loadAllParts } from './on-use.js';

before(loadAllParts);

const CONTROLS = 'a[href], button, input, select, textarea, summary, [tabindex="0"]';

/** A radio group is one stop, at its chosen button. */
const isTabStop = (node) => node.checkVisibility() && !node.matches('[type=radio]:not(:checked, :indeterminate)');

/** Shows a state between two buttons, with the focus on the first. */
async function start(name) {
  const parent = await fixture(
    html`<div>
      <button>Before</button>
      <div></div>
      <button>After</button>
    </div>`,
  );
  const [before, middle, after] = parent.children;
  let element;
  await consoleErrors(() => (element = STATES.find((entry) => entry.name === name).show(middle)));
  before.focus();
  return { element, after, focused: () => element.shadowRoot.activeElement };
}

async function press(...keys) {
  for (const key of keys) await sendKeys(key.type ? key : { press: key });
  await flush();
}

const look = (node) => {
  const { outlineStyle, outlineWidth, outlineColor, borderColor, boxShadow } = getComputedStyle(node);
  return [outlineStyle !== 'none' && parseFloat(outlineWidth) && outlineColor, borderColor, boxShadow]
    .map((value) => value || '')
    .join();
};
/** A field may show its focus on the box around it. */
const lookAround = (node) => [node, node.parentElement ?? node].map(look).join();

describe('with the keyboard alone', () => {
  for (const { name } of STATES) {
    it(`${name}: Tab visits each control in order, visibly, and then leaves`, async () => {
      const { element, after, focused } = await start(name);
      const controls = [...element.shadowRoot.querySelectorAll(CONTROLS)].filter(isTabStop);
      const atRest = controls.map(lookAround);
      for (const [index, control] of controls.entries()) {
        await press('Tab');
        // Firefox also stops at any box that scrolls.
        if (focused() !== control && focused()?.matches('[part~=scroller]')) await press('Tab');
        expect(focused() === control, `${control.outerHTML} has the focus`).to.equal(true);
        expect(lookAround(control), `${control.outerHTML} shows it`).not.to.equal(atRest[index]);
      }
      await press('Tab');
      expect(document.activeElement === after).to.equal(true);
    });
  }

  const calls = (element) => element.toolClient.calls.length;
  const verdict = (element) => part(element, 'verdict').dataset.verdict;
  /** Each row: a state, a control, keys, an event's name or a reading of the element, and what that must give. */
  const ACTIONS = [
    ['<compare-table> known', '[role=switch]', [' '], 'differences-change', { differencesOnly: true }],
    ['<compare-table> mixed', '[part=remove]', ['Enter'], 'product-remove', { productId: 'bag-01' }],
    ['<compare-table> mixed', '[aria-expanded]', ['Enter'], (table) => parts(table, 'row').length, 2],
    ['<compare-table> mixed', '[part=retry]', ['Enter'], calls, 7],
    ['<delivery-check> idle', 'input', [{ type: 'a' }, 'Enter'], verdict, 'on-time'],
    ['<delivery-check> picker', 'select', ['ArrowUp'], 'region-change', { region: 'A' }],
    ['<delivery-check> on time', 'summary', ['Enter'], (check) => part(check, 'details').open, false],
    ['<delivery-check> unknown', '[part=retry]', [' '], calls, 4],
    ['<record-lookup> known', '[part=open]', ['ArrowDown', 'Enter'], 'record-open', { recordId: 'A-1039' }],
    ['<record-lookup> paged', '[part=next]', ['Enter'], (list) => part(list, 'row').dataset.record, 'A-1031'],
    ['<record-lookup> unknown', '[part=retry]', ['Enter'], calls, 2],
    ['<agent-session> idle', 'textarea', [{ type: 'hi' }, 'Enter'], 'message-send', { text: 'hi' }],
    ['<agent-session> running', '[part=approve]', [' '], 'tool-approve', { status: 'awaiting-approval' }],
    ['<agent-session> running', '[part=reject]', ['Enter'], 'tool-reject', { status: 'awaiting-approval' }],
  ];

  for (const [name, selector, keys, read, expected] of ACTIONS) {
    it(`${name}: ${selector} works, and the focus stays in the element`, async () => {
      const { element, focused } = await start(name);
      const events = record(element, read);
      element.shadowRoot.querySelector(selector).focus();
      await press(...keys);
      if (typeof read === 'function') expect(read(element)).to.equal(expected);
      else expect(events).to.have.length(1).and.have.property(0).that.includes(expected);
      expect(focused()).not.to.equal(null);
    });
  }

  it('<checked-answer>: a claim’s button takes the focus to its evidence', async () => {
    const { element } = await start('<checked-answer> accepted');
    part(element, 'show').focus();
    element.target.hidden = false;
    await press('Enter');
    expect(element.target.shadowRoot.activeElement.dataset).to.include({ product: 'bag-03', field: 'price' });
  });
});
