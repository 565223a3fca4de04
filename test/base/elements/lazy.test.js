import { expect, fixture, html, nextFrame } from '@open-wc/testing';
import '../../../src/entries/define/compare-table.ts';
import { createClock, flush, part, stateOf } from '../../helpers/elements.js';

describe('loading="lazy"', () => {
  let clock, asked, table;

  async function stateAt(position) {
    window.scrollTo(0, position);
    for (let frame = 0; frame < 3; frame++) await nextFrame();
    await flush();
    return stateOf(part(table, 'cell'));
  }

  beforeEach(async () => {
    [clock, asked] = [createClock(), []];
    const client = { clock, call: (_, { productId }) => (asked.push(productId), { quantity: 3 }) };
    const page = await fixture(
      html`<div style="padding: 5000px 0">
        <compare-table loading="lazy" products="a" fields="stock" .toolClient=${client}></compare-table>
      </div>`,
    );
    table = page.firstElementChild;
  });
  afterEach(() => window.scrollTo(0, 0));

  it('asks only near the screen, and then for its newest inputs', async () => {
    expect(await stateAt(0)).to.equal('idle');
    table.products = 'b';
    expect([await stateAt(0), await stateAt(5000), asked]).to.eql(['idle', 'known', ['b']]);
  });

  it('withdraws far from the screen, and repeats once it is near', async () => {
    await stateAt(5000);
    await stateAt(0);
    await clock.jump(300_001);
    expect([await stateAt(0), asked.length]).to.eql(['unknown/stale', 1]);
    expect([await stateAt(5000), asked.length]).to.eql(['known', 2]);
  });

  it('clears at once on refresh(), wherever it is', async () => {
    await stateAt(5000);
    await stateAt(0);
    await table.refresh();
    expect([await stateAt(0), await stateAt(5000), asked.length]).to.eql(['idle', 'known', 2]);
  });

  it('asks as soon as it stops being lazy', async () => {
    await stateAt(0);
    table.removeAttribute('loading');
    expect(await stateAt(0)).to.equal('known');
  });
});
