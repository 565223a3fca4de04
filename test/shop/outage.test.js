import { expect } from 'chai';
import { launch } from '../helpers/pages.js';
import { visit } from './page.js';
import { createShop } from './shop.js';
import { answers, calls, claim, lookUp, says, stalls, startStandIn } from './stand-in.js';

const distinct = (states) => [...new Set(Object.values(states))];

describe('the example shop when a query is cut short', () => {
  let browser, model, shop, page;
  before(async () => {
    model = await startStandIn();
    [browser] = await Promise.all([launch(), (shop = createShop(model.env)).start()]);
  });
  after(() => Promise.all([browser?.close(), shop.remove(), model.close()]));
  beforeEach(async () => (page = await visit(browser, shop)));
  afterEach(() => page.browserContext().close());

  /** One call has its result, one is announced, and the others are yet to be made. */
  async function askHalfway() {
    model.will(calls(['get_product_specs', { productId: 'tote' }]), stalls(['get_stock', { productId: 'tote' }]));
    await page.send('Which is cheapest?');
    const { states } = await page.shows(({ tools }) => tools.join() === 'completed,proposed');
    expect(states).to.include({ 'tote.price': 'known', 'tote.stock': 'loading', 'rolltop.price': 'loading' });
  }

  function willAnswer() {
    const claims = [claim('lowest', 'tote', 'price')];
    model.will(lookUp('commuter', 'rolltop', 'tote'), says('Done'), answers({ claims }));
  }

  it('says unknown / network when the server is killed in the agent’s run, and recovers after a restart', async () => {
    await askHalfway();
    await shop.kill();
    let shown = await page.ends('failed');
    expect(distinct(shown.states)).to.have.members(['known', 'unknown/network']);
    expect(shown.states).to.include({ 'tote.stock': 'unknown/network', 'rolltop.price': 'unknown/network' });
    expect(shown.banner).to.contain('connection to the shop was lost');
    expect([shown.tools, shown.answers.comparison]).to.eql([['completed', 'failed'], null]);

    await shop.start();
    willAnswer();
    shown = await page.ask('Which is cheapest?');
    expect([distinct(shown.states), shown.answers.comparison.verdict]).to.eql([['known'], 'accepted']);
    expect([shown.banner, shown.model]).to.eql([undefined, 'stand-in-1']);
  });

  it('does the same for the page’s own queries, and keeps the login', async () => {
    await page.select('#account', 'b');
    await page.shows(({ rows }) => rows.length === 2);
    shop.pause();
    await page.locator('#refresh').click();
    await page.shows(({ states, verdict }) => states['tote.price'] === 'loading' && verdict === 'loading');
    await shop.kill();
    const shown = await page.shows(({ prices, verdict }) => !prices.join('') && verdict !== 'loading');
    expect([distinct(shown.states), shown.verdict]).to.eql([['unknown/network'], 'unknown/network']);
    expect((await page.ask('Hello?', 'failed')).banner).to.contain('connection to the shop was lost');

    await shop.start();
    await page.locator('#refresh').click();
    await page.shows(
      ({ states, verdict }) => Object.values(states).every((s) => s === 'known') && verdict === 'on-time',
    );
    model.will(calls(['lookup_records', { recordIds: ['B-2198'] }]), says('Done'));
    expect((await page.ask('The quote?')).rows).to.eql(['B-2198']);
  });

  it('gives the table back to the shop when the shopper stops the agent', async () => {
    await askHalfway();
    await page.locator('agent-session >>> [part~=stop]').click();
    const shown = await page.ends('cancelled');
    expect([distinct(shown.states), shown.tools, shown.banner]).to.eql([
      ['known'],
      ['completed', 'cancelled'],
      undefined,
    ]);
  });

  it('lets a new question replace one that is still open', async () => {
    await askHalfway();
    willAnswer();
    const shown = await page.ask('And now?');
    expect([distinct(shown.states), shown.answers.comparison.verdict]).to.eql([['known'], 'accepted']);
  });

  it('leaves nothing loading when the model fails', async () => {
    model.will(lookUp('tote'));
    const shown = await page.ask('Which is cheapest?', 'failed');
    expect(shown.states).to.include({ 'tote.price': 'known', 'rolltop.price': 'blocked/not-planned' });
    expect(shown.banner).to.contain('The model gave no answer');
  });
});
