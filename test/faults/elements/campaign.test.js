import { fixture, waitUntil } from '@open-wc/testing';
import { createSessionStore } from '../../../src/entries/core.ts';
import { declareCampaign } from '../campaign.js';
import { mountElement } from './element-page.js';
import { mountProviders, openOtherTab } from './provider-page.js';

describe('the querying elements, under faults', () => {
  // Code that loads on use is fetched first, as it cannot come on a fake clock.
  before(async () => {
    await openOtherTab();
    const store = createSessionStore();
    store.push({ type: 'tool-start', id: 1, name: 'get_product_specs', args: { productId: 'a' } });
    const page = await fixture(`<div>
      <compare-table products="a" plan="[]"></compare-table>
      <compare-table products="a" sticky="page" show-sources></compare-table>
      <delivery-check product-id="a" region="A" time-zone="UTC"></delivery-check>
      <agent-session endpoint="/campaign/chat" checked="false"></agent-session>
      <agent-session checked="false" widgets></agent-session>
    </div>`);
    page.lastElementChild.session = store.snapshot;
    await Promise.all([...page.children].map(({ updateComplete }) => updateComplete));
    await waitUntil(() => page.lastElementChild.shadowRoot.querySelector('compare-table'), '', { timeout: 60_000 });
    page.remove();
  });

  declareCampaign({ mountQuery: mountElement, mountPage: mountProviders }, 120, window.environment);
});
