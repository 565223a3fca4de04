import { expect, fixture } from '@open-wc/testing';
import { registerSource } from '../../../src/entries/core.ts';
import '../../../src/entries/define/compare-table.ts';
import '../../../src/entries/define/tool-provider.ts';
import { createJsonLdClient } from '../../../src/sources/json-ld/index.ts';
import { createShippingRulesClient } from '../../../src/sources/shipping-rules/index.ts';

describe('sources in markup', () => {
  const realFetch = window.fetch;
  before(() => {
    registerSource('json-ld', createJsonLdClient);
    registerSource('shipping-rules', createShippingRulesClient);
  });
  afterEach(() => (window.fetch = realFetch));

  it('fills a table through nested providers, with one request for each refresh', async () => {
    let requests = 0;
    window.fetch = (...args) => (requests++, realFetch(...args));
    const provider = await fixture(`
      <tool-provider source="json-ld">
        <tool-provider source="shipping-rules"
          options='{ "timeZone": "UTC", "cutoff": "16:00", "regions": [{ "match": ["A"], "transitDays": 1 }] }'>
          <compare-table manual query-id="fixed" concurrency="1" products="/test/sources/elements/jug.html"></compare-table>
        </tool-provider>
      </tool-provider>`);
    const table = provider.querySelector('compare-table');
    for (const round of [1, 2, 3]) {
      await table.refresh();
      expect(table.snapshot.products[0].cells.weightGrams.value).to.equal(1100);
      expect(requests).to.equal(round);
    }
  });
});
